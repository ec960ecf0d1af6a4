import { APIS } from "@reprise/apis";
import type { Bill, Tier } from "@reprise/apis/transcript";
import type { CallRecord, Turn } from "@reprise/server";
import { label } from "../format.ts";
import { modelOf, NO_MODEL } from "../recorded.ts";
import { faultOf, type Prices, pricesLine } from "./file.ts";
import type { listedRates } from "./list.ts";
import {
  addSpending,
  asListed,
  noSpending,
  perToken,
  priceOf,
  type Rates,
  type Spending,
  spendingOn,
  totalOf,
} from "./rates.ts";

/** A cost in US dollars, or why it is not known, in sentences for the user. */
export type Cost = { readonly dollars: number } | { readonly dollars: null; readonly reason: string };

/** Options of {@link createPricer}. */
export interface PricerOptions {
  /** These are trusted above the bundled list, and below a cost that an answer states. */
  prices?: Prices;
}

/** Tells what single turns and calls cost. It keeps nothing of them. */
export interface Pricer {
  costOf(turnOrCall: Turn | CallRecord): Cost;
}

/** A cost with what a report needs to explain it. */
export interface Priced {
  readonly cost: Cost;
  readonly spending?: Spending;
  /** The dollars for one token of the prompt, where the model's prices are known. */
  readonly promptPrices?: { readonly uncached: number; readonly cacheRead: number; readonly cacheWrite: number };
}

export const UNMETERED = "An answer did not state all of its usage, so its cost is not known.";
const FREE: Priced = { cost: { dollars: 0 } };

/** List prices change only on the hour or the half hour. */
const PRICE_PERIOD_MS = 30 * 60_000;
const MAX_REMEMBERED = 10_000;

function unknown(name: string, what: string): Priced {
  const shown = label(name, 200);
  const reason = `${shown} has no known ${what}. Pass --prices a file like this, in dollars for a million tokens: ${pricesLine(shown)}`;
  return { cost: { dollars: null, reason } };
}

/** Finds each call's prices, and applies them. */
export class PriceBook implements Pricer {
  readonly #own: Prices;
  readonly #listedRates: typeof listedRates;
  readonly #remembered = new Map<string, Rates | undefined>();

  constructor(own: Prices, listed: typeof listedRates) {
    this.#own = own;
    this.#listedRates = listed;
  }

  costOf(recorded: Turn | CallRecord): Cost {
    return ("failed" in recorded ? this.call(recorded) : this.turn(recorded)).cost;
  }

  turn(turn: Turn): Priced {
    if (turn.replayed) return FREE;
    const api = APIS[turn.api];
    const asked = modelOf(turn);
    const priced: Priced =
      turn.usage && !turn.unmetered
        ? this.#bill(
            api.transcript.billOf(turn.response, turn.usage),
            api.answeredBy(turn.response) || asked,
            asked,
            turn,
          )
        : { cost: { dollars: null, reason: UNMETERED } };
    const stated = api.transcript.statedCostOf(turn.response);
    // Gateways fill the whole of `usage` with zeros when they don't know it.
    if (stated === undefined || (stated === 0 && !turn.usage)) return priced;
    return { ...priced, cost: { dollars: stated }, spending: { ...noSpending(), stated } };
  }

  call(call: CallRecord): Priced {
    if (call.unmetered) {
      const reason = `A call to ${label(call.path, 80)} is paid for but stated no usage, so its cost is not known.`;
      return { cost: { dollars: null, reason } };
    }
    const model = call.model ?? NO_MODEL;
    return call.usage ? this.#bill({ items: [{ usage: call.usage }] }, model, model, call) : FREE;
  }

  #bill(bill: Bill, answered: string, asked: string, call: Turn | CallRecord): Priced {
    const spending = noSpending();
    let main: { rates: Rates; inputTokens: number } | undefined;
    let written = 0;
    for (const item of bill.items) {
      const { model = answered, usage } = item;
      const found = this.#rates(model, model === answered ? asked : model, bill.tier, call);
      if (!found) return unknown(bill.tier ? `${model} (${bill.tier})` : model, "price");
      const rates = { prices: found.prices, factor: found.factor * (bill.regionFactor ?? 1) };
      addSpending(spending, spendingOn(item, rates));
      written += usage.cacheWriteTokens ?? 0;
      if (!main || model === answered) main = { rates, inputTokens: usage.inputTokens };
    }

    const { rates, inputTokens } = main!;
    const searches = { web_searches_kcount: bill.webSearches, storage_searches_kcount: bill.fileSearches };
    for (const [name, count = 0] of Object.entries(searches)) {
      const fee = priceOf(rates, name, inputTokens);
      if (count > 0 && fee === undefined) return unknown(answered, "price for a search");
      spending.fees += (count * (fee ?? 0)) / 1000;
    }

    const price = perToken(rates, inputTokens);
    const uncached = price("input_mtok");
    const cacheWrite = written > 0 ? spending.cacheWrite / written : uncached;
    const promptPrices = { uncached, cacheRead: price("cache_read_mtok", uncached), cacheWrite };
    return { cost: { dollars: totalOf(spending) }, spending, promptPrices };
  }

  /** `model` is the one that answered, and `asked` the name that the request gave it. */
  #rates(model: string, asked: string, tier: Tier | undefined, call: Turn | CallRecord): Rates | undefined {
    const time = call.startedAt - (call.startedAt % PRICE_PERIOD_MS);
    const key = JSON.stringify([model, asked, tier, call.upstream, time]);
    if (!this.#remembered.has(key)) {
      if (this.#remembered.size === MAX_REMEMBERED) this.#remembered.clear();
      // An answer often adds a date to the name. A wholly different name is another model, with another price.
      const names = model.startsWith(`${asked}-20`) ? [model, asked] : [model];
      const listed = (ofTier?: Tier): Rates | undefined =>
        names.map((name) => this.#listedRates(name, call.upstream, time, ofTier)).find(Boolean);
      this.#remembered.set(key, this.#choose([model, asked], tier, listed));
    }
    return this.#remembered.get(key);
  }

  #choose(names: string[], tier: Tier | undefined, listed: (tier?: Tier) => Rates | undefined): Rates | undefined {
    const own = (suffix: string): Rates | undefined => {
      const name = names.map((model) => model + suffix).find((key) => Object.hasOwn(this.#own, key));
      return name === undefined ? undefined : { prices: asListed(this.#own[name]!), factor: 1 };
    };
    const standard = own("");
    if (!tier) return standard ?? listed();
    const exact = own(` (${tier})`);
    if (exact || !standard) return exact ?? listed(tier);
    // The user gave the standard prices only. The list may know how this tier's relate to them.
    const [dearer, usual] = [listed(tier), listed()].map((rates) => rates && perToken(rates, 0)("input_mtok"));
    return dearer && usual ? { prices: standard.prices, factor: dearer / usual } : undefined;
  }
}

export async function openPriceBook({ prices = {} }: PricerOptions): Promise<PriceBook> {
  const fault = faultOf(prices);
  if (fault) throw new TypeError(`In prices: ${fault}`);
  return new PriceBook(prices, (await import("./list.ts")).listedRates);
}

/**
 * Loads the bundled price list, and gives a pricer for any number of sessions.
 *
 * @example
 * const pricer = await createPricer();
 * server.open({ onTurn: (turn) => console.log(pricer.costOf(turn).dollars) });
 */
export function createPricer(options: PricerOptions = {}): Promise<Pricer> {
  return openPriceBook(options);
}
