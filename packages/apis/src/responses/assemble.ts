import type { Assembler, StreamState } from "../api.ts";
import { statesError } from "../failure.ts";
import { assignStated, isObject, objectsOf, parseAnswer, textOf, type Draft, type JsonObject } from "../json.ts";

/** For each kind of delta: the field that it adds to, and the list whose last part has that field, if not the item. */
const DELTAS = new Map<unknown, [field: string, list?: string]>([
  ["response.output_text.delta", ["text", "content"]],
  ["response.refusal.delta", ["refusal", "content"]],
  ["response.reasoning_text.delta", ["text", "content"]],
  ["response.reasoning_summary_text.delta", ["text", "summary"]],
  ["response.function_call_arguments.delta", ["arguments"]],
  ["response.mcp_call_arguments.delta", ["arguments"]],
  ["response.custom_tool_call_input.delta", ["input"]],
  ["response.code_interpreter_call_code.delta", ["code"]],
]);

export class ResponsesAssembler implements Assembler {
  state: StreamState = "open";
  hasFinalUsage = false;
  readonly #response: Draft = {};
  /** The output so far. The last event repeats all of it, but that event may never come, or leave it out. */
  readonly #output: Draft[] = [];
  /** Where the latest item of each index stands in the output. Gateways give several items one index. */
  readonly #places = new Map<unknown, number>();

  add(data: string): void {
    const event = parseAnswer(data);
    if (!event) return;
    if (isObject(event.item) && event.type === "response.output_item.added") this.#places.delete(event.output_index);
    const item = this.#output[this.#places.get(event.output_index) ?? -1] ?? {};
    const delta = DELTAS.get(event.type);
    if (delta) {
      const [field, list] = delta;
      const target = (list ? objectsOf(item[list]).at(-1) : item) ?? {};
      target[field] = textOf(target[field]) + textOf(event.delta);
      return;
    }
    if (isObject(event.response)) assignStated(this.#response, event.response);
    if (isObject(event.item)) {
      if (!this.#places.has(event.output_index)) this.#places.set(event.output_index, this.#output.length);
      this.#output[this.#places.get(event.output_index)!] = event.item;
    }
    switch (statesError(event) ? "error" : event.type) {
      case "response.content_part.added":
        item.content = [...objectsOf(item.content), event.part];
        break;
      case "response.reasoning_summary_part.added":
        item.summary = [...objectsOf(item.summary), event.part];
        break;
      case "response.completed":
      case "response.incomplete":
        this.state = "done";
        break;
      case "response.failed":
        this.state = "failed";
        break;
      case "error":
        this.#response.error = event.error ?? { code: event.code, message: event.message };
        this.state = "failed";
    }
    this.hasFinalUsage = this.state !== "open";
  }

  response(): JsonObject {
    const hasOutput = objectsOf(this.#response.output).length > 0;
    return hasOutput ? this.#response : { ...this.#response, output: this.#output };
  }
}
