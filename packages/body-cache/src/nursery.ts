import { snapshotBytes, stringBytes, type Snapshot } from "@reprise/message-snapshot";
import { Block, type Entry, type EntryIndex } from "./block.ts";
import { utf8 } from "./output.ts";
import { MAX_MOVED_BYTES, MAX_SLAB_BYTES, MAX_WAITING } from "./slabs.ts";

/** An entry, and its slots in the index and in its block. */
const ENTRY_OVERHEAD = 170;

const encoder = new TextEncoder();

/**
 * Makes the new entries of one request. Each gets a block of its own, except in a long stretch of new items, such as a
 * conversation that is being taken in: those are written straight into slabs.
 */
export class Nursery {
  /** The blocks whose entries could be kept. */
  readonly blocks: Block[] = [];

  readonly #index: EntryIndex;
  readonly #session: string | undefined;
  readonly #expectedBytes: number;
  #newest: Entry | undefined;
  #slab: Block | undefined;

  /** @param expectedBytes An estimate of all that is new. */
  constructor(index: EntryIndex, session: string | undefined, expectedBytes: number) {
    this.#index = index;
    this.#session = session;
    this.#expectedBytes = expectedBytes;
  }

  /** @param itemsLeft How many items the array has from this one on. */
  add(tokens: Snapshot | undefined, text: string, previous: Entry | undefined, itemsLeft: number): Entry {
    const inStretch =
      previous !== undefined &&
      previous === this.#newest &&
      itemsLeft > MAX_WAITING &&
      text.length * 3 <= MAX_MOVED_BYTES;
    if (!inStretch) this.close();
    const written = inStretch ? this.#write(text) : undefined;
    const block = written === undefined ? new Block(this.#index, this.#session, utf8(text)) : this.#slab!;
    const entry: Entry = {
      snapshot: tokens,
      text,
      block,
      offset: block.used - (written ?? block.used),
      byteLength: written ?? block.used,
      cost: tokens ? ENTRY_OVERHEAD + snapshotBytes(tokens) + stringBytes(text) : 0,
      next: undefined,
      contentKey: 0,
      pathKey: 0,
      usedAt: 0,
    };
    if (tokens === undefined) return entry;
    if (++block.population === 1) this.blocks.push(block);
    block.entries.push(entry);
    block.cost += entry.cost;
    this.#newest = entry;
    return entry;
  }

  /** Ends a stretch, and gives back the room that its slab didn't need. */
  close(): void {
    const slab = this.#slab;
    this.#slab = undefined;
    if (!slab) return;
    if (slab.bytes.length - slab.used > slab.used >> 3) slab.bytes = slab.bytes.slice(0, slab.used);
    slab.cost += slab.bytes.length;
  }

  /** Appends the text to the stretch's slab, or to a new one if it doesn't fit, and returns its size in bytes. */
  #write(text: string): number {
    for (; ; this.close()) {
      const slab = (this.#slab ??= this.#openSlab(text.length * 3));
      const { read, written } = encoder.encodeInto(text, slab.bytes.subarray(slab.used));
      if (read < text.length) continue;
      slab.used += written;
      return written;
    }
  }

  #openSlab(leastBytes: number): Block {
    const slab = new Block(this.#index, this.#session);
    // The estimate may be low, and pages that stay untouched cost nothing.
    slab.bytes = new Uint8Array(Math.min(leastBytes + 2 * this.#expectedBytes, MAX_SLAB_BYTES));
    slab.isSlab = true;
    return slab;
  }
}
