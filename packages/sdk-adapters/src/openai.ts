import { adapt } from "./adapt.ts";
import type { AdapterOptions } from "./options.ts";
import type { SdkClass, SdkClient } from "./sdk.ts";
import { openai } from "./sdks/openai.ts";

/**
 * Puts a body cache into a client of `openai`, `AzureOpenAI` included, or into every client of such a class. It returns
 * what it was given. A second call replaces the options.
 *
 * @example
 * const client = adaptOpenAI(new OpenAI());
 */
export function adaptOpenAI<Client extends SdkClient | SdkClass>(client: Client, options: AdapterOptions = {}): Client {
  return adapt([openai], client, options);
}
