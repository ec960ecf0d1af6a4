import type { Token } from "@reprise/json-bytes/internal";
import type { Conversation, Item } from "./conversation.ts";

/** Items `from` to `to` of a list. They stand in the known conversation from `source` on, or are new if that is -1. */
export interface Span {
  readonly from: number;
  to: number;
  readonly source: number;
}

/** A shorter item, such as "continue", is found in many places, and says nothing about where its neighbours are. */
const MIN_SEARCHED_SIZE = 64;
/** After this many items that were not found, the search is made ever more rarely, so that it never takes long. */
const PATIENT_SEARCHES = 64;

/** Step two: finds each item in the known conversation, behind its predecessor if it is there, or else by its content. */
export class Matcher {
  readonly spans: Span[] = [];
  readonly #items: readonly Item[];
  #span: Span | undefined;
  #next = 0;
  #misses = 0;

  constructor(items: readonly Item[]) {
    this.#items = items;
  }

  /** The item that followed the last one's match. */
  get expected(): Item | undefined {
    return this.#next < this.#items.length ? this.#items[this.#next] : undefined;
  }

  /** Takes the list's next item. Unless it is the expected one, its tokens stand at `start`. */
  match(isExpected: boolean, size: number, tokens: readonly Token[], start: number): void {
    const found = isExpected ? this.#next : this.#search(size, tokens, start);
    const span = this.#span;
    const index = span?.to ?? 0;
    if (span && (span.source < 0 ? found < 0 : found === span.source + index - span.from)) span.to++;
    else this.spans.push((this.#span = { from: index, to: index + 1, source: found }));
    // An item that is not found is taken for an edit of the expected one.
    this.#next = (found < 0 ? this.#next : found) + 1;
  }

  #search(size: number, tokens: readonly Token[], start: number): number {
    const items = this.#items;
    if (this.expected && standsAt(this.expected, size, tokens, start)) return this.#next;
    if (size < MIN_SEARCHED_SIZE || (++this.#misses > PATIENT_SEARCHES && this.#misses & (this.#misses - 1))) return -1;
    for (let step = 1; step <= items.length; step++) {
      const at = (this.#next + step) % items.length;
      if (standsAt(items[at]!, size, tokens, start)) return at;
    }
    return -1;
  }
}

/** A snapshot is one whole value, so a value that starts with its tokens is that value. */
function standsAt({ snapshot, size }: Item, wanted: number, tokens: readonly Token[], start: number): boolean {
  if (size !== wanted) return false;
  for (let at = 0; at < snapshot.length; at++) if (snapshot[at] !== tokens[start + at]) return false;
  return true;
}

/** A cache marker or a reminder rides on the last few items, and is gone from them in the next request. */
const PASSING_ITEMS = 3;

/** Whether the list is the known conversation's next request, and not a fork or another prompt that starts like it. */
export function continues(spans: readonly Span[], known: Conversation): boolean {
  let reached = 0;
  const count = spans.at(-1)!.to;
  let added = count;
  let matchedBytes = 0;
  for (const { from, to, source } of spans) {
    if (source < 0) continue;
    const end = source + to - from;
    matchedBytes += known.ends[end - 1]! - (known.ends[source - 1] ?? 0);
    if (end > reached) [reached, added] = [end, count - to];
  }
  const dropped = known.items.length - reached;
  return dropped <= PASSING_ITEMS && added > dropped && 2 * matchedBytes >= known.ends.at(-1)!;
}
