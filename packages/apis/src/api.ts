import type { Usage } from "@reprise/usage-shape";
import type { CredentialRules } from "./credentials.ts";
import type { JsonObject } from "./json.ts";
import type { ApiName } from "./prompt-cache/index.ts";
import type { Provider } from "./providers/provider.ts";
import type { StreamAgain } from "./stream-again.ts";
import type { Transcript } from "./transcript.ts";

/** `"closing"`: the model has finished, but its usage may follow. `"done"` and `"failed"`: nothing follows. */
export type StreamState = "open" | "closing" | "done" | "failed";

/** Adds a stream's events up to the answer that the same call would have had without a stream. */
export interface Assembler {
  readonly state: StreamState;
  /** Whether the stream has stated usage that covers all of its output. Usage at its start does not. */
  readonly hasFinalUsage: boolean;
  add(data: string): void;
  response(): JsonObject;
}

/** The model's part of a conversation. */
export interface Reply {
  /** What a next request holds of it. */
  items: unknown[];
  /** Whether the agent has to act on it, as on a tool call. */
  needsAgent: boolean;
  /** The id of its first tool call. */
  callId: string;
  text: string;
}

/** How an API's requests are read and written. A `path` is the request's own, without its query. */
export interface RequestRules {
  /** Matches a model call's path below the base URL, in lower case and without a leading `/v1`. */
  readonly route: RegExp;
  /** Matches the routes, written likewise, that are no model call of this API and yet are paid for. */
  readonly paidRoute: RegExp;
  /** The request's field that holds the conversation. */
  readonly conversationField: string;
  /** Where credentials stand in a request, and in an answer that echoes it. */
  readonly credentials: CredentialRules;
  /** The model that a request asks for. */
  modelOf(request: JsonObject, path?: string): string | undefined;
  wantsStream(request: JsonObject, path: string): boolean;
  /** For an API that names the model in the path: the path that asks for this one, unless the path names none. */
  pathForModel?(path: string, model: string): string | undefined;
  /** Whether the stream that this query asks for is one JSON array, and not server-sent events. */
  streamsAsArray?(query: string): boolean;
  userMessage(text: string): object;
  isByUser(item: JsonObject): boolean;
  /** The conversation as a list, where the field may also hold something else. */
  itemsOf?(request: JsonObject): unknown;
  /** `"before"`: the provider holds what precedes the request's items. `"all"`: it adds each call's items to that. */
  heldByProvider?(request: JsonObject): "before" | "all" | undefined;
  /** The id of the answer that this request continues, where the provider holds the conversation up to it. */
  continuedAnswerId?(request: JsonObject): string | undefined;
  /** For an API whose streams state usage only on request: the fields that ask, unless the request does. */
  askForUsage?(request: JsonObject): JsonObject | undefined;
}

/** How an API's answers are read and written. */
export interface AnswerRules {
  answerId(response: JsonObject): string | undefined;
  /** The model that says it answered. */
  answeredBy(response: JsonObject): string | undefined;
  /** The field in which an answer states its usage. */
  readonly usageField: string;
  usage(response: JsonObject): Usage | undefined;
  /** What the model wrote, without what the answer only echoes of the request. */
  outputOf(response: JsonObject): unknown;
  /** `"finished"` is also an answer that was accepted to be written later. Undefined if the answer does not say. */
  endingOf(response: JsonObject): "finished" | "failed" | undefined;
  assembler(): Assembler;
  readonly streamAgain: StreamAgain;
  /** Whether this event is there only because of `askForUsage`. */
  isUsageEvent?(data: JsonObject): boolean;
  /** Undefined where the answer holds no finished reply. */
  replyOf(response: JsonObject, request: JsonObject): Reply | undefined;
}

/** All that Reprise knows about one model API, apart from the rules of its prompt cache. */
export interface Api<ProviderName extends string = string> extends RequestRules, AnswerRules {
  readonly name: ApiName;
  readonly provider: Provider<ProviderName>;
  readonly transcript: Transcript;
}
