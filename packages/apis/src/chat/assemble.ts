import { mergeStreamUsage } from "@reprise/usage-shape";
import type { Assembler, StreamState } from "../api.ts";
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

/** The strings of a delta that arrive in pieces. Any other, such as `role` or `id`, arrives whole and may repeat. */
const PIECEWISE = new Set(
  "content refusal reasoning reasoning_content arguments input text summary transcript data".split(" "),
);

/** The item that a delta continues: the one of its `index`, or without one the last, unless it has an id of its own. */
function itemFor(items: Draft[], delta: Draft): Draft {
  const found = items.findLast(
    (item) =>
      (delta.index == null ? !delta.id || delta.id === item.id : delta.index === item.index) &&
      (!delta.type || !item.type || delta.type === item.type),
  );
  return found ?? items[items.push({}) - 1]!;
}

/** Mistral's content is a list of parts while the model thinks, and a string afterwards. */
function appendParts(earlier: unknown, later: unknown): Draft[] {
  const partsOf = (content: unknown): Draft[] =>
    typeof content === "string" && content !== "" ? [{ type: "text", text: content }] : objectsOf(content);
  const parts = partsOf(earlier);
  for (const part of partsOf(later)) {
    const last = parts.at(-1);
    if (last && last.type === part.type && (part.type === "text" || part.type === "thinking")) {
      if (part.type === "text") last.text = textOf(last.text) + textOf(part.text);
      else last.thinking = appendParts(last.thinking, part.thinking);
    } else {
      parts.push(part);
    }
  }
  return parts;
}

function applyDelta(target: Draft, delta: Draft): void {
  for (const key in delta) {
    const later = delta[key];
    if (later === null || (later === "" && !PIECEWISE.has(key)) || key === "__proto__") continue;
    const earlier = Object.hasOwn(target, key) ? target[key] : undefined;
    if (key === "tool_calls" || key === "reasoning_details") {
      const items = objectsOf(earlier);
      for (const item of objectsOf(later)) applyDelta(itemFor(items, item), item);
      if (items.length > 0) target[key] = items;
    } else if (typeof later === "string" && PIECEWISE.has(key)) {
      target[key] = Array.isArray(earlier) ? appendParts(earlier, later) : textOf(earlier) + later;
    } else if (key === "content" && objectsOf(later)[0]?.type) {
      target[key] = appendParts(earlier, later);
    } else if (Array.isArray(later) && Array.isArray(earlier)) {
      for (const item of later) earlier.push(item);
    } else if (isObject(later)) {
      applyDelta((target[key] = objectOf(earlier)), later);
    } else {
      target[key] = later;
    }
  }
}

export class ChatAssembler implements Assembler {
  state: StreamState = "open";
  readonly #completion: Draft = {};
  readonly #choices = new Map<unknown, Draft & { message: Draft }>();
  #usage: object | undefined;

  add(data: string): void {
    if (data.startsWith("[DONE]")) {
      this.state = "done";
      return;
    }
    const chunk = parseAnswer(data);
    if (!chunk) return;
    assignStated(this.#completion, chunk);
    const usage = chunk.usage ?? (chunk.x_groq && objectOf(chunk.x_groq).usage);
    if (isObject(usage)) this.#usage = mergeStreamUsage(this.#usage, usage);
    for (const change of objectsOf(chunk.choices)) this.#addToChoice(change);
    if (chunk.error) this.state = "failed";
  }

  #addToChoice(change: Draft): void {
    const index = change.index ?? 0;
    let choice = this.#choices.get(index);
    if (!choice) {
      const message = { role: "assistant", content: null, refusal: null };
      this.#choices.set(index, (choice = { index, message, logprobs: null, finish_reason: null }));
    }
    const { message, logprobs } = choice;
    assignStated(choice, change);
    choice.message = message;
    if (isObject(change.delta)) applyDelta(message, change.delta);
    if (isObject(change.logprobs) && isObject(logprobs)) applyDelta((choice.logprobs = logprobs), change.logprobs);
    if (change.finish_reason || this.state === "closing") {
      this.state = [...this.#choices.values()].every((other) => other.finish_reason) ? "closing" : "open";
    }
  }

  response(): JsonObject {
    const choices = [...this.#choices.values()].map((choice) => {
      delete choice.delta;
      for (const call of objectsOf(choice.message.tool_calls)) {
        delete call.index;
        if (isObject(call.function)) call.function.arguments ??= "";
      }
      return choice;
    });
    choices.sort((a, b) => Number(a.index) - Number(b.index));
    // `obfuscation` is padding that belongs to one chunk.
    const { obfuscation: _, ...completion } = this.#completion;
    return { ...completion, object: "chat.completion", choices, usage: this.#usage ?? null };
  }
}
