import { cut, resolve, type Output, type Tape, type Token, type Writer } from "@reprise/json-bytes/internal";
import { ownString } from "@reprise/message-snapshot/internal";
import type { List } from "./admit.ts";
import { ownStrings, startOf, type Conversation, type Item } from "./conversation.ts";

/** What a body is written with: each value is read onto the tape, and goes from there through the writer to the output. */
export interface Pen {
  readonly tape: Tape;
  readonly writer: Pick<Writer, "verbatim" | "written" | "flush"> & { value(tokens: Token[], at: number): unknown };
  readonly output: Output;
}

/** What was found in a list. */
export interface Match {
  /** Where each item's JSON ends, counted from the start of the first. */
  readonly ends: number[];
  /** The known conversation's items, with gaps for the new ones. */
  readonly items: (Item | undefined)[];
  /** If the list may be kept, its new items stay on the tape: each from one of these places to the next. */
  readonly bounds: number[];
  readonly reusedBytes: number;
  /** Whether the list is the known conversation's next request, and not a fork or a prompt that starts alike. */
  readonly isNext: boolean;
}

/** A shorter item, such as "continue", is found in many places, and says nothing about where its neighbours are. */
const MIN_SEARCHED_SIZE = 64;
/** After this many items that were not found, the search is made ever more rarely, so that it never takes long. */
const PATIENT_SEARCHES = 64;
/** A cache marker or a reminder rides on the last few items, and is gone from them in the next request. */
const PASSING_ITEMS = 3;

/**
 * Step two: looks for each item in the known conversation, behind its predecessor or else by its content, and writes
 * the list with the cached bytes of those that are there. It runs the items' getters and `toJSON`s, once each. A value
 * that is no array counts as a list of one item.
 */
export function match(pen: Pen, value: unknown, { known, isKept }: List, mayKeep: boolean): Match {
  const { tape, writer } = pen;
  const isArray = Array.isArray(value);
  const count = isArray ? value.length : 1;
  const { items: knownItems = [], ends: knownEnds = [] } = known ?? {};
  // Snapshots that change to the caller's strings need all those strings on the tape.
  const isSharing = isKept && known?.hasCopies;
  if (isSharing) known.hasCopies = false;
  const [ends, items, bounds] = [Array<number>(count), Array<Item | undefined>(count), [tape.length]];
  /** The known items from `from` to `to` have matched, and their bytes are yet to be sent. */
  let [from, to] = [0, 0];
  let [end, reusedBytes, matched, reached, added] = [-1, 0, 0, 0, count];
  // An item that is not found is taken for an edit of the expected one, so `next` moves on either way.
  for (let index = 0, next = 0; index < count; index++, next++) {
    const item = isArray ? (resolve(value[index], index) ?? null) : value;
    const { length: start, size: before } = tape;
    const isExpected = next < knownItems.length && !isSharing;
    if (isExpected ? !tape.addUnless(item, knownItems[next] as Token[]) : (tape.add(item), true)) {
      const misses = index - matched;
      const isWorthIt =
        tape.size - before >= MIN_SEARCHED_SIZE && (misses < PATIENT_SEARCHES || !(misses & (misses - 1)));
      const found = search(knownItems, next, isWorthIt && matched < knownItems.length, tape, start);
      if (found < 0) {
        if (from < to) reusedBytes += reuse(pen, known!, from, to);
        from = to;
        if (index > 0) writer.verbatim(",");
        const written = writer.written();
        writer.value(tape.tokens, start);
        ends[index] = end += 1 + writer.written() - written;
        // The last place is for the item's notes.
        if (mayKeep) bounds.push((tape.add(0), tape.length));
        else tape.rewind(start);
        continue;
      }
      next = found;
      if (isSharing) ownStrings(knownItems[next]!, tape.tokens, start, ownString);
      tape.rewind(start);
    }
    if (from === to || next !== to) {
      if (from < to) reusedBytes += reuse(pen, known!, from, to);
      if (index > 0) writer.verbatim(",");
      from = next;
    }
    to = next + 1;
    matched++;
    items[index] = knownItems[next];
    ends[index] = end += 1 + knownEnds[next]! - startOf(knownEnds, next);
    if (to <= reached) continue;
    reached = to;
    added = count - 1 - index;
  }
  if (from < to) reusedBytes += reuse(pen, known!, from, to);
  const dropped = knownItems.length - reached;
  const isNext = dropped <= PASSING_ITEMS && added > dropped && 2 * reusedBytes >= knownEnds.at(-1)!;
  return { ends, items, bounds, reusedBytes, isNext };
}

/** Where the item that ends the tape is among the `items`, or -1. It looks at `next` first. */
function search(items: readonly Item[], next: number, everywhere: boolean, tape: Tape, start: number): number {
  const length = tape.length - start;
  for (let step = 0, steps = everywhere ? items.length : Math.min(1, items.length - next); step < steps; step++) {
    const item = items[(next + step) % items.length]!;
    // Messages start alike, so they are compared from their ends.
    let left = item.length === length + 1 ? length : -1;
    while (left > 0 && item[left - 1] === tape.tokens[start + left - 1]) left--;
    if (left === 0) return (next + step) % items.length;
  }
  return -1;
}

/** Puts out the cached bytes of some neighbouring items, and counts them. */
function reuse({ writer, output }: Pen, { parts, ends }: Conversation, from: number, to: number): number {
  writer.flush();
  for (const part of cut(parts, startOf(ends, from), ends[to - 1]!)) output.share(part);
  return ends[to - 1]! - startOf(ends, from);
}
