// What the writer and the reader agree on. docs/trace-format.md describes it; every later release must still read it.

export const FORMAT = "reprise-trace";
export const VERSION = 1;

/** Copies can double a list on every line, so a small damaged file could otherwise ask for any amount of memory. */
export const MAX_ITEMS = 10_000_000;

/** Items of the same field in an earlier turn. */
export type Copy = [turn: number, start: number, count: number];

/** A piece of one of a request's top-level arrays. */
export type Segment = Copy | { new: unknown[] };

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const RECENT_LISTS = 256;

/** One field's whole lists in the newest turns. Keeping those of all turns would take the square of a conversation. */
export class RecentLists<Item> extends Map<number, readonly Item[]> {
  add(turn: number, list: readonly Item[]): void {
    this.set(turn, list);
    if (this.size > RECENT_LISTS) this.delete(this.keys().next().value!);
  }
}
