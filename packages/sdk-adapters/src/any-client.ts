import { adapt } from "./adapt.ts";
import type { AdapterOptions } from "./options.ts";
import type { SdkClient } from "./sdk.ts";
import { anthropic } from "./sdks/anthropic.ts";
import { openai } from "./sdks/openai.ts";

/** `adaptOpenAI` or `adaptAnthropic`, whichever fits the client. */
export function adaptClient<Client extends SdkClient>(client: Client, options: AdapterOptions = {}): Client {
  return adapt([openai, anthropic], client, options);
}
