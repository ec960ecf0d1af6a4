import type { Thresholds } from "@reprise/body-cache/internal";

/**
 * Bun's own encoder and `fetch` are so fast that writing takes megabytes to pay, unless the SDK slows the encoder down by
 * watching each value. Deno copies a small body either way.
 */
export function thresholds(isEncoderWatched: boolean): Thresholds {
  if ("Bun" in globalThis) return { directFrom: 4_000_000, cacheFrom: 200_000, itemSize: isEncoderWatched ? 6000 : 0 };
  return "Deno" in globalThis ? { directFrom: 100_000, cacheFrom: 100_000 } : { directFrom: 0, cacheFrom: 0 };
}
