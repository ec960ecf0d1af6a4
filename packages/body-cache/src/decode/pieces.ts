import { Resident, type Budget } from "./budget.ts";
import { checkJsonLimits, HASH_STEP, isDelimited, type JsonSource } from "./source.ts";
import { deepFreeze } from "./freeze.ts";
import { createScale } from "./heap-bytes.ts";
import type { Sightings } from "../sightings.ts";

/** Shorter values are parsed every time. */
const MIN_PIECE_BYTES = HASH_STEP;
/** One body adds no more than this many, since a tiny value's piece takes many times the memory of the value. */
const MAX_NEW_PIECES = 32_768;
/** A piece this long is also found by its first bytes, which saves the search for its end. */
const HEAD_BYTES = 512;
/** The heap that a piece takes besides its bytes and its value: itself, its typed array and its index entries. */
const PIECE_OVERHEAD = 480;
/** How many pieces of a body that found no room are remembered, to know its conversation again. */
const NOTED_PIECES = 16;
const NO_BYTES = new Uint8Array(0);

/** The ways to a cache's pieces. */
export class PieceIndex {
  /** By the hash of their bytes, and of their first bytes. It only suggests: comparing the bytes decides. */
  readonly byKey = new Map<number, Piece>();
  /** So that dropping a session takes time for its own pieces only. */
  readonly bySession = new Map<string | undefined, Set<Piece>>();
  /** Says what a part of a new piece's value adds to the memory of the pieces before it. */
  readonly weigh = createScale();

  add(piece: Piece): void {
    for (const key of piece.keys) this.byKey.set(key, piece);
    this.bySession.set(piece.session, (this.bySession.get(piece.session) ?? new Set()).add(piece));
  }

  delete(piece: Piece): void {
    for (const key of piece.keys) if (this.byKey.get(key) === piece) this.byKey.delete(key);
    const ofSession = this.bySession.get(piece.session)!;
    if (ofSession.delete(piece) && ofSession.size === 0) this.bySession.delete(piece.session);
  }
}

/** One JSON value of a body, such as a message: its bytes, and what they parse to. */
export class Piece extends Resident {
  bytes: Uint8Array;
  value: unknown;
  /** How many values it holds. */
  values = 0;
  /** The piece that followed it last. */
  next: Piece | undefined = undefined;
  readonly keys: number[];
  readonly #index: PieceIndex;

  constructor(session: string | undefined, index: PieceIndex, keys: number[], bytes: Uint8Array) {
    super(session);
    this.#index = index;
    this.keys = keys;
    this.bytes = bytes;
    this.cost = PIECE_OVERHEAD + bytes.length;
  }

  release(): void {
    this.#index.delete(this);
    this.bytes = NO_BYTES;
    this.value = this.next = undefined;
  }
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
  #reads = 0;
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

  /** Reads the value at `start`, which lies within `outer` arrays and objects. */
  read(start: number, outer: number): unknown {
    const source = this.#source;
    // Reading millions of tiny values one by one would take seconds to find that there are too many.
    if (++this.#reads === MAX_NEW_PIECES) checkJsonLimits(source.bytes);
    source.count(1);
    let piece = this.#previous?.next;
    if (this.#standsAt(piece, start)) return this.#reuse(piece!, start);

    const hasHead = isDelimited(source.bytes[start]) && start + HEAD_BYTES <= source.bytes.length;
    const head = hasHead ? source.hash(this.#seed, start, start + HEAD_BYTES) : 0;
    if (hasHead && this.#standsAt((piece = this.#index.byKey.get(head)), start)) return this.#reuse(piece!, start);

    const before = source.values;
    const end = (this.end = source.endOfValue(start, outer));
    if (end - start < MIN_PIECE_BYTES || !isDelimited(source.bytes[start])) return deepFreeze(source.parse(start, end));
    const key = source.hash(this.#seed, start, end);
    if (this.#standsAt((piece = this.#index.byKey.get(key)), start)) {
      source.values = before;
      return this.#reuse(piece!, start);
    }
    if (this.#fresh.length === MAX_NEW_PIECES) return deepFreeze(source.parse(start, end));

    const keys = end - start > HEAD_BYTES ? [key, head] : [key];
    const fresh = new Piece(this.#session, this.#index, keys, source.bytes.subarray(start, end));
    fresh.values = source.values - before;
    fresh.value = deepFreeze(source.parse(start, end), (part) => (fresh.cost += this.#index.weigh(part)));
    this.#fresh.push([fresh, this.#previous]);
    this.#previous = fresh;
    return fresh.value;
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
      this.#index.add(piece);
      if (previous?.kept) previous.next = piece;
      sightings.forget(piece.keys[0]!);
      budget.use(piece, since !== Infinity);
    }
    this.#fresh.length = 0;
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
    this.#source.count(piece.values);
    this.end = start + piece.bytes.length;
    this.reusedBytes += piece.bytes.length;
    return piece.value;
  }
}
