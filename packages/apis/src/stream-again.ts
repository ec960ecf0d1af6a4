import type { JsonObject } from "./json.ts";

/** One server-sent event. An object is sent as JSON, and a string as it is. */
export interface StreamEvent {
  readonly event?: string;
  readonly data: object | string;
}

/**
 * Gives the events in which the provider would have streamed a whole answer to this request. Each text comes in one
 * delta. An answer that was cut short, or that ended in an error, gives a stream that ends in the same way.
 */
export type StreamAgain = (response: JsonObject, request: JsonObject) => Iterable<StreamEvent>;

/** The data of an event in the APIs that name each event after its `type`. */
export type TypedEvent = { readonly type: string } & JsonObject;
