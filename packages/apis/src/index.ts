import { anthropic } from "./anthropic/index.ts";
import type { Api } from "./api.ts";
import { chat } from "./chat/index.ts";
import { gemini } from "./gemini/index.ts";
import type { ApiName } from "./prompt-cache/index.ts";
import type { Provider } from "./providers/provider.ts";
import { responses } from "./responses/index.ts";

export { KNOWN_AGENTS, type KnownAgent } from "./agents.ts";
export type { AnswerRules, Api, Assembler, Reply, RequestRules, StreamState } from "./api.ts";
export { bodyWithoutCredentials, fieldWithoutCredentials, REDACTED, withoutCredentials } from "./credentials.ts";
export { statesError } from "./failure.ts";
export { gistOf } from "./gist.ts";
export type { JsonObject } from "./json.ts";
export { declaresOtherModel, withoutOtherModels } from "./one-model.ts";
export { saysOverflow } from "./overflow.ts";
export type { ApiName } from "./prompt-cache/index.ts";
export type { ApiError, Provider, SettingsReader } from "./providers/provider.ts";
export type { StreamAgain, StreamEvent } from "./stream-again.ts";

/** Every API, by its name. The compiler checks that these are the APIs whose prompt caches are known. */
export const APIS = { chat, responses, anthropic, gemini } satisfies Record<ApiName, Api>;

/** The name of a provider, as in the server's `upstream` option. */
export type ProviderName = (typeof APIS)[ApiName]["provider"]["name"];

/** The providers of those APIs. */
export const PROVIDERS: readonly Provider<ProviderName>[] = [
  ...new Set(Object.values(APIS).map((api) => api.provider)),
];

/** Whether a value, such as one that was read from a file, names an API. */
export function isApiName(name: unknown): name is ApiName {
  return typeof name === "string" && Object.hasOwn(APIS, name);
}
