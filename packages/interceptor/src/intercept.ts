import { adaptClient, defaultCache, type AdapterOptions, type SdkClient } from "@reprise/sdk-adapters";
import { watch, type OnPrefixBreak } from "./watch.ts";

export interface InterceptOptions extends Omit<AdapterOptions, "onBody"> {
  /**
   * Called when a request edits what its conversation sent before, which ends the provider's prompt caching from there
   * on. Without it nothing is watched. Clients that share a cache share one history. What it throws is ignored.
   */
  onPrefixBreak?: OnPrefixBreak | undefined;
}

/**
 * Makes an OpenAI or Anthropic client serialize only what is new in each call, with the same bytes on the wire.
 * Returns the same client. A second call replaces the options.
 *
 * @example
 * const client = intercept(new OpenAI()); // or new Anthropic()
 */
export function intercept<Client extends SdkClient>(client: Client, options: InterceptOptions = {}): Client {
  const { onPrefixBreak, ...others } = options;
  if ("onBody" in others) throw new TypeError("Unknown option onBody");
  const onBody = onPrefixBreak === undefined ? undefined : watch(options.cache ?? defaultCache(), onPrefixBreak);
  return adaptClient(client, { ...others, onBody });
}
