import { fingerprint, isPlainArray, mixHash } from "@reprise/message-snapshot";
import type { EntryIndex } from "./block.ts";
import type { Sightings } from "./sightings.ts";

/** A top-level field of a body. */
export interface Field {
  readonly key: string;
  readonly value: unknown;
  /** What to look up in the cache: an array's items, or a long string. Absent where serializing is cheaper. */
  readonly items: readonly unknown[] | undefined;
}

/** Below these sizes of a field, and of its mean item, finding the bytes costs more than making them. */
const MIN_FIELD_SIZE = 256;
const MIN_ITEM_SIZE = 16;

/** How many items at the end of an array are always sampled. They are met again even when all indexes shift. */
const NEWEST_ITEMS = 6;

/**
 * An estimate, from a few items of each field, of how much of a body the cache knows. It takes microseconds for any
 * body, which is all that a request pays when the cache turns it away. Sizes are in characters.
 */
export class Survey {
  readonly fields: Field[] = [];
  /** The size of what is in the cache. */
  held = 0;
  /** The size of what an earlier request brought, and the cache did not keep. */
  seen = 0;
  /** The size of the rest. */
  unseen = 0;
  /** The earliest of the requests that last brought the `seen` content. */
  seenAt = Infinity;
  /** The keys of the samples that are not in the cache. */
  readonly missing: number[] = [];

  readonly #seed: number;
  readonly #index: EntryIndex;
  readonly #sightings: Sightings;

  constructor(body: Readonly<Record<string, unknown>>, seed: number, index: EntryIndex, sightings: Sightings) {
    this.#seed = seed;
    this.#index = index;
    this.#sightings = sightings;
    for (const key of Object.keys(body)) {
      const value = body[key];
      const isLongString = typeof value === "string" && value.length >= MIN_FIELD_SIZE;
      const items = isLongString ? [value] : isPlainArray(value) ? value : [];
      const size = this.#sample(items);
      const pays = size >= MIN_FIELD_SIZE && size >= MIN_ITEM_SIZE * items.length;
      this.fields.push({ key, value, items: pays ? items : undefined });
    }
  }

  get size(): number {
    return this.held + this.seen + this.unseen;
  }

  /** Samples at indexes that don't depend on the length, so that a longer array repeats a shorter one's samples. */
  #sample(items: readonly unknown[]): number {
    const before = this.size;
    const newest = items.length - NEWEST_ITEMS;
    let sightings = 0;
    let unmatched = 0;
    for (let index = 0, stride; index < items.length; index += stride) {
      stride = index >= newest ? 1 : Math.min(1 + (index < 8 ? index >> 1 : index), newest - index);
      const { hash, size, opaque } = fingerprint(items[index]);
      const weight = size * stride;
      const key = mixHash(this.#seed, hash);
      if (opaque || size < MIN_ITEM_SIZE) {
        this.unseen += weight;
      } else if (this.#index.has(key)) {
        this.held += weight;
      } else {
        this.missing.push(key);
        unmatched += weight;
        const seenAt = this.#sightings.lastSeen(key);
        if (seenAt === undefined) continue;
        this.seenAt = Math.min(this.seenAt, seenAt);
        // Once indexes have shifted, few samples repeat. Two that do vouch for what stands before them.
        const vouched = ++sightings < 2 ? weight : unmatched;
        this.seen += vouched;
        unmatched -= vouched;
      }
    }
    this.unseen += unmatched;
    return this.size - before;
  }
}
