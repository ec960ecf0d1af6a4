import type { ModelPrice } from "@pydantic/genai-prices";
import type { BillItem } from "@reprise/apis/transcript";
import type { ModelPrices } from "./file.ts";

/** One model's prices, under the names that the bundled list gives them, and what to multiply those of tokens by. */
export interface Rates {
  readonly prices: ModelPrice;
  readonly factor: number;
}

/** What was paid for what, in US dollars. */
export interface Spending {
  /** Input that was neither read from the cache nor written to it. */
  uncached: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
  /** Fees for each request, and for tools that the provider runs. */
  fees: number;
  /** Costs that answers stated as one sum. */
  stated: number;
}

export function noSpending(): Spending {
  return { uncached: 0, cacheRead: 0, cacheWrite: 0, output: 0, fees: 0, stated: 0 };
}

export function addSpending(total: Spending, more: Spending): void {
  for (const key of Object.keys(total) as (keyof Spending)[]) total[key] += more[key];
}

export function totalOf({ uncached, cacheRead, cacheWrite, output, fees, stated }: Spending): number {
  return uncached + cacheRead + cacheWrite + output + fees + stated;
}

/** A user's prices under the list's names. */
export function asListed({ input, output, cacheRead, cacheWrite, cacheWriteHour, webSearch }: ModelPrices): ModelPrice {
  return {
    input_mtok: input,
    output_mtok: output,
    cache_read_mtok: cacheRead,
    cache_write_mtok: cacheWrite,
    cache_write_1h_mtok: cacheWriteHour ?? 2 * input,
    web_searches_kcount: 1000 * (webSearch ?? 0.01),
    storage_searches_kcount: 2.5,
  };
}

/** One price. Some models charge more for every token of a call once its prompt is long. */
export function priceOf({ prices }: Rates, name: string, inputTokens: number): number | undefined {
  const price = prices[name];
  if (typeof price !== "object") return price;
  return price.tiers.findLast(({ start }) => inputTokens > start)?.price ?? price.base;
}

/** The dollars for one token of each kind, in a call with so much input. */
export function perToken(rates: Rates, inputTokens: number): (name: string, fallback?: number) => number {
  return (name, fallback = 0) => {
    const price = priceOf(rates, name, inputTokens);
    return price === undefined ? fallback : (price * rates.factor) / 1e6;
  };
}

/**
 * What an item's tokens cost. The list's own calculator gives the same total, but it does not say what each kind of
 * token cost, and it takes longer than all the rest that a report does for a turn.
 */
export function spendingOn(item: BillItem, rates: Rates): Spending {
  const { inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens = 0, reasoningTokens } = item.usage;
  const price = perToken(rates, inputTokens);
  /** The cost of `tokens`, of which some have other prices. Providers may state a part that exceeds its whole. */
  const cost = (tokens: number, usual: number, ...parts: [name: string, tokens: number | undefined][]): number => {
    let sum = 0;
    for (const [name, stated = 0] of parts) {
      const part = Math.min(Math.max(stated, 0), tokens);
      sum += part * price(name, usual);
      tokens -= part;
    }
    return sum + tokens * usual;
  };

  const read = Math.min(cachedInputTokens, inputTokens);
  const written = Math.min(cacheWriteTokens, inputTokens - read);
  const input = price("input_mtok");
  const uncachedAudio = (item.inputAudioTokens ?? 0) - (item.cachedAudioTokens ?? 0);
  return {
    uncached: cost(inputTokens - read - written, input, ["input_audio_mtok", uncachedAudio]),
    cacheRead: cost(read, price("cache_read_mtok", input), ["cache_audio_read_mtok", item.cachedAudioTokens]),
    cacheWrite: cost(written, price("cache_write_mtok", input), ["cache_write_1h_mtok", item.hourWriteTokens]),
    output: cost(
      outputTokens,
      price("output_mtok"),
      ["output_audio_mtok", item.outputAudioTokens],
      ["output_image_mtok", item.outputImageTokens],
      ["output_reasoning_mtok", reasoningTokens],
    ),
    fees: (priceOf(rates, "requests_kcount", inputTokens) ?? 0) / 1000,
    stated: 0,
  };
}
