import { cut, resolve, type Bytes, type Tape, type Token } from "@reprise/json-bytes/internal";
import { ownString } from "@reprise/message-snapshot/internal";
import type { Recognition } from "./admit.ts";
import { snapshotOf, startOf, type Conversation, type Item } from "./conversation.ts";

/** Items `from` to `to` of a list, which stand side by side in the known conversation from `source` on. */
export interface Span {
  readonly from: number;
  to: number;
  readonly source: number;
}

/** An item that the cache lacks. Its tokens stand on the tape from `start` to `end`. */
export interface NewItem {
  readonly start: number;
  readonly end: number;
  readonly size: number;
}

/** A top-level member of a body, once it has been read. What is not an array counts as a list of one item. */
export interface Field {
  readonly key: string;
  readonly isArray: boolean;
  /** Absent for a field that is not worth caching. */
  readonly list: Recognition | undefined;
  /** Its items, in their order. */
  readonly runs: readonly (Span | NewItem)[];
  /** About how many bytes the new ones take. */
  readonly newSize: number;
}

/** A shorter item, such as "continue", is found in many places, and says nothing about where its neighbours are. */
const MIN_SEARCHED_SIZE = 64;
/** After this many items that were not found, the search is made ever more rarely, so that it never takes long. */
const PATIENT_SEARCHES = 64;

/**
 * Step two: finds each item in the known conversation, behind its predecessor if it is there, or else by its content.
 * What is not found stays on the tape. This runs the items' getters and `toJSON`s, once each. No later step runs any.
 */
export function match(tape: Tape, key: string, value: unknown, list: Recognition | undefined): Field {
  const isArray = Array.isArray(value);
  const items = list?.known?.items ?? [];
  // Snapshots that change to the caller's strings need all those strings on the tape.
  const isSharing = Boolean(list?.isKept && list.known?.hasCopies);
  if (isSharing) list!.known!.hasCopies = false;
  const runs: (Span | NewItem)[] = [];
  let span: Span | undefined;
  let newSize = 0;
  let matched = 0;
  // An item that is not found is taken for an edit of the expected one, so `next` moves on either way.
  for (let index = 0, next = 0, count = isArray ? value.length : 1; index < count; index++, next++) {
    const item = isArray ? (resolve(value[index], index) ?? null) : value;
    const { length: start, size: before } = tape;
    const expected = items[next];
    // A short item's copies take less memory than it is worth to replace them.
    const isTaped = !expected || (isSharing && expected.size >= MIN_SEARCHED_SIZE);
    if (isTaped ? (tape.add(item), true) : !tape.addUnless(item, expected.snapshot)) {
      const size = tape.size - before;
      const misses = index - matched;
      const isWorthIt = size >= MIN_SEARCHED_SIZE && (misses < PATIENT_SEARCHES || !(misses & (misses - 1)));
      const found = search(items, next, isWorthIt && matched < items.length, size, tape.tokens, start);
      if (found < 0) {
        runs.push({ start, end: tape.length, size });
        newSize += size;
        continue;
      }
      next = found;
      if (isSharing) items[found]!.snapshot = snapshotOf(tape.tokens, start, tape.length, ownString);
    }
    matched++;
    if (span?.to === index && span.source + index - span.from === next) span.to++;
    else runs.push((span = { from: index, to: index + 1, source: next }));
  }
  return { key, isArray, list, runs, newSize };
}

/** Where the item whose tokens begin at `start` is among the `items`, or -1. It looks at `next` first. */
function search(
  items: readonly Item[],
  next: number,
  everywhere: boolean,
  size: number,
  tokens: readonly Token[],
  start: number,
): number {
  for (let step = 0, steps = everywhere ? items.length : Math.min(1, items.length - next); step < steps; step++) {
    const at = (next + step) % items.length;
    // A snapshot is one whole value, so a value that starts with its tokens is that value.
    if (items[at]!.size === size && items[at]!.snapshot.every((token, place) => token === tokens[start + place]))
      return at;
  }
  return -1;
}

export function cachedParts({ parts, ends }: Conversation, { from, to, source }: Span): Bytes[] {
  return cut(parts, startOf(ends, source), ends[source + to - from - 1]!);
}

/** A cache marker or a reminder rides on the last few items, and is gone from them in the next request. */
const PASSING_ITEMS = 3;

/** Whether a list of `count` items is the known conversation's next request, and not a fork or a prompt that starts alike. */
export function continues({ runs }: Field, count: number, known: Conversation): boolean {
  let reached = 0;
  let added = count;
  let matchedBytes = 0;
  for (const run of runs) {
    if (!("source" in run)) continue;
    const end = run.source + run.to - run.from;
    matchedBytes += known.ends[end - 1]! - (known.ends[run.source - 1] ?? 0);
    if (end > reached) [reached, added] = [end, count - run.to];
  }
  const dropped = known.items.length - reached;
  return dropped <= PASSING_ITEMS && added > dropped && 2 * matchedBytes >= known.ends.at(-1)!;
}
