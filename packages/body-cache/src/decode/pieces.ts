import { stringBytes } from "@reprise/message-snapshot";
import { Resident, type Budget } from "../budget.ts";
import { HASH_STEP, isDelimited, type JsonSource } from "./source.ts";
import { deepFreeze } from "./freeze.ts";
import type { Sightings } from "../sightings.ts";

/** Shorter values are parsed every time. */
const MIN_PIECE_BYTES = HASH_STEP;
/** One body adds no more than this many, since a tiny value's piece takes many times the memory of the value. */
const MAX_NEW_PIECES = 32_768;
/** A piece this long is also found by its first bytes, which saves the search for its end. */
const HEAD_BYTES = 512;
/** The heap that a piece takes besides its bytes and its value: itself, its typed array and its index entries. */
const PIECE_OVERHEAD = 420;
/** How many pieces of a body that found no room are remembered, to know its conversation again. */
const NOTED_PIECES = 16;
const FEW_KEYS = 16;
const SHORT_KEY = 24;
const NO_BYTES = new Uint8Array(0);

/** Pieces by the hash of their bytes, and of their first bytes. It only suggests: comparing the bytes decides. */
export type PieceIndex = Map<number, Piece>;

/** One JSON value of a body, such as a message: its bytes, and what they parse to. */
export class Piece extends Resident {
  bytes: Uint8Array;
  value: unknown;
  /** The piece that followed it last. */
  next: Piece | undefined = undefined;
  readonly keys: number[];
  readonly #index: PieceIndex;

  constructor(session: string | undefined, index: PieceIndex, keys: number[], bytes: Uint8Array, value: unknown) {
    super(session);
    this.#index = index;
    this.keys = keys;
    this.bytes = bytes;
    this.cost = PIECE_OVERHEAD + bytes.length;
    this.value = deepFreeze(value, (part) => (this.cost += heapBytes(part)));
  }

  release(): void {
    for (const key of this.keys) if (this.#index.get(key) === this) this.#index.delete(key);
    this.bytes = NO_BYTES;
    this.value = this.next = undefined;
  }
}

/** About what a parsed value takes, without its children. */
function heapBytes(value: unknown): number {
  if (typeof value === "string") return stringBytes(value);
  if (typeof value !== "object" || value === null) return 16;
  let bytes = 56;
  if (Array.isArray(value)) return bytes;
  // Many objects share the few short keys of a message. Other keys take a string and a table entry each.
  const keys = Object.keys(value);
  for (const key of keys) if (keys.length > FEW_KEYS || key.length > SHORT_KEY) bytes += 48 + stringBytes(key);
  return bytes;
}

/** Reads the values of one body in their order, each from the cache if its bytes are there. */
export class PieceReader {
  /** Where the value that was read last ends. */
  end = 0;
  reusedBytes = 0;

  readonly #source: JsonSource;
  readonly #index: PieceIndex;
  readonly #budget: Budget;
  readonly #session: string | undefined;
  readonly #seed: number = 0;
  #previous: Piece | undefined;
  /** New pieces, whose bytes are still the caller's, each with the piece before it. */
  readonly #fresh: [piece: Piece, previous: Piece | undefined][] = [];

  constructor(source: JsonSource, index: PieceIndex, budget: Budget, session: string | undefined) {
    this.#source = source;
    this.#index = index;
    this.#budget = budget;
    this.#session = session;
    for (const character of session ?? "") this.#seed = Math.imul(this.#seed, 31) + character.charCodeAt(0);
  }

  read(start: number): unknown {
    const source = this.#source;
    let piece = this.#previous?.next;
    if (this.#standsAt(piece, start)) return this.#reuse(piece!, start);

    const hasHead = isDelimited(source.bytes[start]) && start + HEAD_BYTES <= source.bytes.length;
    const head = hasHead ? source.hash(this.#seed, start, start + HEAD_BYTES) : 0;
    if (hasHead && this.#standsAt((piece = this.#index.get(head)), start)) return this.#reuse(piece!, start);

    const end = (this.end = source.endOfValue(start));
    if (end - start < MIN_PIECE_BYTES || !isDelimited(source.bytes[start])) return deepFreeze(source.parse(start, end));
    const key = source.hash(this.#seed, start, end);
    if (this.#standsAt((piece = this.#index.get(key)), start)) return this.#reuse(piece!, start);
    if (this.#fresh.length === MAX_NEW_PIECES) return deepFreeze(source.parse(start, end));

    const keys = end - start > HEAD_BYTES ? [key, head] : [key];
    piece = new Piece(this.#session, this.#index, keys, source.bytes.subarray(start, end), source.parse(start, end));
    this.#fresh.push([piece, this.#previous]);
    this.#previous = piece;
    return piece.value;
  }

  /** Takes the new pieces in, all or none. Until then, nothing in the cache points at them. */
  keep(sightings: Sightings): void {
    const budget = this.#budget;
    let cost = 0;
    let since = Infinity;
    for (const [piece] of this.#fresh) {
      cost += piece.cost;
      since = Math.min(since, sightings.lastSeen(piece.keys[0]!) ?? Infinity);
    }
    if (!budget.makeRoom(cost, since === Infinity ? 0 : since)) {
      const keys = this.#fresh.slice(-NOTED_PIECES).map(([piece]) => piece.keys[0]!);
      sightings.note(keys, budget.request);
      return;
    }
    for (const [piece, previous] of this.#fresh) {
      piece.bytes = new Uint8Array(piece.bytes);
      for (const key of piece.keys) this.#index.set(key, piece);
      if (previous) previous.next = piece;
      sightings.forget(piece.keys[0]!);
      budget.use(piece, since !== Infinity);
    }
  }

  // A piece is a whole string, array or object, so a value that starts with its bytes is that value.
  #standsAt(piece: Piece | undefined, start: number): boolean {
    return (
      piece !== undefined && piece.kept && piece.session === this.#session && this.#source.holds(piece.bytes, start)
    );
  }

  #reuse(piece: Piece, start: number): unknown {
    if (this.#previous) this.#previous.next = piece;
    this.#previous = piece;
    this.#budget.use(piece, true);
    this.end = start + piece.bytes.length;
    this.reusedBytes += piece.bytes.length;
    return piece.value;
  }
}
