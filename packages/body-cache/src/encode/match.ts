import type { Token } from "@reprise/json-bytes/internal";
import type { Conversation, Item } from "./conversation.ts";
import type { Field } from "./read.ts";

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
export function match(tokens: readonly Token[], { starts, sizes }: Field, known: Conversation | undefined): Span[] {
  if (!known) return [{ from: 0, to: sizes.length, source: -1 }];
  const { items } = known;
  const spans: Span[] = [];
  let span: Span | undefined;
  let expected = 0;
  let misses = 0;
  for (let index = 0; index < sizes.length; index++) {
    const size = sizes[index]!;
    const start = starts[index]!;
    let found = expected < items.length && standsAt(items[expected]!, size, tokens, start) ? expected : -1;
    if (found < 0 && size >= MIN_SEARCHED_SIZE && (++misses <= PATIENT_SEARCHES || (misses & (misses - 1)) === 0)) {
      for (let step = 1; step <= items.length && found < 0; step++) {
        const at = (expected + step) % items.length;
        if (standsAt(items[at]!, size, tokens, start)) found = at;
      }
    }
    if (span && (span.source < 0 ? found < 0 : found === span.source + index - span.from)) span.to++;
    else spans.push((span = { from: index, to: index + 1, source: found }));
    // An item that is not found is taken for an edit of the expected one.
    expected = (found < 0 ? expected : found) + 1;
  }
  return spans;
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
export function continues({ sizes }: Field, spans: readonly Span[], known: Conversation): boolean {
  let reached = 0;
  let added = sizes.length;
  let matchedBytes = 0;
  for (const { from, to, source } of spans) {
    if (source < 0) continue;
    const end = source + to - from;
    matchedBytes += known.ends[end - 1]! - (known.ends[source - 1] ?? 0);
    if (end > reached) [reached, added] = [end, sizes.length - to];
  }
  const dropped = known.items.length - reached;
  return dropped <= PASSING_ITEMS && added > dropped && 2 * matchedBytes >= known.ends.at(-1)!;
}
