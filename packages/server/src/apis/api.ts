import type { Usage } from "@reprise/usage-shape";
import type { Refusal } from "../refusal.ts";
import type { ApiName, JsonObject } from "../turn.ts";

/** What the APIs below one base URL have in common. Routes are paths without their `/v1`. */
export interface Provider {
  readonly name: "openai" | "anthropic";
  /** What its SDK's base URL adds to the session's URL. */
  readonly mount: string;
  readonly baseUrlVariable: string;
  readonly keyVariable: string;
  /** Matches the method and route of whatever a lent key may buy. */
  readonly lendable: RegExp;
  readonly apis: readonly Api[];
  keyHeader(apiKey: string): [name: string, value: string];
  /** Whether the SDK would have put `/v1` between its base URL and a path that came with `count` of them. */
  needsVersion(route: string, count: number): boolean;
  errorBody(refusal: Refusal): object;
}

/** `"closing"`: the model has finished, but its usage may follow. `"done"` and `"failed"`: nothing follows. */
export type StreamState = "open" | "closing" | "done" | "failed";

/** Adds a stream's events up to the answer that the same call would have had without a stream. */
export interface Assembler {
  readonly state: StreamState;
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

/** One API's particulars. */
export interface Api {
  readonly name: ApiName;
  readonly route: RegExp;
  /** The request's field that holds the conversation. */
  readonly field: string;
  usage(response: JsonObject): Usage | undefined;
  assembler(): Assembler;
  /** For an API whose streams state usage only on request: the fields that ask, unless the request does. */
  askForUsage?(request: JsonObject): JsonObject | undefined;
  /** Whether this event is there only because of `askForUsage`. */
  isUsageEvent?(data: JsonObject): boolean;
  /** The conversation as a list, where the field may also hold something else. */
  itemsOf?(request: JsonObject): unknown;
  /** `"before"`: the provider holds what precedes the request's items. `"all"`: it adds each call's items to that. */
  heldByProvider?(request: JsonObject): "before" | "all" | undefined;
  /** Undefined where the answer holds no finished reply. */
  replyOf(response: JsonObject, request: JsonObject): Reply | undefined;
}
