/** The sizes of a body from which Reprise gains on this runtime. */
export interface Thresholds {
  /** From here on it pays to write a body that the cache doesn't know. */
  readonly directFrom: number;
  /** From here on it pays to cache one. */
  readonly cacheFrom: number;
  /** Towards `directFrom`, each message counts as this many bytes more. */
  readonly itemSize?: number;
}

/**
 * Bun's own encoder and `fetch` are so fast that writing takes megabytes to pay, unless the SDK slows the encoder down by
 * watching each value. Deno copies a small body either way.
 */
export function thresholds(isEncoderWatched: boolean): Thresholds {
  if ("Bun" in globalThis) return { directFrom: 4_000_000, cacheFrom: 200_000, itemSize: isEncoderWatched ? 6000 : 0 };
  return "Deno" in globalThis ? { directFrom: 100_000, cacheFrom: 100_000 } : { directFrom: 0, cacheFrom: 0 };
}
