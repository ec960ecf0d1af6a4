import type { Snapshot } from "@reprise/message-snapshot";
import { Resident } from "./budget.ts";

/** One item of a top-level array, or one long top-level string, as it was serialized. */
export interface Entry {
  /** Absent for an item that can't be cached, and once the entry is evicted. */
  snapshot: Snapshot | undefined;
  /** A comma, then the item's JSON: so neighbours in a block are one range of a body. */
  text: string;
  /** Where the text's UTF-8 is. */
  block: Block;
  offset: number;
  byteLength: number;
  /** The memory that the entry keeps alive outside its block's bytes. */
  cost: number;
  /** The entry that followed this one most recently. */
  next: Entry | undefined;
  /** Finds the entry by its content, wherever it stands. */
  contentKey: number;
  /** Finds the entry by its content and all that came before it, where conversations fork. */
  pathKey: number;
  /** The request that used it last. An entry serves once in a request, so that it has one successor. */
  usedAt: number;
}

/** Entries that lie one behind the other in a block: positions `from` to `to` of a list, bytes `start` to `end`. */
export interface Run {
  readonly block: Block;
  readonly from: number;
  to: number;
  readonly start: number;
  end: number;
}

/** The entries of one field of a body. */
export interface EntryList {
  readonly entries: readonly Entry[];
  readonly runs: readonly Run[];
  /** The entries' texts, without the first comma. */
  readonly text: string;
}

/** Entries by both of their keys. A key is only a hint, so a newer entry may take it over. */
export type EntryIndex = Map<number, Entry>;

/** What a block, its typed array and its buffer take besides the bytes. */
export const BLOCK_OVERHEAD = 400;

const NO_BYTES = new Uint8Array();

/**
 * A buffer and the entries in it. Bytes below `used` are never rewritten, because a request in flight may be sending
 * them: a block grows by appending, or by moving to a larger buffer.
 *
 * A new entry has a block to itself. It joins a slab, behind its predecessor, once it looks like it will stay.
 */
export class Block extends Resident {
  bytes: Uint8Array<ArrayBuffer>;
  used: number;
  /** May also list entries that have moved on to another block. */
  entries: Entry[] = [];
  /** How many of them are still here. */
  population = 0;
  isSlab = false;
  /** How many requests have used the block. */
  uses = 0;
  /** How many uses a new entry of this conversation waits for a slab: cache markers ride on the newest messages. */
  patience = 2;
  readonly #index: EntryIndex;

  constructor(index: EntryIndex, session: string | undefined, bytes: Uint8Array<ArrayBuffer> = NO_BYTES) {
    super(session);
    this.#index = index;
    this.bytes = bytes;
    this.used = bytes.length;
    this.cost = BLOCK_OVERHEAD + bytes.length;
  }

  release(): void {
    for (const entry of this.entries) {
      if (entry.block !== this) continue;
      if (this.#index.get(entry.contentKey) === entry) this.#index.delete(entry.contentKey);
      if (this.#index.get(entry.pathKey) === entry) this.#index.delete(entry.pathKey);
      // Its predecessor may still point here.
      entry.snapshot = entry.next = undefined;
      entry.text = "";
    }
    this.entries = [];
    this.bytes = NO_BYTES;
  }
}
