import { mergeStreamUsage } from "@reprise/usage-shape";
import type { Assembler, StreamState } from "../api.ts";
import { statesError } from "../failure.ts";
import {
  assignStated,
  isObject,
  objectOf,
  objectsOf,
  parseAnswer,
  textOf,
  type Draft,
  type JsonObject,
} from "../json.ts";

export class MessageAssembler implements Assembler {
  state: StreamState = "open";
  hasFinalUsage = false;
  #message: Draft = {};
  readonly #content = new Set<Draft>();
  /** The latest block of each index. Gateways give several blocks one index. */
  readonly #blocks = new Map<unknown, Draft>();
  /** The JSON text of each tool's input. */
  readonly #inputs = new Map<Draft, string>();

  add(data: string): void {
    const event = parseAnswer(data);
    if (!event) return;
    switch (statesError(event) ? "error" : event.type) {
      case "message_start":
        this.#message = objectOf(event.message);
        break;
      case "content_block_start": {
        const block = this.#start(event.index, objectOf(event.content_block));
        if (block.type === "fallback") this.#message.model = objectOf(block.to).model;
        break;
      }
      case "content_block_delta":
        this.#addToBlock(
          this.#blocks.get(event.index) ?? this.#start(event.index, { type: "text" }),
          objectOf(event.delta),
        );
        break;
      case "content_block_stop":
        if (event.incomplete) this.#content.delete(this.#blocks.get(event.index)!);
        break;
      case "message_delta": {
        const { type: _, delta, usage, ...rest } = event;
        assignStated(this.#message, { ...objectOf(delta), ...rest });
        if (isObject(usage)) this.#message.usage = mergeStreamUsage(objectOf(this.#message.usage), usage);
        if (objectOf(usage).output_tokens != null) this.hasFinalUsage = true;
        if (this.#message.stop_reason) this.state = "closing";
        break;
      }
      case "message_stop":
        this.state = "done";
        break;
      case "error":
        this.#message.error = event.error ?? event;
        this.state = "failed";
    }
  }

  #start(index: unknown, block: Draft): Draft {
    this.#blocks.set(index, block);
    this.#content.add(block);
    return block;
  }

  #addToBlock(block: Draft, delta: Draft): void {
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
    for (const [block, text] of this.#inputs) {
      const input = parseAnswer(text);
      if (input) block.input = input;
      else if (text !== "" && this.state !== "done") block.partial_json = text;
    }
    return { ...this.#message, content: [...objectsOf(this.#message.content), ...this.#content] };
  }
}
