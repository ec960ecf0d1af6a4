import type { Token } from "@reprise/json-bytes/internal";
import { snapshotBytes } from "@reprise/message-snapshot";
import { copyString, ownString } from "@reprise/message-snapshot/internal";
import type { Plan } from "./assemble.ts";
import type { Item } from "./conversation.ts";

// A snapshot that shares the caller's strings takes little memory, and is compared in no time. But making a string safe to
// share costs more than writing it, which is wasted on a conversation that ends soon or is parsed anew for each turn. So a
// conversation is taken in with copies, and changes to the caller's strings once the caller is seen to keep its messages.

/** The objects that describe an item, and its places in its conversation's arrays. */
const ITEM_OVERHEAD = 88;

let lastId = 0;

/** The list's items: those that are `held` already, and a new one for each of the others. */
export function itemsOf(
  tokens: readonly Token[],
  { field, spans }: Plan,
  held: readonly (Item | undefined)[],
  share: boolean,
): Item[] {
  const items = held.slice() as Item[];
  for (const { from, to, source } of spans) {
    for (let index = from; source < 0 && index < to; index++) {
      const snapshot = tokens.slice(field.starts[index], field.starts[index + 1]);
      takeStrings(snapshot, snapshot, 0, share ? ownString : copyString);
      const cost = ITEM_OVERHEAD + snapshotBytes(snapshot);
      items[index] = { id: ++lastId, snapshot, size: field.sizes[index]!, cost, text: undefined };
    }
  }
  return items;
}

/** One of the caller's objects, by which `shareStrings` can tell whether it keeps them. */
export function witnessOf({ field: { values } }: Plan): WeakRef<object> | undefined {
  const value = values[values.length >> 1];
  return typeof value === "object" && value !== null ? new WeakRef(value) : undefined;
}

/** Replaces the copies in the snapshots of the `held` items with the caller's strings, if the caller keeps those. */
export function shareStrings(
  tokens: readonly Token[],
  { field, known }: Plan,
  held: readonly (Item | undefined)[],
): void {
  const witness = known?.witness?.deref();
  if (!witness || !field.values.includes(witness)) return;
  known!.witness = undefined;
  held.forEach(
    (item, index) =>
      item &&
      field.starts[index]! < field.starts[index + 1]! &&
      takeStrings(item.snapshot as Token[], tokens, field.starts[index]!, ownString),
  );
}

function takeStrings(snapshot: Token[], tokens: readonly Token[], start: number, take: (text: string) => string): void {
  for (let at = 0; at < snapshot.length; at++) {
    const token = tokens[start + at];
    if (typeof token === "string") snapshot[at] = take(token);
  }
}
