import { COLUMNS, digestAt, MEMORY, type Prompt } from "./prompt.ts";

/** Requests that each extend the one before. They share the prompt of the last. */
export interface Thread {
  readonly scope: string;
  readonly session: string | undefined;
  prompt: Prompt;
  readonly requests: Request[];
  /** The thread that this one broke away from. */
  origin: Thread | undefined;
  /** The memory that it needs to find the next break, and the memory that it holds beyond that. */
  leanBytes: number;
  spareBytes: number;
}

/** An earlier request: the first `end` rows of its thread's prompt. */
export interface Request {
  readonly thread: Thread;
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
  /** A bit for each key that it has in common with a request of another thread, which ends in another message. */
  ambiguous: number;
}

/** How many requests are remembered under one key. This bounds the work for each message. */
const CROWD = 8;
/** How many requests a thread keeps when room is short: enough for a retry, a side call and a regenerated answer. */
const LEAN_REQUESTS = 3;

const THREAD_BYTES = 900;
/** A request with its keys and its entries in the index. */
const REQUEST_BYTES = 1200;

const NONE: readonly Request[] = [];

/** The place of a key in the index. It has 30 bits, so that engines keep it unboxed. */
function slotOf(kind: number, key: number): number {
  return (key + kind) & 0x3fffffff;
}

/** The requests seen so far, within a budget of memory. */
export class History {
  maxBytes = 0;
  readonly #index = new Map<number, readonly Request[]>();
  /** All threads, those that hold spare bytes, and those that are over. Each has the least recently used first. */
  readonly #threads = new Set<Thread>();
  readonly #withSpare = new Set<Thread>();
  readonly #over = new Set<Thread>();
  #latest: Thread | undefined;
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
  find(scope: string, kind: number, key: number): readonly Request[] {
    const found = this.#index.get(slotOf(kind, key));
    return found?.filter(({ keys, thread }) => keys[kind] === key && thread.scope === scope) ?? NONE;
  }

  /** Adds a request to its thread. */
  add(request: Request): void {
    const { thread, keys } = request;
    const lastOf = ({ thread, end }: Request): number => digestAt(thread.prompt, end - 1);
    keys.forEach((key, kind) => {
      const slot = slotOf(kind, key);
      const others = this.#index.get(slot) ?? NONE;
      for (const other of others) {
        if (other.thread === thread || lastOf(other) === lastOf(request)) continue;
        other.ambiguous |= 1 << kind;
        request.ambiguous |= 1 << kind;
      }
      this.#index.set(slot, [request].concat(others.slice(0, CROWD - 1)));
    });
    thread.requests.push(request);
  }

  /** Notes that a thread was just used, and makes room for what it has gained. */
  touch(thread: Thread): void {
    this.#unlist(thread);
    this.#threads.add(thread);
    this.#withSpare.add(thread);
    this.#latest = thread;
    this.#weigh(thread);

    // A conversation that breaks on every request leaves a thread behind each time. The one before may yet go on, if
    // this thread is only a fork of it, but the one before that is taken to be over.
    const past = thread.origin?.origin;
    if (past && this.#threads.has(past)) this.#over.add(past);
    if (past) thread.origin!.origin = undefined;

    // A thread that would not fit even alone must not push the others out.
    const { maxBytes } = this;
    if (thread.leanBytes + thread.spareBytes > maxBytes) this.#thin(thread);
    if (thread.leanBytes > maxBytes) this.#evict(thread);
    while (this.bytes() > maxBytes) {
      const [over] = this.#over;
      // Content keeps a quarter of the budget. Otherwise conversations that ended long ago would take all of it.
      const [first] = over ? [over] : this.#spareBytes > maxBytes / 4 ? this.#withSpare : this.#threads;
      if (!over && (this.#spareBytes > maxBytes / 4 || (first === thread && thread.spareBytes > 0))) this.#thin(first!);
      else this.#evict(first!);
    }
  }

  drop(session: string): void {
    for (const thread of this.#threads) if (thread.session === session) this.#evict(thread);
  }

  clear(): void {
    for (const thread of this.#threads) this.#evict(thread);
  }

  #weigh(thread: Thread): void {
    const { scope, session = "", prompt, requests } = thread;
    const { rows, paths, contents } = prompt;
    const lean = Math.min(requests.length, LEAN_REQUESTS);
    let spareBytes = (requests.length - lean) * REQUEST_BYTES + 8 * contents.length;
    for (let at = 0; at < contents.length; at++) spareBytes += rows[at * COLUMNS + MEMORY]!;
    const leanBytes =
      lean && THREAD_BYTES + lean * REQUEST_BYTES + rows.byteLength + 8 * paths.length + 2 * (scope + session).length;
    this.#leanBytes += leanBytes - thread.leanBytes;
    this.#spareBytes += spareBytes - thread.spareBytes;
    thread.leanBytes = leanBytes;
    thread.spareBytes = spareBytes;
  }

  /** Drops a thread's content, and all but its last `keep` requests. */
  #thin(thread: Thread, keep = LEAN_REQUESTS): void {
    const { requests } = thread;
    for (const request of requests.splice(0, requests.length - keep)) {
      request.keys.forEach((key, kind) => {
        const slot = slotOf(kind, key);
        const others = this.#index.get(slot)?.filter((other) => other !== request);
        if (others?.length) this.#index.set(slot, others.slice());
        else this.#index.delete(slot);
      });
    }
    thread.prompt.contents = [];
    this.#withSpare.delete(thread);
    this.#weigh(thread);
  }

  #evict(thread: Thread): void {
    // Another thread may still name this one as its origin, so it must hold nothing.
    thread.prompt = { rows: new Int32Array(), paths: [], contents: [] };
    thread.origin = undefined;
    this.#thin(thread, 0);
    this.#unlist(thread);
    if (this.#latest === thread) this.#latest = undefined;
  }

  #unlist(thread: Thread): void {
    for (const list of [this.#threads, this.#withSpare, this.#over]) list.delete(thread);
  }
}
