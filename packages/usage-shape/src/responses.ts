import { fromTotals, type TotalsLike } from "./totals.ts";
import type { Maybe, Usage } from "./usage.ts";

/** The `usage` of an OpenAI Response, as Reprise writes it. */
export interface ResponsesUsage {
  input_tokens: number;
  input_tokens_details: { cached_tokens: number; cache_write_tokens: number };
  output_tokens: number;
  output_tokens_details: { reasoning_tokens: number };
  total_tokens: number;
}

/** The `usage` of a Response, as OpenAI or a compatible provider sends it. */
export type ResponsesUsageLike = TotalsLike;

/** Writes usage in the shape of the Responses API, whose type demands a 0 for an absent detail. */
export function toResponsesUsage(usage: Usage): ResponsesUsage;
export function toResponsesUsage(usage: Maybe<Usage>): ResponsesUsage | null;
export function toResponsesUsage(usage: Maybe<Usage>): ResponsesUsage | null {
  if (usage == null) return null;
  return {
    input_tokens: usage.inputTokens,
    input_tokens_details: {
      cached_tokens: usage.cachedInputTokens ?? 0,
      cache_write_tokens: usage.cacheWriteTokens ?? 0,
    },
    output_tokens: usage.outputTokens,
    output_tokens_details: { reasoning_tokens: usage.reasoningTokens ?? 0 },
    total_tokens: usage.inputTokens + usage.outputTokens,
  };
}

/** Reads the `usage` of a Response. Gives `undefined` if it states no count. */
export function fromResponsesUsage(usage: Maybe<ResponsesUsageLike>): Usage | undefined {
  return fromTotals(usage);
}
