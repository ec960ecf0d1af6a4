/** What a `Map` spends on one pair of small integers, spare capacity included. */
const BYTES_PER_SIGHTING = 48;

/** Remembers, in bounded memory, which request last brought content that the cache did not keep. */
export class Sightings {
  readonly #generationSize: number;
  readonly #idleMs: number;
  #recent = new Map<number, number>();
  #earlier = new Map<number, number>();
  #notedMs = 0;

  constructor(maxBytes: number, idleMs: number) {
    this.#generationSize = Math.floor(Math.min(maxBytes / BYTES_PER_SIGHTING / 2, 1 << 17));
    this.#idleMs = idleMs;
  }

  get bytes(): number {
    return (this.#recent.size + this.#earlier.size) * BYTES_PER_SIGHTING;
  }

  /** The request that last brought this key, if it is still remembered. */
  lastSeen(key: number): number | undefined {
    return this.#recent.get(key) ?? this.#earlier.get(key);
  }

  note(keys: readonly number[], request: number): void {
    if (this.#generationSize === 0 || keys.length === 0) return;
    this.#notedMs = Date.now();
    for (const key of keys) {
      if (this.#recent.size >= this.#generationSize) {
        this.#earlier = this.#recent;
        this.#recent = new Map();
      }
      this.#recent.set(key, request);
    }
  }

  forget(key: number): void {
    this.#recent.delete(key);
    this.#earlier.delete(key);
  }

  expire(): void {
    if (this.bytes > 0 && Date.now() - this.#notedMs > this.#idleMs) this.clear();
  }

  clear(): void {
    this.#recent.clear();
    this.#earlier.clear();
  }
}
