import { fromAnthropicUsage, mergeStreamUsage, type AnthropicUsageLike } from "@reprise/usage-shape";
import { assignStated, isObject, objectOf, objectsOf, parseAnswer, textOf } from "../json.ts";
import type { JsonObject } from "../turn.ts";
import type { Api, Assembler, Provider, StreamState } from "./api.ts";

type Fields = Record<string, unknown>;

class MessageAssembler implements Assembler {
  state: StreamState = "open";
  #message: Fields = {};
  readonly #blocks = new Map<unknown, Fields>();
  /** The JSON text of each tool's input. */
  readonly #inputs = new Map<Fields, string>();

  add(data: string): void {
    const event = parseAnswer(data);
    switch (event?.type) {
      case "message_start":
        this.#message = objectOf(event.message);
        break;
      case "content_block_start": {
        const block = objectOf(event.content_block);
        this.#blocks.set(event.index, block);
        if (block.type === "fallback") this.#message.model = objectOf(block.to).model;
        break;
      }
      case "content_block_delta":
        this.#addToBlock(this.#blocks.get(event.index) ?? {}, objectOf(event.delta));
        break;
      case "content_block_stop":
        if (event.incomplete) this.#blocks.delete(event.index);
        break;
      case "message_delta": {
        const { type: _, delta, usage, ...rest } = event;
        assignStated(this.#message, { ...objectOf(delta), ...rest });
        if (isObject(usage)) this.#message.usage = mergeStreamUsage(objectOf(this.#message.usage), usage);
        if (this.#message.stop_reason) this.state = "closing";
        break;
      }
      case "message_stop":
        this.state = "done";
        break;
      case "error":
        this.#message.error = event.error;
        this.state = "failed";
    }
  }

  #addToBlock(block: Fields, delta: Fields): void {
    switch (delta.type) {
      case "text_delta":
        block.text = textOf(block.text) + textOf(delta.text);
        break;
      case "thinking_delta":
        block.thinking = textOf(block.thinking) + textOf(delta.thinking);
        break;
      case "input_json_delta":
        this.#inputs.set(block, (this.#inputs.get(block) ?? "") + textOf(delta.partial_json));
        break;
      case "citations_delta":
        block.citations = [...objectsOf(block.citations), delta.citation];
        break;
      default:
        // A signature or a compaction's summary comes whole.
        assignStated(block, { ...delta, type: block.type });
    }
  }

  response(): JsonObject {
    for (const [block, text] of this.#inputs) block.input = parseAnswer(text) ?? block.input;
    return { ...this.#message, content: [...objectsOf(this.#message.content), ...this.#blocks.values()] };
  }
}

const messages: Api = {
  name: "anthropic",
  route: /^\/messages$/,
  field: "messages",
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

const ERROR_TYPES: Record<number, string> = {
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
};

export const anthropic: Provider = {
  name: "anthropic",
  mount: "/anthropic",
  baseUrlVariable: "ANTHROPIC_BASE_URL",
  keyVariable: "ANTHROPIC_API_KEY",
  lendable: /^(POST \/messages(\/count_tokens)?|GET \/models(\/[\w.:@/-]+)?)$/,
  apis: [messages],
  keyHeader: (apiKey) => ["x-api-key", apiKey],
  needsVersion: (route, count) => count > 0 || /^\/(messages|models|files)(\/|$)/.test(route),
  errorBody: ({ status, message }) => ({
    type: "error",
    error: { type: ERROR_TYPES[status] ?? (status >= 500 ? "api_error" : "invalid_request_error"), message },
  }),
};
