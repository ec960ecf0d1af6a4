import { APIS } from "@reprise/apis";
import { asText } from "@reprise/apis/transcript";
import {
  type Continuation,
  createPrefixWatcher,
  type PrefixBreakDetails,
  type PrefixWatcher,
} from "@reprise/prefix-break";
import type { Turn } from "@reprise/server";
import { itemsOf, modelOf } from "../recorded.ts";
import { scrubbed } from "./scrubber.ts";

// The watcher goes over all of a request. In one conversation of 10,000 turns, that adds up to a hundred million items,
// nearly all of which have long stopped changing. So it is shown a long request with a gap: one stand-in takes the place
// of the items that are the very same objects as in the request before.

/** A gap starts after this many items, and ends at least this many before the end. */
const MARGIN = 12;
/** A request with no more items is shown whole. */
const LONG = 512;
/** A gap is widened only by this many items or more, because the request before must then be shown again. */
const STEP = 40;
const MAX_LONG_CONVERSATIONS = 64;
/** More than this might not fit on the stack. */
const MAX_ARGUMENTS = 40_000;

/** A conversation whose requests are long. */
interface LongConversation {
  /** The number of its first long turn. */
  readonly key: number;
  /** Its newest turn, with that turn's number. The turn holds `items`, a copy, since its own list may be reused. */
  last: Turn;
  number: number;
  readonly items: unknown[];
  /** For each item, the turn since which it has stood in its place. */
  readonly since: number[];
  gap: Gap | undefined;
}

/** What a long request has in common with its conversation. */
interface Followed extends Pick<Lineage, "unchanged"> {
  gap?: Gap;
  /** Stands for the conversation. */
  key?: number;
  /** The item that this request has replaced, if that had stood there since the given turn or longer. */
  replaced?: (at: number, turn: number) => unknown;
}

/** The items from {@link MARGIN} up to `end`. */
interface Gap {
  readonly end: number;
  readonly standIn: string;
  readonly bytes: number;
}

/** How a turn follows from an earlier one. */
export interface Lineage extends Partial<Continuation> {
  /** The items from `start` up to `end` are those that the request of turn `asIn` had there. */
  readonly unchanged?: { readonly asIn: number; readonly start: number; readonly end: number };
}

/**
 * The first index from {@link MARGIN} on at which the arguments differ from `this`. It runs for every item of every long
 * request. Those lists are frozen, and V8 reads a frozen array four times faster once it has been spread into arguments.
 */
function endOfSameArguments(this: readonly unknown[], ...items: readonly unknown[]): number {
  const end = Math.min(items.length, this.length);
  let at = MARGIN;
  while (at < end && items[at] === this[at]) at++;
  return at;
}

function endOfSame(items: readonly unknown[], known: readonly unknown[]): number {
  if (items.length <= MAX_ARGUMENTS) return endOfSameArguments.apply(known, items as unknown[]);
  const at = items.findIndex((item, index) => index >= MARGIN && item !== known[index]);
  return at < 0 ? items.length : at;
}

/** A part of a list. V8's own `slice` is many times slower on a frozen array. */
function copyInto(target: unknown[], items: readonly unknown[], start: number, end: number): void {
  for (let at = start; at < end; at++) target.push(items[at]);
}

/** JSON parses deeper than it can be walked. Such a request is compared with none, but it is still counted. */
function unlessTooDeep<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function show(watcher: PrefixWatcher, turn: Turn, gap?: Gap): Continuation | undefined {
  const api = APIS[turn.api];
  let { request } = turn;
  if (gap) {
    const [items, shown] = [itemsOf(turn), [] as unknown[]];
    copyInto(shown, items, 0, MARGIN);
    shown.push(gap.standIn);
    copyInto(shown, items, gap.end, items.length);
    request = { ...request, [api.conversationField]: shown };
  }
  const clean = unlessTooDeep(() => scrubbed(api, request)) ?? {};
  return unlessTooDeep(() => watcher.explain(turn.api, clean, { model: modelOf(turn) }));
}

/** The index of the message that a break is in, or -1. */
function indexOf({ path }: PrefixBreakDetails, { api }: Turn): number {
  const start = `${APIS[api].conversationField}[`;
  return path.startsWith(start) ? Number.parseInt(path.slice(start.length)) : -1;
}

