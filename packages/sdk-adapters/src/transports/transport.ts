import type { EncodedBody } from "@reprise/body-cache";
import type { Fetch } from "../sdk.ts";

/** One runtime's cheapest way from cached bytes to the socket. */
export interface Transport {
  /** Whether this is the runtime's own `fetch`, unwrapped, and behaves as `withBytes` needs. */
  owns(fetch: Fetch): boolean;
  /** Why this request needs its string, if it does. */
  obstacle?(init: RequestInit): string | undefined;
  /** An `init` that puts the same request on the wire. It must be passed to `fetch` at once. */
  withBytes(init: RequestInit, body: EncodedBody): RequestInit;
}

/** A wrapper can copy a function's name and properties, but not this. */
export function sourceOf(fetch: Fetch): string {
  return Function.prototype.toString.call(fetch);
}
