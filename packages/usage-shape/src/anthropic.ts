import { addUsage, count, createUsage, sum, type Maybe, type Usage } from "./usage.ts";

/** The `usage` of an Anthropic Message, as Reprise writes it. */
export interface AnthropicUsage {
  input_tokens: number;
  cache_creation_input_tokens: number | null;
  cache_read_input_tokens: number | null;
  output_tokens: number;
  output_tokens_details: { thinking_tokens: number } | null;
  cache_creation: null;
  inference_geo: null;
  server_tool_use: null;
  service_tier: null;
  speed: null;
}

interface Counts {
  input_tokens?: Maybe<number>;
  cache_creation_input_tokens?: Maybe<number>;
  cache_read_input_tokens?: Maybe<number>;
  output_tokens?: Maybe<number>;
  output_tokens_details?: Maybe<{ thinking_tokens?: Maybe<number> }>;
}

/** The `usage` of a Message or of a `message_delta` event, as Anthropic or a compatible provider sends it. */
export interface AnthropicUsageLike extends Counts {
  iterations?: Maybe<readonly (Counts & { type?: string; model?: Maybe<string> })[]>;
}

/**
 * Writes usage in Anthropic's shape, where `input_tokens` leaves out cache reads and writes, and an absent detail is
 * `null`.
 */
export function toAnthropicUsage(usage: Usage): AnthropicUsage;
export function toAnthropicUsage(usage: Maybe<Usage>): AnthropicUsage | null;
export function toAnthropicUsage(usage: Maybe<Usage>): AnthropicUsage | null {
  if (usage == null) return null;
  return {
    input_tokens: Math.max(0, usage.inputTokens - (usage.cachedInputTokens ?? 0) - (usage.cacheWriteTokens ?? 0)),
    cache_creation_input_tokens: usage.cacheWriteTokens ?? null,
    cache_read_input_tokens: usage.cachedInputTokens ?? null,
    output_tokens: usage.outputTokens,
    output_tokens_details: usage.reasoningTokens == null ? null : { thinking_tokens: usage.reasoningTokens },
    cache_creation: null,
    inference_geo: null,
    server_tool_use: null,
    service_tier: null,
    speed: null,
  };
}

/**
 * Reads the `usage` of a Message, with the billed iterations that its top-level counts leave out: compaction, advisors,
 * and attempts that were declined after they had begun to write. Gives `undefined` if it states no count.
 *
 * @example
 * fromAnthropicUsage({ input_tokens: 7, cache_read_input_tokens: 9000, output_tokens: 5 })?.inputTokens; // 9007
 */
export function fromAnthropicUsage(usage: Maybe<AnthropicUsageLike>): Usage | undefined {
  if (usage == null) return undefined;
  let total = fromCounts(usage);
  const iterations: NonNullable<typeof usage.iterations> = Array.isArray(usage.iterations) ? usage.iterations : [];
  const fallback = iterations.find((iteration) => iteration?.type === "fallback_message");
  for (const iteration of iterations) {
    const wasDeclined = fallback && iteration?.type === "message" && iteration.model !== fallback.model;
    const isLeftOut = wasDeclined
      ? iteration.output_tokens
      : iteration?.type === "compaction" || iteration?.type === "advisor_message";
    if (!isLeftOut) continue;
    const extra = fromCounts(iteration);
    if (extra) total = addUsage(total, extra);
  }
  return total;
}

function fromCounts(counts: Counts): Usage | undefined {
  const cached = count(counts.cache_read_input_tokens);
  const written = count(counts.cache_creation_input_tokens);
  const input = sum(counts.input_tokens, sum(cached, written));
  const output = count(counts.output_tokens);
  if ((input ?? output) === undefined) return undefined;
  return createUsage(input, output, cached, written, count(counts.output_tokens_details?.thinking_tokens));
}
