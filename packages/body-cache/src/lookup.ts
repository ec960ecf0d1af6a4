import { fingerprint, isPartOf, matches, mixHash, snapshot, toJson, type Snapshot } from "@reprise/message-snapshot";
import type { Entry, EntryIndex, EntryList, Run } from "./block.ts";
import type { Nursery } from "./nursery.ts";
import { memberJson } from "./output.ts";

/** Entries of another conversation are borrowed only for a stretch this long. A shorter one is copied. */
const MIN_BORROWED_BYTES = 1024;

/** How long a conversation can learn to wait before it puts a message into a slab. */
const MAX_PATIENCE = 6;

/**
 * Finds the entries of one request, and makes those that are new. This is the only step that runs the caller's code
 * (getters, `toJSON`), and it leaves the index and the budget alone, so an exception can't damage the cache.
 */
export class Lookup {
  /** Entries that a new one takes over from, such as a message with a cache marker that has moved on. */
  readonly superseded: Entry[] = [];
  /** The entries that were not their predecessor's successor. The first of a list has none. */
  readonly links: [previous: Entry | undefined, entry: Entry][] = [];
  /** The bytes that did not have to be serialized. */
  reusedBytes = 0;

  /** The new entries by content, which the index doesn't have yet. */
  readonly #pending: EntryIndex = new Map();
  readonly #nursery: Nursery;
  readonly #index: EntryIndex;
  readonly #session: string | undefined;
  readonly #seed: number;
  readonly #request: number;

  constructor(index: EntryIndex, session: string | undefined, seed: number, request: number, nursery: Nursery) {
    this.#nursery = nursery;
    this.#index = index;
    this.#session = session;
    this.#seed = seed;
    this.#request = request;
  }

  /** One entry for each item. This is the one pass that a request makes over all of them: later steps go by runs. */
  listOf(items: readonly unknown[]): EntryList {
    const entries: Entry[] = [];
    const runs: Run[] = [];
    let text = "";
    let previous: Entry | undefined;
    let run: Run | undefined;
    for (let at = 0, length = items.length; at < length; at++) {
      const item = items[at];
      let entry = previous?.next;
      if (this.#serves(entry, item)) {
        this.reusedBytes += entry.byteLength;
      } else {
        entry = this.#find(items, at, item, previous);
        this.links.push([previous, entry]);
      }
      entry.usedAt = this.#request;
      entries.push(entry);
      text += at === 0 ? entry.text.slice(1) : entry.text;
      if (entry.snapshot !== undefined) previous = entry;

      if (run?.block !== entry.block || run.end !== entry.offset) {
        runs.push((run = { block: entry.block, from: at, to: at, start: entry.offset, end: entry.offset }));
      }
      run.to++;
      run.end += entry.byteLength;
    }
    this.#nursery.close();
    return { entries, runs, text };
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

    const tokens = known?.snapshot ?? snapshot(item);
    const json = known ? "" : toJson(tokens);
    if (json === undefined) return this.#uncacheable(item, at);
    const entry = this.#nursery.add(tokens, known?.text ?? `,${json}`, previous, items.length - at);
    if (!known) this.#pending.set(contentKey, entry);
    else if (known.block.kept) this.#reuse(entry);
    entry.contentKey = contentKey;
    entry.pathKey = pathKey;
    if (previous) this.#takeOver(entry, tokens, previous);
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

  #uncacheable(item: unknown, at: number): Entry {
    return this.#nursery.add(undefined, `,${memberJson(String(at), item) ?? "null"}`, undefined, 0);
  }
}
