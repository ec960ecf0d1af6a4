import { createHash } from "node:crypto";
import { type Expansion, MAX_LIST_ITEMS } from "../expansion.ts";
import type { Copy } from "../format.ts";
import { cut, EMPTY, join, matchLength, type Rope, ropeOf } from "../rope.ts";

/** Shorter JSON takes no more room than a reference to it. */
export const MIN_SHARED_LENGTH = 24;
const DIGEST_LENGTH = 44;

/** Gives a value's JSON as the trace stores it. */
export type JsonOf = (value: unknown) => string | undefined;

function isDeeplyFrozen(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (!Object.isFrozen(value) || "toJSON" in value) return false;
  return Object.values(Object.getOwnPropertyDescriptors(value)).every((own) => !own.get && isDeeplyFrozen(own.value));
}

/** Stands for some JSON, and keeps no long text alive. A digest ends in `=`, so it never equals short JSON. */
export function keyOf(json: string): string {
  return json.length <= DIGEST_LENGTH ? json : createHash("sha256").update(json).digest("base64");
}

/** A hash of each beginning of a list: `hashes[n]` covers its first `n` items. */
function prefixHashes(ids: readonly number[]): Int32Array {
  const hashes = new Int32Array(ids.length + 1);
  for (let at = 0, hash = 1; at < ids.length; at++) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ ids[at]!, 0x9e3779b1) + 1;
    // Thirty bits are a small integer in every engine, which a map finds fastest.
    hashes[at + 1] = hash >>> 2;
  }
  return hashes;
}

/** Remembers what one top-level field has held, and writes a new value as a reference to that where it can. */
export class FieldEncoder {
  readonly #expansion: Expansion;
  readonly #firstTurns = new Map<string, number>();

  /** Each distinct item has an id, which is its index in the three arrays below. */
  readonly #ids = new Map<string | number, number>();
  /** The server hands out one frozen object for a message on every turn, which then needs no second look. */
  readonly #frozenIds = new WeakMap<object, number>();
  readonly #sizes: number[] = [];
  /** The last list that held the item, and its first place there. Turn 0 means that no list has held it yet. */
  readonly #lastTurns: number[] = [];
  readonly #lastPlaces: number[] = [];

  readonly #lists = new Map<number, Rope>();
  /** A turn whose list begins with the items that have this hash. It only gives a hint, which is then checked. */
  readonly #prefixes = new Map<number, number>();

  constructor(expansion: Expansion) {
    this.#expansion = expansion;
  }

  /** The first turn in which the field had this JSON. */
  firstTurn(json: string, turn: number): number {
    const key = keyOf(json);
    if (!this.#firstTurns.has(key)) this.#firstTurns.set(key, turn);
    return this.#firstTurns.get(key)!;
  }

  /** The JSON of the segments that make up `items`. */
  list(items: readonly unknown[], turn: number, jsonOf: JsonOf): string {
    if (items.length > MAX_LIST_ITEMS) throw new RangeError(`a list has more than ${MAX_LIST_ITEMS} items`);
    const written = new Map<number, string>();
    const ids: number[] = [];
    let characters = 0;
    for (const item of items) {
      const id = this.#frozenIds.get(item as object) ?? this.#idOf(item, jsonOf, written);
      ids.push(id);
      characters += this.#sizes[id]!;
    }
    const fits = [this.#expansion.addItems(ids.length), this.#expansion.addCharacters(characters)].every(Boolean);

    const hashes = prefixHashes(ids);
    const segments: string[] = [];
    const ends: number[] = [];
    let rope = EMPTY;
    const append = (segment: string, part: Rope): void => {
      segments.push(segment);
      rope = join(rope, part);
      ends.push(rope.length);
    };
    const writeOutUpTo = (end: number): void => {
      const start = rope.length;
      if (start === end) return;
      const texts = ids.slice(start, end).map((id, at) => written.get(id) ?? jsonOf(items[start + at]) ?? "null");
      append(`{"new":[${texts.join()}]}`, ropeOf(ids, start, end));
    };
    let isOneCopy = false;
    for (let at = 0; fits && at < ids.length;) {
      const copy = (at === 0 && this.#longestPrefix(ids, hashes)) || this.#copyOfItem(ids, at);
      if (!copy || !this.#isWorthCopying(ids, at, copy[2])) {
        at++;
        continue;
      }
      const [source, start, count] = copy;
      writeOutUpTo(at);
      append(`[${copy.join()}]`, cut(this.#lists.get(source)!, start, start + count));
      at += count;
      isOneCopy = count === ids.length;
    }
    writeOutUpTo(ids.length);

    // A list that is one copy adds nothing to point at, and so an unchanged list always points at its first turn.
    if (!isOneCopy) {
      this.#lists.set(turn, rope);
      for (const end of ends) this.#prefixes.set(hashes[end]!, turn);
      for (let at = ids.length - 1; at >= 0; at--) {
        this.#lastTurns[ids[at]!] = turn;
        this.#lastPlaces[ids[at]!] = at;
      }
    }
    return `[${segments.join()}]`;
  }

  /** Finds or makes an item's id. The JSON of a new item is left in `written`. */
  #idOf(item: unknown, jsonOf: JsonOf, written: Map<number, string>): number {
    // Lists of token ids are long, and a number can be its own key.
    const json = typeof item === "number" ? undefined : (jsonOf(item) ?? "null");
    const key = json === undefined ? (item as number) : keyOf(json);
    let id = this.#ids.get(key);
    if (id === undefined) {
      this.#ids.set(key, (id = this.#sizes.length));
      written.set(id, json ?? JSON.stringify(item));
      this.#sizes.push(written.get(id)!.length);
      this.#lastTurns.push(0);
      this.#lastPlaces.push(0);
    }
    if (typeof item === "object" && item && isDeeplyFrozen(item)) this.#frozenIds.set(item, id);
    return id;
  }

  /** Finds the list that this one continues, even among many conversations that are made of the same few messages. */
  #longestPrefix(ids: readonly number[], hashes: Int32Array): Copy | undefined {
    for (let length = ids.length; length > 0; length--) {
      const turn = this.#prefixes.get(hashes[length]!);
      const count = turn === undefined ? 0 : matchLength(this.#lists.get(turn)!, 0, ids, 0);
      if (count >= length) return [turn!, 0, count];
    }
    return undefined;
  }

  /** Copies from where the item at `at` stood last, for as long as the two lists go on alike. */
  #copyOfItem(ids: readonly number[], at: number): Copy | undefined {
    const turn = this.#lastTurns[ids[at]!]!;
    const start = this.#lastPlaces[ids[at]!]!;
    return turn === 0 ? undefined : [turn, start, matchLength(this.#lists.get(turn)!, start, ids, at)];
  }

  #isWorthCopying(ids: readonly number[], start: number, count: number): boolean {
    let characters = 0;
    for (let at = start; at < start + count && characters < MIN_SHARED_LENGTH; at++)
      characters += this.#sizes[ids[at]!]!;
    return characters >= MIN_SHARED_LENGTH;
  }
}
