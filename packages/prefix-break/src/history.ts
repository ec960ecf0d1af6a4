import { COLUMNS, digestAt, MEMORY, type Prompt } from "./prompt.ts";

/** A strand is a series of requests that each extend the one before. They share the prompt of the last. */
export interface Strand {
  readonly scope: string;
  readonly session: string | undefined;
  prompt: Prompt;
  readonly requests: EarlierRequest[];
  /** The strand that this one broke away from. */
  origin: Strand | undefined;
  /** The memory that it needs to find the next break, and the memory that it holds beyond that. */
  leanBytes: number;
  spareBytes: number;
}

/** An earlier request: the first `end` rows of its strand's prompt. */
export interface EarlierRequest {
  readonly strand: Strand;
  readonly end: number;
  /** The row of the last message that the model wrote, or else the last row. */
  readonly anchor: number;
  /** Its value for each kind of key. */
  readonly keys: readonly number[];
  /** A hash of the user's messages before the model's first, or 0 if the model wrote none. */
  readonly opening: number;
  /** Which call of the watcher it was. */
  number: number;
  /** How often it was sent, less how often it was continued. */
  waiting: number;
  /** A bit for each key that it shares with a request of another strand that ends in another message. */
  ambiguous: number;
}

/** How many requests are remembered under one key. This bounds the work for each message. */
const CROWD = 8;
/** How many requests a strand keeps when room is short: enough for a retry, a side call and a regenerated answer. */
const LEAN_REQUESTS = 3;

const STRAND_BYTES = 900;
/** A request with its keys and its entries in the index. */
const REQUEST_BYTES = 1200;

const NONE: readonly EarlierRequest[] = [];

/** The place of a key in the index. It has 30 bits, so that engines keep it unboxed. */
function slotOf(kind: number, key: number): number {
  return (key + kind) & 0x3fffffff;
}

/** The requests seen so far, within a budget of memory. */
export class RequestHistory {
  maxBytes = 0;
  readonly #index = new Map<number, readonly EarlierRequest[]>();
  /** All strands, those that hold spare bytes, and those that are over. Each has the least recently used first. */
  readonly #strands = new Set<Strand>();
  readonly #withSpare = new Set<Strand>();
  readonly #over = new Set<Strand>();
  #latest: Strand | undefined;
  #leanBytes = 0;
  #spareBytes = 0;

  bytes(): number {
    return this.#leanBytes + this.#spareBytes;
  }

  /**
   * How much new content is worth keeping of the next request. Copying a large conversation costs as much as sending it,
   * and that is wasted where other conversations will push the copy out before it is needed.
   */
  get room(): number {
    return Math.max(this.maxBytes * 0.75 - this.bytes(), this.maxBytes / 256);
  }

  /** The prompt that was seen last, if it is of this scope. */
  latest(scope: string): Prompt | undefined {
    return this.#latest?.scope === scope ? this.#latest.prompt : undefined;
  }

  /** The requests of a scope that have this value for one kind of key, newest first. */
  find(scope: string, kind: number, key: number): readonly EarlierRequest[] {
    const found = this.#index.get(slotOf(kind, key));
    return found?.filter(({ keys, strand }) => keys[kind] === key && strand.scope === scope) ?? NONE;
  }

  /** Adds a request to its strand. */
  add(request: EarlierRequest): void {
    const { strand, keys } = request;
    const lastOf = ({ strand, end }: EarlierRequest): number => digestAt(strand.prompt, end - 1);
    keys.forEach((key, kind) => {
      const slot = slotOf(kind, key);
      const others = this.#index.get(slot) ?? NONE;
      for (const other of others) {
        if (other.strand === strand || lastOf(other) === lastOf(request)) continue;
        other.ambiguous |= 1 << kind;
        request.ambiguous |= 1 << kind;
      }
      this.#index.set(slot, [request].concat(others.slice(0, CROWD - 1)));
    });
    strand.requests.push(request);
  }

  /** Notes that a strand was just used, and makes room for what it has gained. */
  touch(strand: Strand): void {
    this.#unlist(strand);
    this.#strands.add(strand);
    this.#withSpare.add(strand);
    this.#latest = strand;
    this.#weigh(strand);

    // A conversation that breaks on every request leaves a strand behind each time. The one before may yet go on, if
    // this strand is only a fork of it, but the one before that is taken to be over.
    const past = strand.origin?.origin;
    if (past && this.#strands.has(past)) this.#over.add(past);
    if (past) strand.origin!.origin = undefined;

    // A strand that would not fit even alone must not push the others out.
    const { maxBytes } = this;
    if (strand.leanBytes + strand.spareBytes > maxBytes) this.#thin(strand);
    if (strand.leanBytes > maxBytes) this.#evict(strand);
    while (this.bytes() > maxBytes) {
      const [over] = this.#over;
      // Content keeps a quarter of the budget. Otherwise conversations that ended long ago would take all of it.
      const [first] = over ? [over] : this.#spareBytes > maxBytes / 4 ? this.#withSpare : this.#strands;
      if (!over && (this.#spareBytes > maxBytes / 4 || (first === strand && strand.spareBytes > 0))) this.#thin(first!);
      else this.#evict(first!);
    }
  }

  drop(session: string): void {
    for (const strand of this.#strands) if (strand.session === session) this.#evict(strand);
  }

  clear(): void {
    for (const strand of this.#strands) this.#evict(strand);
  }

  #weigh(strand: Strand): void {
    const { scope, session = "", prompt, requests } = strand;
    const { rows, paths, contents } = prompt;
    const lean = Math.min(requests.length, LEAN_REQUESTS);
    let spareBytes = (requests.length - lean) * REQUEST_BYTES + 8 * contents.length;
    for (let at = 0; at < contents.length; at++) spareBytes += rows[at * COLUMNS + MEMORY]!;
    const leanBytes =
      lean && STRAND_BYTES + lean * REQUEST_BYTES + rows.byteLength + 8 * paths.length + 2 * (scope + session).length;
    this.#leanBytes += leanBytes - strand.leanBytes;
    this.#spareBytes += spareBytes - strand.spareBytes;
    strand.leanBytes = leanBytes;
    strand.spareBytes = spareBytes;
  }

  /** Drops a strand's content, and all but its last `keep` requests. */
  #thin(strand: Strand, keep = LEAN_REQUESTS): void {
    const { requests } = strand;
    for (const request of requests.splice(0, requests.length - keep)) {
      request.keys.forEach((key, kind) => {
        const slot = slotOf(kind, key);
        const others = this.#index.get(slot)?.filter((other) => other !== request);
        if (others?.length) this.#index.set(slot, others.slice());
        else this.#index.delete(slot);
      });
    }
    strand.prompt.contents = [];
    this.#withSpare.delete(strand);
    this.#weigh(strand);
  }

  #evict(strand: Strand): void {
    // Another strand may still name this one as its origin, so it must hold nothing.
    strand.prompt = { rows: new Int32Array(), paths: [], contents: [] };
    strand.origin = undefined;
    this.#thin(strand, 0);
    this.#unlist(strand);
    if (this.#latest === strand) this.#latest = undefined;
  }

  #unlist(strand: Strand): void {
    for (const list of [this.#strands, this.#withSpare, this.#over]) list.delete(strand);
  }
}
