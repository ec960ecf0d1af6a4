import type { JsonObject } from "./json.ts";

/** One server-sent event. An object is sent as JSON, and a string as it is. */
export interface StreamEvent {
  readonly event?: string;
  readonly data: object | string;
}

/** Gives the events in which the provider would have streamed a whole answer to this request. */
export type StreamAgain = (response: JsonObject, request: JsonObject) => Iterable<StreamEvent>;
