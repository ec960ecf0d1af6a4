import { Buffer } from "node:buffer";

/** Smaller buffers cost less to allocate than to manage. */
const MIN_POOLED_BYTES = 128 * 1024;
const MAX_FREE_BYTES = 64 * 1024 * 1024;

/** Buffers for request bodies. A fresh one for each long conversation costs more in page faults than all the rest. */
export class BufferPool {
  /** The most recently used is last. */
  #free: Buffer[] = [];
  #freeBytes = 0;

  /** A buffer of at least this size, which may hold anyone's old bytes. */
  take(size: number): Buffer {
    if (size < MIN_POOLED_BYTES) return Buffer.allocUnsafe(size);
    const capacity = 2 ** Math.ceil(Math.log2(size));
    const at = this.#free.findLastIndex(({ length }) => length === capacity);
    if (at < 0) return Buffer.allocUnsafeSlow(capacity);
    this.#freeBytes -= capacity;
    return this.#free.splice(at, 1)[0]!;
  }

  /** Nothing may read the buffer afterwards, no socket either. */
  give(buffer: Buffer): void {
    if (buffer.length < MIN_POOLED_BYTES || buffer.length > MAX_FREE_BYTES) return;
    this.#free.push(buffer);
    this.#freeBytes += buffer.length;
    while (this.#freeBytes > MAX_FREE_BYTES) this.#freeBytes -= this.#free.shift()!.length;
  }

  clear(): void {
    this.#free = [];
    this.#freeBytes = 0;
  }
}

/** Bytes that arrive in chunks, gathered in one buffer of a pool. */
export class PooledBytes {
  length = 0;
  readonly #pool: BufferPool;
  #buffer: Buffer;

  constructor(pool: BufferPool, expected: number) {
    this.#pool = pool;
    this.#buffer = pool.take(expected);
  }

  get bytes(): Buffer {
    return this.#buffer.subarray(0, this.length);
  }

  append(chunk: Buffer): void {
    const needed = this.length + chunk.length;
    if (needed > this.#buffer.length) {
      const larger = this.#pool.take(Math.max(needed, 2 * this.length));
      this.#buffer.copy(larger, 0, 0, this.length);
      this.#pool.give(this.#buffer);
      this.#buffer = larger;
    }
    this.#buffer.set(chunk, this.length);
    this.length = needed;
  }

  /** Nothing may read the bytes afterwards. */
  release(): void {
    this.#pool.give(this.#buffer);
  }
}
