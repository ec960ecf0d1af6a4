import type { Bytes, Token } from "@reprise/json-bytes/internal";
import { snapshotBytes, type Snapshot } from "@reprise/message-snapshot";

/** Whose request this is. */
export interface Owner {
  readonly session: string | undefined;
  /** Requests share cached content only if this is equal. It covers the session. */
  readonly scope: string;
}

/**
 * One item of a cached list, such as a message: its snapshot, and then its notes, or only their `cost`. An object around
 * each item would add a tenth to a short message.
 */
export type Item = [...snapshot: Token[], notes: Notes | number];

/** What a caller that wants more than bytes has the cache keep about an item. */
interface Notes {
  /** No two items have the same. It stands for the item where a reference would keep that alive. */
  readonly id: number;
  /** The memory that the item keeps alive, its bytes aside. The store reads it when it keeps or recharges a list. */
  cost: number;
  /** A comma and its JSON. */
  text: string | undefined;
}

/**
 * One top-level list as it was last sent: a conversation, a list of tools, or a long string. Its content never changes.
 * A later request makes a new one, which shares items and buffers with it.
 */
export interface Conversation {
  readonly owner: Owner;
  /** The keys of its samples. */
  readonly keys: readonly number[];
  readonly items: readonly Item[];
  /** The items' JSON, with commas between them. */
  readonly parts: readonly Bytes[];
  /** Where each item ends in the parts. */
  readonly ends: readonly number[];
  /**
   * Whether the snapshots hold copies of the caller's strings. A shared string takes no memory and is compared in no time,
   * but making it safe to share costs more than writing it. That is wasted on a conversation which ends soon or is parsed
   * anew for each turn. So a conversation starts with copies, and shares once the caller is seen to keep its messages.
   */
  hasCopies: boolean;
  /** True while it may yet be a one-off: until it grows, or returns once more. */
  isOnTrial: boolean;
  /** What its store has charged for it, and the number and the time of the request that used it last. */
  cost: number;
  usedAt: number;
  usedMs: number;
}

/** What an item, its notes, a part and a key take besides their content. An item has a place in `items` and in `ends`. */
const ITEM_OVERHEAD = 16;
const NOTES_OVERHEAD = 48;
const PART_OVERHEAD = 300;
const KEY_OVERHEAD = 56;

let lastId = 0;

/** Makes a string safe to keep. */
type Own = (text: string) => string;

/** An item of the tokens from `start` to `end`, the last of which only holds the place of its notes. */
export function itemOf(tokens: readonly Token[], start: number, end: number, own: Own): Item {
  const item = tokens.slice(start, end) as Item;
  ownStrings(item, tokens, start, own);
  item[item.length - 1] = ITEM_OVERHEAD + snapshotBytes(item as Snapshot);
  return item;
}

/** Gives an item the strings of the equal tokens that begin at `start`. */
export function ownStrings(item: Item, tokens: readonly Token[], start: number, own: Own): void {
  for (let at = 0; at < item.length - 1; at++) {
    const token = tokens[start + at];
    if (typeof token === "string") item[at] = own(token);
  }
}

export function notesOf(item: Item): Notes {
  const notes = item[item.length - 1] as Notes | number;
  if (typeof notes !== "number") return notes;
  return (item[item.length - 1] = { id: ++lastId, cost: notes + NOTES_OVERHEAD, text: undefined });
}

/** Where an item starts, given where each ends. */
export function startOf(ends: readonly number[], index: number): number {
  return index === 0 ? 0 : ends[index - 1]! + 1;
}

/** The whole size of the buffers that the parts are views of. */
export function bufferBytes(parts: readonly Bytes[]): number {
  let bytes = 0;
  for (const buffer of new Set(parts.map((part) => part.buffer))) bytes += buffer.byteLength;
  return bytes;
}

/** The memory that a conversation keeps alive. What two forks share is charged to each, which errs on the safe side. */
export function costOf({ owner, keys, items, parts }: Conversation): number {
  let cost = bufferBytes(parts) + PART_OVERHEAD * (parts.length + 2) + KEY_OVERHEAD * keys.length + owner.scope.length;
  for (const item of items) {
    const notes = item[item.length - 1] as Notes | number;
    cost += typeof notes === "number" ? notes : notes.cost;
  }
  return cost;
}

/** What keeping items of this size will cost. It errs on the high side, so that nothing is copied only to be turned down. */
export function likelyCost(size: number, count: number, withText: boolean | undefined): number {
  return (withText ? 5 : 3) * size + 250 * count;
}
