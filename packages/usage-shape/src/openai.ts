import { fromTotals, type TotalsLike } from "./totals.ts";
import type { Maybe, Usage } from "./usage.ts";

/** The `usage` of a Chat Completion, as Reprise writes it. */
export interface OpenAIUsage {
  completion_tokens: number;
  prompt_tokens: number;
  total_tokens: number;
  completion_tokens_details?: { reasoning_tokens: number };
  prompt_tokens_details?: { cached_tokens?: number; cache_write_tokens?: number };
}

/** The `usage` of a Chat Completion, as OpenAI or a compatible provider sends it. */
export type OpenAIUsageLike = TotalsLike;

/**
 * Writes usage in the shape of Chat Completions, and validates nothing. An absent detail is left out, a zero is kept.
 *
 * @example
 * toOpenAIUsage({ inputTokens: 100, outputTokens: 5 });
 * // { completion_tokens: 5, prompt_tokens: 100, total_tokens: 105 }
 */
export function toOpenAIUsage(usage: Usage): OpenAIUsage;
export function toOpenAIUsage(usage: Maybe<Usage>): OpenAIUsage | null;
export function toOpenAIUsage(usage: Maybe<Usage>): OpenAIUsage | null {
  if (usage == null) return null;
  const { inputTokens: prompt_tokens, outputTokens: completion_tokens, reasoningTokens: reasoning_tokens } = usage;
  const total_tokens = prompt_tokens + completion_tokens;
  const prompt_tokens_details = promptDetails(usage);

  // One literal for each shape: a key that is added later costs a second allocation.
  if (reasoning_tokens == null) {
    return prompt_tokens_details
      ? { completion_tokens, prompt_tokens, total_tokens, prompt_tokens_details }
      : { completion_tokens, prompt_tokens, total_tokens };
  }
  const completion_tokens_details = { reasoning_tokens };
  return prompt_tokens_details
    ? { completion_tokens, prompt_tokens, total_tokens, completion_tokens_details, prompt_tokens_details }
    : { completion_tokens, prompt_tokens, total_tokens, completion_tokens_details };
}

function promptDetails(usage: Usage): OpenAIUsage["prompt_tokens_details"] {
  const { cachedInputTokens: cached_tokens, cacheWriteTokens: cache_write_tokens } = usage;
  if (cached_tokens == null) return cache_write_tokens == null ? undefined : { cache_write_tokens };
  return cache_write_tokens == null ? { cached_tokens } : { cached_tokens, cache_write_tokens };
}

/** Reads the `usage` of a Chat Completion. Gives `undefined` if it states no count. */
export function fromOpenAIUsage(usage: Maybe<OpenAIUsageLike>): Usage | undefined {
  return fromTotals(usage);
}
