import type { Bytes, Token } from "@reprise/json-bytes/internal";
import { snapshotBytes, type Snapshot } from "@reprise/message-snapshot";
import { ownString } from "@reprise/message-snapshot/internal";

/** Whose request this is. */
export interface Owner {
  readonly session: string | undefined;
  /** Requests share cached content only if this is equal. It covers the session. */
  readonly scope: string;
}

/** One item of a cached list, such as a message. */
export interface Item {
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
}

/** The objects that describe an item, and its places in its conversation's arrays. */
const ITEM_OVERHEAD = 80;
const PART_OVERHEAD = 300;
const KEY_OVERHEAD = 56;

export function createItem(tokens: readonly Token[], start: number, end: number, size: number): Item {
  const snapshot = tokens.slice(start, end);
  for (let at = 0; at < snapshot.length; at++) {
    const token = snapshot[at];
    if (typeof token === "string") snapshot[at] = ownString(token);
  }
  return { snapshot, size, cost: ITEM_OVERHEAD + snapshotBytes(snapshot), text: undefined };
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
  for (const item of items) cost += item.cost;
  return cost;
}
