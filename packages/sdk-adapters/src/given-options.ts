import type { AdapterOptions } from "./options.ts";

/** A copy without the options that are `undefined`. Spread over a class's or a provider's options, it hides none of them. */
export function givenOptions(options: AdapterOptions): AdapterOptions {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}
