import type { WrittenBody } from "@reprise/body-cache/internal";
import type { Fetch } from "../sdk.ts";

/** One runtime's cheapest way from bytes to the socket. */
export interface Transport {
  /** Whether this is the runtime's own `fetch`, unwrapped, and behaves as `send` needs. */
  owns(fetch: Fetch): boolean;
  /** Whether its `fetch` sends a string as cheaply as bytes. */
  readonly takesStrings?: boolean;
  /** Why this request needs its string, if it does. */
  obstacle?(init: RequestInit): string | undefined;
  /**
   * Calls `fetch` with an `init` that puts the same request on the wire. It gives the body's borrowed buffers back only
   * where it can tell that nothing will read them again.
   */
  send(fetch: (init: RequestInit) => Promise<Response>, init: RequestInit, body: WrittenBody): Promise<Response>;
}

let toSource: (() => string) | undefined;

/**
 * A function's source. A wrapper can copy a function's name and properties, but not this. Sentry does patch
 * `Function.prototype.toString` to hide its wrappers, so that method is taken from a fresh context.
 */
export function sourceOf(fn: object): string {
  toSource ??= globalThis.process?.getBuiltinModule?.("node:vm").runInNewContext("Function.prototype.toString");
  return toSource ? toSource.call(fn) : Function.prototype.toString.call(fn);
}
