import { adapt } from "./adapt.ts";
import type { AdapterOptions } from "./options.ts";
import type { SdkClass, SdkClient } from "./sdk.ts";
import { anthropic } from "./sdks/anthropic.ts";

/**
 * Puts a body cache into a client of `@anthropic-ai/sdk` or of its Bedrock, Vertex or Foundry packages, or into every
 * client of such a class. It returns what it was given. A second call replaces the options.
 *
 * @example
 * const client = adaptAnthropic(new Anthropic());
 */
export function adaptAnthropic<Client extends SdkClient | SdkClass>(
  client: Client,
  options: AdapterOptions = {},
): Client {
  return adapt([anthropic], client, options);
}
