import type { SessionOptions } from "@reprise/server";
import type { Plan } from "../destinations/choose.ts";
import type { Env } from "../destinations/settings.ts";

/** Where every session's calls go. */
export interface Upstreams {
  readonly options: Pick<SessionOptions, "upstream" | "via">;
  /** Each alias that holds its provider's base URL, with that provider's own variable. */
  readonly aliases: readonly [alias: string, variable: string][];
}

/** Lends each provider's key, where the environment has one. */
export function upstreamsOf(plan: Plan, env: Env): Upstreams {
  const via = { ...plan.via };
  const aliases: [string, string][] = [];
  const upstream: NonNullable<SessionOptions["upstream"]> = {};
  for (const { provider, baseURL } of plan.destinations) {
    upstream[provider.name] = { baseURL, apiKey: env[provider.keyVariable]?.trim() || undefined };
    // Through `via` no key is lent, so an alias for the same URL leads to the provider's own route.
    for (const alias of provider.aliases.filter((name) => via[name] === baseURL)) {
      aliases.push([alias, provider.baseUrlVariable]);
      delete via[alias];
    }
  }
  return { options: { upstream, via }, aliases };
}
