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
export class RecentLists<Item> {
  readonly #lists = new Map<number, { items: Item[]; length: number }>();
  #length = 0;

  get(turn: number): Item[] | undefined {
    return this.#lists.get(turn)?.items;
  }

  add(turn: number, items: Item[]): void {
    this.#lists.set(turn, { items, length: items.length });
    this.#length += items.length;
    while (this.#lists.size > RECENT_LISTS || this.#length > MAX_ITEMS) {
      const [oldest, { length }] = this.#lists.entries().next().value!;
      this.#lists.delete(oldest);
      this.#length -= length;
    }
  }
}
