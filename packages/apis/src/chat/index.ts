import { fromOpenAIUsage, type OpenAIUsageLike } from "@reprise/usage-shape";
import type { Api } from "../api.ts";
import { statesError } from "../failure.ts";
import { isObject, objectOf, objectsOf, textOf } from "../json.ts";
import { namedInBody } from "../named-in-body.ts";
import { openaiProvider } from "../providers/openai.ts";
import { ChatAssembler } from "./assemble.ts";
import { credentials } from "./credentials.ts";
import { ROUTE } from "./route.ts";
import { streamAgain } from "./stream-again.ts";
import { asksForUsage, usageIn, usageOfTimings } from "./stream-usage.ts";
import { transcript } from "./transcript.ts";

/** Finish reasons such as GLM's `network_error`, DeepSeek's `insufficient_system_resource` and vLLM's `abort`. */
const FAILURE = /error|insufficient|abort|fail/i;

/** OpenAI's Chat Completions. */
export const chat: Api<"openai"> = {
  ...namedInBody,
  name: "chat",
  provider: openaiProvider,
  route: ROUTE,
  credentials,
  streamAgain,
  transcript,
  paidRoute: /\/(completions|embeddings|rerank|batches|videos|(images|audio)\/\w+|fine_tuning\/jobs|runs)$/,
  conversationField: "messages",
  usage: (response) => fromOpenAIUsage(usageIn(response) as OpenAIUsageLike) ?? usageOfTimings(response),
  outputOf: (response) => objectsOf(response.choices).map(({ message, text }) => message ?? text),
  endingOf(response) {
    const choices = objectsOf(response.choices);
    if (choices.some((choice) => statesError(choice) || FAILURE.test(textOf(choice.finish_reason)))) return "failed";
    return choices.some((choice) => choice.finish_reason) ? "finished" : undefined;
  },
  assembler: () => new ChatAssembler(),

  askForUsage: (request) =>
    asksForUsage(request)
      ? undefined
      : { stream_options: { ...objectOf(request.stream_options), include_usage: true } },
  isUsageEvent: (data) => isObject(data.usage) && objectsOf(data.choices).length === 0 && !data.error,

  replyOf(response) {
    const message = objectsOf(response.choices)[0]?.message;
    if (!isObject(message)) return undefined;
    const [call] = objectsOf(message.tool_calls);
    // Providers refuse each other's further fields in a request, and some refuse their own.
    const content = message.content ?? message.refusal ?? "";
    return {
      items: [{ role: "assistant", content }],
      needsAgent: call !== undefined || message.function_call != null,
      callId: textOf(call?.id),
      text: textOf(message.content),
    };
  },
};
