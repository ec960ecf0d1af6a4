export { adaptAiSdk } from "./ai-sdk.ts";
export type { AiSdkModel, AiSdkProvider } from "./ai-sdk/model.ts";
export { adaptAnthropic } from "./anthropic.ts";
export { adaptClient, type Adaptable } from "./any-client.ts";
export { directFetch, installDirectFetch } from "./direct-fetch.ts";
export { adaptOpenAI } from "./openai.ts";
export { defaultCache, type AdapterOptions, type RequestReport } from "./options.ts";
export { postJson, type PostJsonInit } from "./post-json.ts";
export type { SdkClass, SdkClient } from "./sdk.ts";
