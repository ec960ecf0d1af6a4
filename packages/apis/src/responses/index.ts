import { fromResponsesUsage, type ResponsesUsageLike } from "@reprise/usage-shape";
import type { Api } from "../api.ts";
import { objectsOf, textOf } from "../json.ts";
import { namedInBody } from "../named-in-body.ts";
import { openaiProvider } from "../providers/openai.ts";
import { ResponsesAssembler } from "./assemble.ts";
import { credentials } from "./credentials.ts";
import { ROUTE } from "./route.ts";
import { streamAgain } from "./stream-again.ts";
import { transcript } from "./transcript.ts";

/** A response that is `queued` runs in the background, and is paid for though it has no output yet. */
const ACCEPTED = new Set<unknown>(["completed", "incomplete", "queued"]);

/** OpenAI's Responses. */
export const responses: Api<"openai"> = {
  ...namedInBody,
  name: "responses",
  provider: openaiProvider,
  route: ROUTE,
  credentials,
  streamAgain,
  transcript,
  paidRoute: /\/responses\/compact$/,
  conversationField: "input",
  continuedAnswerId: (request) => textOf(request.previous_response_id) || undefined,
  usage: (response) => fromResponsesUsage(response.usage as ResponsesUsageLike),
  outputOf: (response) => response.output,
  endingOf: ({ status }) =>
    status === "failed" || status === "cancelled" ? "failed" : ACCEPTED.has(status) ? "finished" : undefined,
  assembler: () => new ResponsesAssembler(),
  itemsOf: ({ input }) => (typeof input === "string" ? [{ role: "user", content: input }] : input),
  heldByProvider: (request) => (request.conversation ? "all" : request.previous_response_id ? "before" : undefined),

  replyOf(response, request) {
    if (
      !Array.isArray(response.output) ||
      !["completed", "incomplete"].includes(textOf(response.status ?? "completed"))
    ) {
      return undefined;
    }
    const output = objectsOf(response.output);
    // Every call that the agent has to run has a `call_id`. So have some that the provider ran, beside their results.
    const ran = new Set(output.filter(({ type }) => textOf(type).endsWith("_output")).map((item) => item.call_id));
    const call = output.find(
      (item) => item.type === "mcp_approval_request" || (item.call_id && !ran.has(item.call_id)),
    );
    return {
      // Without `store`, the provider cannot look up reasoning that came without its content.
      items: output.filter((item) => item.type !== "reasoning" || request.store !== false || item.encrypted_content),
      // The agent that asked for a compaction has to replace its history with the answer.
      needsAgent: call !== undefined || objectsOf(request.input).at(-1)?.type === "compaction_trigger",
      callId: textOf(call?.call_id ?? call?.id),
      text: textOf(objectsOf(output.find(({ type }) => type === "message")?.content)[0]?.text),
    };
  },
};
