/**
 * From how many bytes on it pays to write a body that the cache doesn't know. Bun's own encoder and `fetch` are so fast
 * that it takes megabytes, unless the SDK slows the encoder down by watching it. Deno copies a small body either way.
 */
export function directFrom(isEncoderWatched: boolean): number {
  if ("Bun" in globalThis) return isEncoderWatched ? 200_000 : 4_000_000;
  return "Deno" in globalThis ? 100_000 : 0;
}
