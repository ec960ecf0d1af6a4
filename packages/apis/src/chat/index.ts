import { fromOpenAIUsage, type OpenAIUsageLike } from "@reprise/usage-shape";
import type { Api } from "../api.ts";
import { isObject, objectOf, objectsOf, textOf } from "../json.ts";
import { namedInBody } from "../named-in-body.ts";
import { openaiProvider } from "../providers/openai.ts";
import { ChatAssembler } from "./assemble.ts";
import { asksForUsage } from "./stream-usage.ts";
import { credentials } from "./credentials.ts";
import { ROUTE } from "./route.ts";
import { streamAgain } from "./stream-again.ts";
import { transcript } from "./transcript.ts";

/** OpenAI's Chat Completions. */
export const chat: Api<"openai"> = {
  ...namedInBody,
  name: "chat",
  provider: openaiProvider,
  route: ROUTE,
  credentials,
  streamAgain,
  transcript,
  conversationField: "messages",
  usage: (response) => fromOpenAIUsage((response.usage ?? objectOf(response.x_groq).usage) as OpenAIUsageLike),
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
