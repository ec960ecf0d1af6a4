/** The tokens of one model call, or of several, in no provider's shape. A detail that nobody stated is absent. */
export interface Usage {
  /** All of the prompt, cache reads and writes included. */
  inputTokens: number;
  /** All that was generated, reasoning included. */
  outputTokens: number;
  /** The part of the input that was read from the provider's cache. */
  cachedInputTokens?: number;
  /** The part of the input that was written to the provider's cache. */
  cacheWriteTokens?: number;
  /** The part of the output that was reasoning. */
  reasoningTokens?: number;
}

/** A field as providers send it: it may be missing or `null`. */
export type Maybe<T> = T | null | undefined;

/** A stated count, or `undefined` for anything that cannot be one: `null`, text, `NaN`, a negative number. */
export function count(value: unknown): number | undefined {
  return typeof value === "number" && value >= 0 && value < Infinity ? value : undefined;
}

/** A count that providers state under several names. A zero under one name only fills the place of a count under another. */
export function firstCount(...names: unknown[]): number | undefined {
  let found: number | undefined;
  for (const value of names) found ||= count(value) ?? found;
  return found;
}

/** The sum of those counts that are stated, or `undefined` if neither is. */
export function sum(a: unknown, b: unknown): number | undefined {
  const first = count(a);
  const second = count(b);
  return first === undefined ? second : first + (second ?? 0);
}

/** Absent details get no key, so that results compare and serialize as they read. */
export function createUsage(input = 0, output = 0, cached?: number, written?: number, reasoning?: number): Usage {
  const usage: Usage = { inputTokens: input, outputTokens: output };
  if (cached !== undefined) usage.cachedInputTokens = cached;
  if (written !== undefined) usage.cacheWriteTokens = written;
  if (reasoning !== undefined) usage.reasoningTokens = reasoning;
  return usage;
}

/**
 * Adds two usages. A detail is in the sum if either has it, and a missing usage adds nothing.
 *
 * @example
 * const total = turns.reduce((sum, turn) => addUsage(sum, turn.usage), { inputTokens: 0, outputTokens: 0 });
 */
export function addUsage(a: Maybe<Usage>, b: Maybe<Usage>): Usage {
  return createUsage(
    sum(a?.inputTokens, b?.inputTokens),
    sum(a?.outputTokens, b?.outputTokens),
    sum(a?.cachedInputTokens, b?.cachedInputTokens),
    sum(a?.cacheWriteTokens, b?.cacheWriteTokens),
    sum(a?.reasoningTokens, b?.reasoningTokens),
  );
}
