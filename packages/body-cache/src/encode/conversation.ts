import type { Bytes } from "@reprise/json-bytes/internal";
import type { Snapshot } from "@reprise/message-snapshot";

/** Whose request this is. */
export interface Owner {
  readonly session: string | undefined;
  /** Requests share cached content only if this is equal. It covers the session. */
  readonly scope: string;
}

/** One item of a cached list, such as a message. */
export interface Item {
  /** No two items have the same. It stands for the item where a reference would keep that alive. */
  readonly id: number;
  readonly snapshot: Snapshot;
  /** As in `Field.sizes`. */
  readonly size: number;
  /** The memory that it keeps alive, its bytes aside. */
  cost: number;
  /** A comma and its JSON. Only a caller that wants the body as a string makes the cache keep this. */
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
  /** One of the caller's items, while the snapshots hold copies of the caller's strings. */
  witness: WeakRef<object> | undefined;
}

/** What a part and a key take besides their content. */
const PART_OVERHEAD = 300;
const KEY_OVERHEAD = 56;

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
  for (const item of items) cost += item.cost;
  return cost;
}
