import type { Bytes, Token } from "@reprise/json-bytes/internal";

/** Whose request this is. */
export interface Owner {
  readonly session: string | undefined;
  /** Requests share cached content only if this is equal. It covers the session. */
  readonly scope: string;
}

/**
 * One item of a cached list, such as a message: its snapshot, and the memory that it keeps alive, its bytes aside. An
 * object around the two would add a tenth to a short message.
 */
export type Item = [...snapshot: Token[], cost: number];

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

/** What a part and a key take besides their content. */
const PART_OVERHEAD = 300;
const KEY_OVERHEAD = 56;

/** Gives an item the strings of equal tokens. `own` makes each safe to keep. */
export function ownStrings(item: Item, tokens: readonly Token[], own: (text: string) => string): void {
  for (let at = 0; at < item.length - 1; at++) if (typeof item[at] === "string") item[at] = own(tokens[at] as string);
}

/** Adds to an item's cost. The store learns of it when it next keeps or recharges a conversation with that item. */
export function charge(item: Item, bytes: number): void {
  (item[item.length - 1] as number) += bytes;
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
  for (const item of items) cost += item[item.length - 1] as number;
  return cost;
}

/** What keeping items of this size will cost. It errs on the high side, so that nothing is copied only to be turned down. */
export function likelyCost(size: number, count: number, withText: boolean | undefined): number {
  return (withText ? 5 : 3) * size + 250 * count;
}
