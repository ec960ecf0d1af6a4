import { calcPrice } from "@pydantic/genai-prices";
import type { Entry } from "./ledger.ts";

/**
 * What a turn cost in US dollars, by the bundled list prices, or would have if `moreCached` further tokens had come
 * from the cache. `null` if it has no usage or its model has no known price.
 */
export function costOf({ usage, model, answeredBy, startedAt, hourWriteTokens }: Entry, moreCached = 0): number | null {
  if (!usage) return null;
  // The calculator refuses parts that exceed their whole, and some providers state such.
  const read = Math.min((usage.cachedInputTokens ?? 0) + moreCached, usage.inputTokens);
  const written = Math.min(Math.max((usage.cacheWriteTokens ?? 0) - moreCached, 0), usage.inputTokens - read);
  const tokens = {
    input_tokens: usage.inputTokens,
    output_tokens: usage.outputTokens,
    cache_read_tokens: read,
    cache_write_tokens: written,
    cache_write_1h_tokens: Math.min(Math.max(hourWriteTokens, 0), written),
  };
  // A deployment's alias has no price, but the model that answers for it does.
  for (const name of [answeredBy ?? model, model]) {
    const providerId = name.includes("/") ? "openrouter" : undefined;
    const price = calcPrice(tokens, name, { providerId, timestamp: new Date(startedAt) });
    if (price) return price.total_price;
  }
  return null;
}

/** The sum of the costs that are known, or `null` if none is. */
export function totalCost(items: readonly { cost: number | null }[]): number | null {
  return items.reduce<number | null>((sum, { cost }) => (cost === null ? sum : (sum ?? 0) + cost), null);
}
