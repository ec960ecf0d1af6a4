import { count, createUsage, firstCount, sum, type Maybe, type Usage } from "./usage.ts";

interface InputDetails {
  cached_tokens?: Maybe<number>;
  cache_write_tokens?: Maybe<number>;
  cache_creation_tokens?: Maybe<number>;
  cache_creation_input_tokens?: Maybe<number>;
}

/** The `usage` of a Chat Completion or a Response. Gateways mix the names of the two, and add Anthropic's. */
export interface TotalsLike {
  prompt_tokens?: Maybe<number>;
  input_tokens?: Maybe<number>;
  completion_tokens?: Maybe<number>;
  output_tokens?: Maybe<number>;
  total_tokens?: Maybe<number>;
  prompt_tokens_details?: Maybe<InputDetails>;
  input_tokens_details?: Maybe<InputDetails>;
  completion_tokens_details?: Maybe<{ reasoning_tokens?: Maybe<number> }>;
  output_tokens_details?: Maybe<{ reasoning_tokens?: Maybe<number> }>;
  prompt_cache_hit_tokens?: Maybe<number>;
  num_cached_tokens?: Maybe<number>;
  cached_tokens?: Maybe<number>;
  cache_read_input_tokens?: Maybe<number>;
  cache_creation_input_tokens?: Maybe<number>;
  reasoning_tokens?: Maybe<number>;
}

function writtenIn(details: Maybe<InputDetails>): number | undefined {
  return firstCount(details?.cache_write_tokens, details?.cache_creation_tokens, details?.cache_creation_input_tokens);
}

/** Reads counts that come with a total. Some providers leave reasoning out of the output, but not out of the total. */
export function fromTotals(usage: Maybe<TotalsLike>): Usage | undefined {
  if (usage == null) return undefined;
  const output = firstCount(usage.completion_tokens, usage.output_tokens);
  const total = count(usage.total_tokens);
  const statedInput = firstCount(usage.prompt_tokens, usage.input_tokens);
  if ((statedInput ?? output ?? total) === undefined) return undefined;

  let input = statedInput ?? Math.max(0, (total ?? 0) - (output ?? 0));
  // Anthropic counts its cache beside the input. A gateway has done the same if these parts exceed the whole.
  const inCache = sum(usage.cache_read_input_tokens, usage.cache_creation_input_tokens) ?? 0;
  if (inCache > input) input += inCache;
  const { prompt_tokens_details: prompt, input_tokens_details: details } = usage;
  return createUsage(
    input,
    Math.max(output ?? 0, (total ?? 0) - input),
    firstCount(
      prompt?.cached_tokens,
      details?.cached_tokens,
      usage.prompt_cache_hit_tokens,
      usage.num_cached_tokens,
      usage.cached_tokens,
      usage.cache_read_input_tokens,
    ),
    firstCount(writtenIn(prompt), writtenIn(details), usage.cache_creation_input_tokens),
    firstCount(
      usage.completion_tokens_details?.reasoning_tokens,
      usage.output_tokens_details?.reasoning_tokens,
      usage.reasoning_tokens,
    ),
  );
}
