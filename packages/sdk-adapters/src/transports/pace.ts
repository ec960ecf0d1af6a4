import type { List } from "@reprise/body-cache/internal";

/** Where Reprise beats a runtime whose own encoder and `fetch` are fast. Sizes are in bytes. */
export interface Pace {
  /** Nothing gains on a smaller body, unless `beatsReplacer` says so. */
  readonly gainsFrom: number;
  /** Any body of this size is written faster than the runtime serializes it. */
  readonly writesFrom: number;
  /** Whether a list is written faster than the SDK serializes it with a replacer, whatever the body's size. */
  readonly beatsReplacer: (list: List) => boolean;
  /** The size from which such a list is compared with a cached one faster than the runtime serializes it. */
  readonly comparesFrom: (list: List) => number;
}

/** Bun takes less time than Reprise for each character and for each value, but has to find fresh memory for its string. */
export const bun: Pace = {
  gainsFrom: 200_000,
  writesFrom: 4_000_000,
  beatsReplacer: ({ size, count }) => count >= 64 + size / 4000,
  // Comparing a string that the caller has kept reads none of its characters.
  comparesFrom: ({ count, isKept }) => count * (isKept ? 150 : 4000),
};

/** Deno copies a small body either way. */
export const deno: Pace = { gainsFrom: 100_000, writesFrom: 0, beatsReplacer: () => false, comparesFrom: () => 0 };

/** Absent on Node, where Reprise gains on every body that is worth a look. */
export const pace: Pace | undefined = "Bun" in globalThis ? bun : "Deno" in globalThis ? deno : undefined;
