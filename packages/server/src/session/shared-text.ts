import type { JsonObject } from "@reprise/apis";

/** Shorter text takes less room than the copy of the message around it. */
const MIN_SHARED_LENGTH = 256;
/** A message's text lies no deeper than in a block of a tool result. */
const MAX_DEPTH = 6;

/**
 * Lets a session's turns hold a text once. A message whose cache marker has moved is new to the cache, which parses it
 * again, so it is replaced by an equal message that has the first one's strings.
 */
export class SharedText {
  readonly #texts = new Map<string, string>();
  readonly #forms = new WeakMap<object, unknown>();
  /** Most items stand where they stood in the last request, which is quicker to see than to look up. */
  #last: Record<"given" | "kept", readonly unknown[]> = { given: [], kept: [] };

  /** A request that equals this frozen one. */
  share(request: JsonObject, field: string): JsonObject {
    if (!Array.isArray(request[field])) return request;
    // V8 reads a frozen array slowly.
    const given: unknown[] = [...request[field]];
    const last = this.#last;
    let kept = given;
    for (let at = 0; at < given.length; at++) {
      const item = given[at];
      const form = item === last.given[at] ? last.kept[at] : this.#formOf(item);
      if (form === item) continue;
      if (kept === given) kept = given.slice();
      kept[at] = form;
    }
    this.#last = { given, kept };
    return kept === given ? request : Object.freeze({ ...request, [field]: Object.freeze(kept.slice()) });
  }

  #formOf(item: unknown): unknown {
    if (typeof item !== "object" || item === null) return item;
    if (!this.#forms.has(item)) this.#forms.set(item, this.#withKnownText(item, 0) ?? item);
    return this.#forms.get(item);
  }

  /** A frozen copy with the strings that were seen before, or undefined if the value has none of them. */
  #withKnownText(value: unknown, depth: number): unknown {
    if (typeof value === "string" && value.length >= MIN_SHARED_LENGTH) {
      const known = this.#texts.get(value);
      if (known === undefined) this.#texts.set(value, value);
      return known;
    }
    if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return undefined;
    let copy: object | undefined;
    for (const [key, inner] of Object.entries(value)) {
      const known = this.#withKnownText(inner, depth + 1);
      if (known === undefined) continue;
      copy ??= Array.isArray(value) ? [...value] : { ...value };
      Reflect.set(copy, key, known);
    }
    return copy && Object.freeze(copy);
  }
}
