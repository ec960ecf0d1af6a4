import { matches, type Snapshot, snapshot, snapshotBytes, toJson } from "@reprise/message-snapshot";

/** A way to keep the content of items. */
export interface Keeper {
  /** The content to keep for an item whose JSON has about `size` bytes, and the memory that it takes. */
  keep(item: unknown, size: number): [content: unknown, bytes: number];
  /** True only if the item is as it was when `content` was kept. */
  holds(content: unknown, item: unknown): boolean;
  /** The item as it was, or `undefined` if that cannot be told. */
  restore(content: unknown): unknown;
}

/** For items that their owner may edit at any time. */
export const snapshots: Keeper = {
  keep(item) {
    let content = snapshot(item);
    // A snapshot cannot look into a Date or an instance of a class, but it can hold what they serialize to.
    if (!matches(content, item)) content = snapshot(JSON.parse(JSON.stringify(item) ?? "null"));
    return [content, snapshotBytes(content)];
  },
  holds: (content, item) => matches(content as Snapshot, item),
  restore: (content) => JSON.parse(toJson(content as Snapshot) ?? "null") ?? undefined,
};

/** For items that never change. Text may take two bytes a character, and each object has some overhead. */
export const references: Keeper = {
  keep: (item, size) => [item, 2 * size + 200],
  holds: Object.is,
  restore: (content) => content,
};
