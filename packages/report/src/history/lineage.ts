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
const MARGIN = 32;
/** A request with no more items is shown whole. */
const LONG = 512;
/** A gap is widened only by this many items or more, because the request before must then be shown again. */
const STEP = 64;
const MAX_LONG_CONVERSATIONS = 64;
/** More than this might not fit on the stack. */
const MAX_ARGUMENTS = 40_000;

/** A conversation whose requests are long. */
interface LongConversation {
  /** Its newest turn, with that turn's number and a copy of its items. */
  last: Turn;
  number: number;
  readonly items: unknown[];
  gap: Gap | undefined;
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

/** A break as it would have been found without the gap. */
function restored(found: PrefixBreakDetails, { api }: Turn, { end, bytes }: Gap): PrefixBreakDetails {
  const start = `${APIS[api].conversationField}[`;
  const index = found.path.startsWith(start) ? Number.parseInt(found.path.slice(start.length)) : -1;
  const promptBytes = found.promptBytes + bytes;
  if (index < MARGIN) return { ...found, promptBytes, resentBytes: found.resentBytes + bytes };
  return { ...found, promptBytes, path: found.path.replace(/\d+/, `${index + end - MARGIN - 1}`) };
}

/** Finds the earlier turn that each turn continues, and the edit if there was one. */
export class LineageFinder {
  readonly #watcher = createPrefixWatcher({ frozen: true });
  /** For each request that the watcher has seen, its turn and its gap. */
  readonly #shown: { number: number; gap: Gap | undefined }[] = [];
  /** By the first item that a gap would leave out. The least recently used comes first. */
  readonly #long = new Map<unknown, LongConversation>();

  find(turn: Turn, number: number): Lineage {
    const items = itemsOf(turn);
    const { gap, unchanged } = items.length > LONG ? this.#follow(turn, number, items) : {};
    const found = this.#show(turn, number, gap);
    if (!found) return { unchanged };
    const earlier = this.#shown[found.continues - 1]!;
    const continues = earlier.number;
    if (earlier.gap === gap) {
      const prefixBreak = found.prefixBreak && gap ? restored(found.prefixBreak, turn, gap) : found.prefixBreak;
      return { continues, prefixBreak, unchanged };
    }
    // The two were not shown alike, so the break may be only that. Compare them whole, if the earlier one is at hand.
    const before = [...this.#long.values()].find((long) => long.number === continues)?.last;
    const watcher = createPrefixWatcher({ frozen: true });
    if (before) show(watcher, before);
    return { continues, prefixBreak: before && show(watcher, turn)?.prefixBreak, unchanged };
  }

  #show(turn: Turn, number: number, gap: Gap | undefined): Continuation | undefined {
    this.#shown.push({ number, gap });
    return show(this.#watcher, turn, gap);
  }

  /** Compares a long request with the last of its conversation, and chooses its gap. */
  #follow(turn: Turn, number: number, items: readonly unknown[]): { gap?: Gap } & Pick<Lineage, "unchanged"> {
    const key = items[MARGIN];
    const long = this.#long.get(key) ?? { last: turn, number, items: [], gap: undefined };
    this.#long.delete(key);
    this.#long.set(key, long);
    if (this.#long.size > MAX_LONG_CONVERSATIONS) this.#long.delete(this.#long.keys().next().value);

    const unchanged = { asIn: long.number, start: MARGIN, end: endOfSame(items, long.items) };
    const end = unchanged.end - MARGIN;
    const old = long.gap ?? { end: MARGIN, bytes: 0 };
    if (end >= old.end + STEP || (long.gap && unchanged.end < old.end)) {
      const [from, to] = end > old.end ? [old.end, end] : [Math.max(end, MARGIN), old.end];
      const bytes = old.bytes + Math.sign(end - old.end) * asText(long.items.slice(from, to)).length;
      long.gap = end > MARGIN ? { end, bytes, standIn: `gap ${number}` } : undefined;
      this.#show(long.last, long.number, long.gap);
    }

    long.items.length = Math.min(long.items.length, unchanged.end);
    copyInto(long.items, items, long.items.length, items.length);
    Object.assign(long, { last: turn, number });
    return { gap: long.gap, unchanged };
  }
}
