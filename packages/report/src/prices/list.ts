// This file loads the bundled price list, which takes longer than Node takes to start. Import it only with `import()`.
import { calcPrice, findProvider, type PriceOptions } from "@pydantic/genai-prices";
import type { Tier } from "@reprise/apis/transcript";
import type { Rates } from "./rates.ts";

/**
 * Models whose weights are not published. Only their makers can run them, so a host that the list does not know must
 * be a gateway to the maker. Any other model may run on that host itself, at a price that nobody can guess.
 */
const ONLY_FROM_ITS_MAKER = /^(claude|gemini|gpt-(?!oss)|o\d|grok-(?![12]))/i;

/** Fast mode costs twice the standard for these, which the list does not say. */
const TWICE_WHEN_FAST = /^claude-opus-(4-8|5|5-5)$/;

function lookUp(model: string, options: PriceOptions, tier: Tier | undefined): Rates | undefined {
  const priceContext: PriceOptions["priceContext"] =
    tier && (tier === "batch" ? { processing: tier } : { service_tier: tier });
  const found = calcPrice({}, model, options);
  // Some models are priced by the second or the page.
  if (!found || (found.model_price.input_mtok === undefined && Object.keys(found.model_price).length > 0)) {
    return undefined;
  }
  const prices = found.model_price;
  if (!tier) return { prices, factor: 1 };
  // The list gives the standard prices for a tier that it does not know.
  const ofTier = calcPrice({}, model, { ...options, priceContext })!.model_price;
  if (ofTier.input_mtok !== prices.input_mtok) return { prices: ofTier, factor: 1 };
  return tier === "fast" && TWICE_WHEN_FAST.test(found.model.id) ? { prices, factor: 2 } : undefined;
}

/** The list prices of a model at `upstream`, at a time in milliseconds since 1970. */
export function listedRates(model: string, upstream: string | undefined, time: number, tier?: Tier): Rates | undefined {
  const timestamp = new Date(time);
  const provider = upstream === undefined ? undefined : findProvider({ providerApiUrl: upstream });
  if (provider) return lookUp(model, { providerId: provider.id, timestamp }, tier);
  // Gateways put the maker in front, as in `anthropic/claude-sonnet-4.5`.
  const name = model.slice(model.lastIndexOf("/") + 1);
  return ONLY_FROM_ITS_MAKER.test(name) ? lookUp(name, { timestamp }, tier) : undefined;
}
