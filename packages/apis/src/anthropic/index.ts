import { fromAnthropicUsage, type AnthropicUsageLike } from "@reprise/usage-shape";
import type { Api } from "../api.ts";
import { objectOf, objectsOf, textOf } from "../json.ts";
import { namedInBody } from "../named-in-body.ts";
import { anthropicProvider } from "../providers/anthropic.ts";
import { MessageAssembler } from "./assemble.ts";
import { credentials } from "./credentials.ts";
import { ROUTE } from "./route.ts";
import { streamAgain } from "./stream-again.ts";
import { transcript } from "./transcript.ts";

/** Anthropic's Messages. */
export const anthropic: Api<"anthropic"> = {
  ...namedInBody,
  name: "anthropic",
  provider: anthropicProvider,
  route: ROUTE,
  credentials,
  streamAgain,
  transcript,
  conversationField: "messages",
  continuedAnswerId: (request) => textOf(objectOf(request.thread).previous_message_id) || undefined,
  usage: (response) => fromAnthropicUsage(response.usage as AnthropicUsageLike),
  assembler: () => new MessageAssembler(),

  replyOf({ content, stop_reason }) {
    if (!Array.isArray(content)) return undefined;
    const blocks = objectsOf(content);
    const call = blocks.find(({ type }) => type === "tool_use");
    return {
      // The API refuses a message with no content.
      items: content.length > 0 ? [{ role: "assistant", content }] : [],
      needsAgent: call !== undefined || stop_reason === "pause_turn" || stop_reason === "compaction",
      callId: textOf(call?.id),
      text: textOf(blocks.find(({ type }) => type === "text")?.text),
    };
  },
};
