import {
  fromAnthropicUsage,
  fromOpenAIUsage,
  type AnthropicUsageLike,
  type OpenAIUsageLike,
} from "@reprise/usage-shape";
import type { Api } from "../api.ts";
import { objectOf, objectsOf, textOf } from "../json.ts";
import { namedInBody } from "../named-in-body.ts";
import { anthropicProvider } from "../providers/anthropic.ts";
import { MessageAssembler } from "./assemble.ts";
import { credentials } from "./credentials.ts";
import { ROUTE } from "./route.ts";
import { streamAgain } from "./stream-again.ts";
import { transcript } from "./transcript.ts";

/** After these, the agent has to send the reply back for the model to go on. */
const UNFINISHED = new Set<unknown>(["pause_turn", "compaction", "server_timeout"]);

/** Anthropic's Messages. */
export const anthropic: Api<"anthropic"> = {
  ...namedInBody,
  name: "anthropic",
  provider: anthropicProvider,
  route: ROUTE,
  credentials,
  streamAgain,
  transcript,
  paidRoute: /^\/(complete|messages\/batches)$/,
  conversationField: "messages",
  heldByProvider: (request) => (objectOf(request.thread).previous_message_id ? "before" : undefined),
  continuedAnswerId: (request) => textOf(objectOf(request.thread).previous_message_id) || undefined,
  // Some gateways leave the usage in the shape of the provider behind them.
  usage: ({ usage }) => fromAnthropicUsage(usage as AnthropicUsageLike) ?? fromOpenAIUsage(usage as OpenAIUsageLike),
  outputOf: (response) => response.content,
  endingOf: ({ stop_reason }) => (/error/.test(textOf(stop_reason)) ? "failed" : stop_reason ? "finished" : undefined),
  assembler: () => new MessageAssembler(),

  replyOf({ content, stop_reason }) {
    if (!Array.isArray(content)) return undefined;
    const blocks = objectsOf(content);
    const call = blocks.find(({ type }) => type === "tool_use");
    return {
      // The API refuses a message with no content.
      items: content.length > 0 ? [{ role: "assistant", content }] : [],
      needsAgent: call !== undefined || UNFINISHED.has(stop_reason),
      callId: textOf(call?.id),
      text: textOf(blocks.find(({ type }) => type === "text")?.text),
    };
  },
};
