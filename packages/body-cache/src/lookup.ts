import {
  fingerprint,
  isPartOf,
  matches,
  mixHash,
  snapshot,
  snapshotBytes,
  stringBytes,
  toJson,
  type Snapshot,
} from "@reprise/message-snapshot";
import { Block, type Entry, type EntryIndex } from "./block.ts";
import { memberJson, utf8 } from "./output.ts";

/** An entry and its slot in the index. */
const ENTRY_OVERHEAD = 170;

/** Entries of another conversation are borrowed only for a stretch this long. A shorter one is copied. */
const MIN_BORROWED_BYTES = 1024;

/** How long a conversation can learn to wait before it puts a message into a slab. */
const MAX_PATIENCE = 6;

/**
 * Finds the entries of one request, and makes those that are new. This is the only step that runs the caller's code
 * (getters, `toJSON`), and it leaves the index and the budget alone, so an exception can't damage the cache.
 */
export class Lookup {
  /** The entries made here that could be kept. */
  readonly created: Entry[] = [];
  /** Entries that a created one takes over from, such as a message with a cache marker that has moved on. */
  readonly superseded: Entry[] = [];
  /** The bytes that did not have to be serialized. */
  reusedBytes = 0;

  /** The created entries by content, which the index doesn't have yet. */
  readonly #pending: EntryIndex = new Map();
  readonly #index: EntryIndex;
  readonly #session: string | undefined;
  readonly #seed: number;
  readonly #request: number;

  constructor(index: EntryIndex, session: string | undefined, seed: number, request: number) {
    this.#index = index;
    this.#session = session;
    this.#seed = seed;
    this.#request = request;
  }

  /** One entry for each item. */
  entriesOf(items: readonly unknown[]): Entry[] {
    const entries: Entry[] = [];
    let previous: Entry | undefined;
    for (let at = 0, length = items.length; at < length; at++) {
      const item = items[at];
      let entry = previous?.next;
      if (this.#serves(entry, item)) this.reusedBytes += entry.byteLength;
      else entry = this.#find(items, at, item, previous);
      entry.usedAt = this.#request;
      entries.push(entry);
      if (entry.snapshot !== undefined) previous = entry;
    }
    return entries;
  }

  #serves(entry: Entry | undefined, item: unknown): entry is Entry {
    return entry?.snapshot !== undefined && entry.usedAt !== this.#request && matches(entry.snapshot, item);
  }

  /** The entry for an item that is not its predecessor's successor. */
  #find(items: readonly unknown[], at: number, item: unknown, previous: Entry | undefined): Entry {
    const { hash, opaque } = fingerprint(item);
    if (opaque) return this.#uncacheable(item, at);

    const pathKey = mixHash(previous?.pathKey ?? ~this.#seed, hash);
    const fork = this.#get(pathKey);
    if (this.#serves(fork, item)) return this.#reuse(fork);

    let contentKey = mixHash(this.#seed, hash);
    let known = this.#get(contentKey);
    if (known && !matches(known.snapshot!, item)) {
      contentKey = mixHash(contentKey, fingerprint(item, true).hash);
      known = this.#get(contentKey);
      if (known && !matches(known.snapshot!, item)) known = undefined;
    }
    if (known && known.usedAt !== this.#request && this.#leadsFar(known, items, at)) return this.#reuse(known);

    const entry = known ? this.#copy(known) : this.#serialize(item, at);
    if (entry.snapshot === undefined) return entry;
    if (!known) this.#pending.set(contentKey, entry);
    else if (known.block.kept) this.#reuse(entry);
    entry.contentKey = contentKey;
    entry.pathKey = pathKey;
    if (previous) this.#takeOver(entry, entry.snapshot, previous);
    this.created.push(entry);
    return entry;
  }

  #get(key: number): Entry | undefined {
    const entry = this.#index.get(key) ?? this.#pending.get(key);
    return entry?.block.session === this.#session ? entry : undefined;
  }

  #reuse(entry: Entry): Entry {
    this.reusedBytes += entry.byteLength;
    return entry;
  }

  /** Borrowing every "continue" from wherever it first stood would cut a conversation into hundreds of ranges. */
  #leadsFar(entry: Entry, items: readonly unknown[], at: number): boolean {
    for (let bytes = entry.byteLength; bytes < MIN_BORROWED_BYTES; bytes += entry.byteLength) {
      if (++at >= items.length || !this.#serves(entry.next, items[at])) return false;
      entry = entry.next;
    }
    return true;
  }

  /** If a new entry is its predecessor's successor with something added or removed, it inherits that one's place. */
  #takeOver(entry: Entry, tokens: Snapshot, previous: Entry): void {
    const expected = previous.next;
    entry.block.patience = previous.block.patience;
    if (expected?.snapshot === undefined) return;
    if (isPartOf(tokens, expected.snapshot)) {
      entry.next = expected.next;
      if (!expected.block.isSlab) this.superseded.push(expected);
      else entry.block.patience = Math.min(expected.block.patience + 1, MAX_PATIENCE);
    } else if (isPartOf(expected.snapshot, tokens)) {
      entry.next = expected.next;
    }
  }

  #copy({ snapshot: tokens, text, block, offset, byteLength, cost }: Entry): Entry {
    return this.#entry(tokens, text, block.bytes.slice(offset, offset + byteLength), cost);
  }

  #serialize(item: unknown, at: number): Entry {
    const tokens = snapshot(item);
    const json = toJson(tokens);
    if (json === undefined) return this.#uncacheable(item, at);
    const text = `,${json}`;
    return this.#entry(tokens, text, utf8(text), ENTRY_OVERHEAD + snapshotBytes(tokens) + stringBytes(text));
  }

  #uncacheable(item: unknown, at: number): Entry {
    const text = `,${memberJson(String(at), item) ?? "null"}`;
    return this.#entry(undefined, text, utf8(text), 0);
  }

  #entry(tokens: Snapshot | undefined, text: string, bytes: Uint8Array<ArrayBuffer>, cost: number): Entry {
    const block = new Block(this.#index, this.#session, bytes);
    const entry: Entry = {
      snapshot: tokens,
      text,
      block,
      offset: 0,
      byteLength: bytes.length,
      cost,
      next: undefined,
      contentKey: 0,
      pathKey: 0,
      usedAt: 0,
    };
    block.entries = [entry];
    block.population = 1;
    block.cost += cost;
    return entry;
  }
}
