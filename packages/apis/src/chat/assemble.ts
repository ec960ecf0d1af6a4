import { mergeStreamUsage } from "@reprise/usage-shape";
import type { Assembler, StreamState } from "../api.ts";
import { statesError } from "../failure.ts";
import { isBlank, isObject, objectOf, objectsOf, parseAnswer, textOf, type Draft, type JsonObject } from "../json.ts";
import { usageIn } from "./stream-usage.ts";

/** The strings of a delta that arrive in pieces. Any other, such as `role` or `id`, arrives whole and may repeat. */
const PIECEWISE = new Set(
  "content refusal reasoning reasoning_content arguments input text summary transcript data".split(" "),
);

/** The fields of a chunk and of a choice that are not merged as they stand. `obfuscation` is one chunk's padding. */
const APART_IN_CHUNK = new Set(["choices", "obfuscation"]);
const APART_IN_CHOICE = new Set(["delta", "message", "logprobs"]);

/** The piece of reasoning that a delta continues: the one of its `index`, or without one the last, unless it has an id of its own. */
function detailFor(items: Draft[], delta: Draft): Draft {
  const found = items.findLast(
    (item) =>
      (delta.index == null ? !delta.id || delta.id === item.id : delta.index === item.index) &&
      (!delta.type || !item.type || delta.type === item.type),
  );
  return found ?? items[items.push({}) - 1]!;
}

/**
 * The tool call that a delta continues. Its `index` is not enough: some providers number every call 0 or not at all,
 * and others give each piece of one call a new id. So a delta that names a function also starts a new call if it names
 * another function, or if the arguments before it are complete.
 */
function callFor(calls: Draft[], delta: Draft): Draft {
  const hasIndex = (call: Draft): boolean => delta.index == null || call.index === delta.index;
  const same = delta.id ? calls.findLast((call) => hasIndex(call) && call.id === delta.id) : undefined;
  const last = same ?? calls.findLast(hasIndex);
  const [earlier, later] = [objectOf(last?.function ?? last?.custom), objectOf(delta.function ?? delta.custom)];
  const startsAnother =
    later.name &&
    earlier.name &&
    (later.name !== earlier.name || ((later.arguments || !same) && isComplete(earlier.arguments)));
  return last && !startsAnother ? last : calls[calls.push({}) - 1]!;
}

function isComplete(json: unknown): boolean {
  return textOf(json).trimEnd().endsWith("}") && parseAnswer(textOf(json)) !== undefined;
}

/** Lists that hold only their own chunk's share, such as vLLM's `token_ids`. Any other list comes whole, and may repeat. */
const PER_CHUNK = /^(?!prompt|input).*(token|logprob|output_ids)/;

/** Adds what stands beside the choices, or beside a choice's delta, to what earlier chunks had there. */
function mergeBeside(target: Draft, source: Draft, apart?: Set<string>): void {
  for (const key in source) {
    const earlier = target[key];
    const later = source[key];
    if (earlier === later || apart?.has(key) || key === "__proto__") continue;
    if (Array.isArray(earlier) && Array.isArray(later) && PER_CHUNK.test(key))
      for (const item of later) earlier.push(item);
    // LiteLLM nests a choice's per-chunk lists. An object beside the choices comes whole.
    else if (apart !== APART_IN_CHUNK && isObject(earlier) && isObject(later)) mergeBeside(earlier, later);
    else if (earlier == null || !isBlank(later)) target[key] = later;
  }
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
      const itemFor = key === "tool_calls" ? callFor : detailFor;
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
  hasFinalUsage = false;
  readonly #completion: Draft = {};
  readonly #choices = new Map<unknown, Draft & { message: Draft }>();
  #usage: object | undefined;

  add(data: string): void {
    if (data.startsWith("[DONE]")) {
      this.state = "done";
      this.hasFinalUsage = true;
      return;
    }
    const chunk = parseAnswer(data);
    if (!chunk) return;
    const usage = usageIn(chunk);
    if (isObject(usage)) this.#usage = mergeStreamUsage(this.#usage, usage);
    mergeBeside(this.#completion, chunk, APART_IN_CHUNK);
    for (const change of objectsOf(chunk.choices)) this.#addToChoice(change);
    if (statesError(chunk)) this.state = "failed";
    if (this.state !== "open" && isObject(usage)) this.hasFinalUsage = true;
  }

  #addToChoice(change: Draft): void {
    const index = change.index ?? 0;
    let choice = this.#choices.get(index);
    if (!choice) {
      const message = { role: "assistant", content: null, refusal: null };
      this.#choices.set(index, (choice = { index, message, logprobs: null, finish_reason: null }));
    }
    const { logprobs } = change;
    mergeBeside(choice, change, APART_IN_CHOICE);
    if (isObject(change.delta)) applyDelta(choice.message, change.delta);
    if (isObject(logprobs) && isObject(choice.logprobs)) applyDelta(choice.logprobs, logprobs);
    else choice.logprobs ??= logprobs ?? null;
    if (change.finish_reason || this.state === "closing") {
      this.state = [...this.#choices.values()].every((other) => other.finish_reason) ? "closing" : "open";
    }
  }

  response(): JsonObject {
    const choices = [...this.#choices.values()].map((choice) => {
      for (const call of objectsOf(choice.message.tool_calls)) {
        delete call.index;
        if (isObject(call.function)) call.function.arguments ??= "";
      }
      return choice;
    });
    choices.sort((a, b) => Number(a.index) - Number(b.index));
    return { ...this.#completion, object: "chat.completion", choices, usage: this.#usage ?? null };
  }
}
