export { adaptAnthropic } from "./anthropic.ts";
export { adaptClient } from "./any-client.ts";
export { directFetch } from "./last-hop.ts";
export { adaptOpenAI } from "./openai.ts";
export { defaultCache, type AdapterOptions, type RequestReport } from "./options.ts";
export type { SdkClient } from "./sdk.ts";
