import { readFile } from "node:fs/promises";
import { isObject } from "@reprise/apis/json";

/** What one model costs, in US dollars for a million tokens. */
export interface ModelPrices {
  input: number;
  output: number;
  /** Default: the price of `input`. */
  cacheRead?: number;
  /** Default: the price of `input`. */
  cacheWrite?: number;
  /** For cache writes that last an hour. Default: twice the price of `input`. */
  cacheWriteHour?: number;
  /** In dollars for one search that the provider runs. Default: 0.01. */
  webSearch?: number;
}

/** Prices by the model's name. A name such as `gpt-5 (priority)` gives those of one tier. */
export type Prices = Readonly<Record<string, ModelPrices>>;

/** A prices file that cannot be read, or does not hold prices. */
export class PricesError extends Error {
  override readonly name = "PricesError";
}

const REQUIRED: readonly string[] = ["input", "output"];
const KNOWN = [...REQUIRED, "cacheRead", "cacheWrite", "cacheWriteHour", "webSearch"];

/** A prices file that holds only `name`, with made-up figures. */
export function pricesLine(name: string): string {
  return `{ ${JSON.stringify(name)}: { "input": 5, "output": 25, "cacheRead": 0.5, "cacheWrite": 6.25 } }`;
}

/** What is wrong with a value that should be {@link Prices}, if anything. */
export function faultOf(prices: unknown): string | undefined {
  if (!isObject(prices)) return `expected an object such as ${pricesLine("MODEL")}`;
  for (const [name, fields] of Object.entries(prices)) {
    const model = JSON.stringify(name);
    if (!isObject(fields)) return `expected ${model} to hold a model's prices, as in ${pricesLine("MODEL")}`;
    for (const [field, price] of Object.entries(fields)) {
      if (!KNOWN.includes(field)) return `${model} has "${field}", which is none of ${KNOWN.join(", ")}`;
      if (price !== undefined && !(typeof price === "number" && price >= 0 && price < Infinity)) {
        return `expected "${field}" of ${model} to be a number of dollars, got ${JSON.stringify(price)}`;
      }
    }
    const missing = REQUIRED.find((field) => fields[field] === undefined);
    if (missing) return `${model} has no "${missing}" price`;
  }
  return undefined;
}

/**
 * Reads a JSON file of prices. Throws a {@link PricesError} that says what is wrong with it.
 *
 * @example
 * const reporter = await createReporter({ prices: await readPrices("prices.json") });
 */
export async function readPrices(path: string): Promise<Prices> {
  let prices: unknown;
  try {
    prices = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)));
  } catch (cause) {
    throw new PricesError(`Could not read ${path} as JSON in UTF-8: ${(cause as Error).message}.`, { cause });
  }
  const fault = faultOf(prices);
  if (fault) throw new PricesError(`${path}: ${fault}.`);
  return prices as Prices;
}