/** A break as it would have been found if the earlier request had had no gap. */
function restored(found: PrefixBreakDetails, turn: Turn, gap: Gap | undefined): PrefixBreakDetails {
  if (!gap) return found;
  const index = indexOf(found, turn);
  const promptBytes = found.promptBytes + gap.bytes;
  if (index < MARGIN) return { ...found, promptBytes, resentBytes: found.resentBytes + gap.bytes };
  return { ...found, promptBytes, path: found.path.replace(/\d+/, `${index + gap.end - MARGIN - 1}`) };
}

function withItems(turn: Turn, items: readonly unknown[]): Turn {
  return { ...turn, request: { ...turn.request, [APIS[turn.api].conversationField]: items } };
}

function breakBetween(before: Turn, after: Turn): PrefixBreakDetails | undefined {
  const watcher = createPrefixWatcher({ frozen: true });
  show(watcher, before);
  return show(watcher, after)?.prefixBreak;
}

/** Finds the earlier turn that each turn continues, and the edit if there was one. */
export class LineageFinder {
  readonly #watcher = createPrefixWatcher({ frozen: true });
  /** Each request that the watcher has seen. */
  readonly #shown: { number: number; length: number; gap: Gap | undefined; key: number | undefined }[] = [];
  /** By an item that lies beyond any examples which conversations share. The least recently used comes first. */
  readonly #long = new Map<unknown, LongConversation>();

  find(turn: Turn, number: number): Lineage {
    const items = itemsOf(turn);
    const { gap, key, unchanged, replaced } = items.length > LONG ? this.#follow(turn, number, items) : {};
    const found = this.#show(turn, number, gap, key);
    if (!found) return { unchanged };
    const earlier = this.#shown[found.continues - 1]!;
    const continues = earlier.number;
    if (earlier.gap === gap || (found.prefixBreak && indexOf(found.prefixBreak, turn) < MARGIN)) {
      return { continues, prefixBreak: found.prefixBreak && restored(found.prefixBreak, turn, earlier.gap), unchanged };
    }
    // The two were not shown alike, so the break may be only that. Compare them whole. Where the earlier one is no longer at
    // hand, it is taken to be like this one, except for the items that it is known to have had.
    let before = [...this.#long.values()].find((long) => long.number === continues)?.last;
    if (!before && replaced && earlier.key === key) {
      const known = Array.from({ length: earlier.length }, (_, at) => replaced(at, continues) ?? items[at]);
      before = withItems(turn, known);
    }
    return { continues, prefixBreak: before && breakBetween(before, turn), unchanged };
  }

  #show(turn: Turn, number: number, gap: Gap | undefined, key: number | undefined): Continuation | undefined {
    this.#shown.push({ number, length: itemsOf(turn).length, gap, key });
    return show(this.#watcher, turn, gap);
  }

  /** Compares a long request with the last of its conversation, and chooses its gap. */
  #follow(turn: Turn, number: number, items: readonly unknown[]): Followed {
    const landmark = items[LONG / 2];
    const long = this.#long.get(landmark) ?? { key: number, last: turn, number, items: [], since: [], gap: undefined };
    this.#long.delete(landmark);
    this.#long.set(landmark, long);
    if (this.#long.size > MAX_LONG_CONVERSATIONS) this.#long.delete(this.#long.keys().next().value);

    const unchanged = { asIn: long.number, start: MARGIN, end: endOfSame(items, long.items) };
    const end = unchanged.end - MARGIN;
    const old = long.gap ?? { end: MARGIN, bytes: 0 };
    if (end >= old.end + STEP || (long.gap && unchanged.end < old.end)) {
      const [from, to] = end > old.end ? [old.end, end] : [Math.max(end, MARGIN), old.end];
      const bytes = old.bytes + Math.sign(end - old.end) * asText(long.items.slice(from, to)).length;
      long.gap = end > MARGIN ? { end, bytes, standIn: `gap ${number}` } : undefined;
      this.#show(long.last, long.number, long.gap, long.key);
    }

    const kept = Math.min(long.items.length, unchanged.end);
    const [dropped, since] = [long.items.splice(kept), long.since.splice(kept)];
    copyInto(long.items, items, kept, items.length);
    for (let at = 0; at < items.length - kept; at++)
      long.since.push(dropped[at] === items[kept + at] ? since[at]! : number);
    for (let at = 0; at < MARGIN; at++) long.items[at] = items[at];
    Object.assign(long, { last: withItems(turn, long.items), number });
    const replaced = (at: number, by: number): unknown => (since[at - kept]! <= by ? dropped[at - kept] : undefined);
    return { gap: long.gap, key: long.key, unchanged, replaced };
  }
}
