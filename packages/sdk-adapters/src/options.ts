import type { BodyCache } from "@reprise/body-cache";
import { insideOf, type Body } from "@reprise/body-cache/internal";
import type { BodyContext } from "./body-context.ts";
import { createBodyCache } from "./native.ts";

/** How one attempt was sent. It holds no header and nothing of the body's content. */
export interface RequestReport {
  /** The path as the SDK has it, such as `/chat/completions`, without its query. */
  path: string;
  /**
   * - `"bytes"`: Reprise made the body, and its bytes went to the socket.
   * - `"string"`: Reprise made the body, and `fetch` got it as a string.
   * - `"stock"`: the SDK did everything itself.
   */
  sent: "bytes" | "string" | "stock";
  /** Why it was not `"bytes"`, or not compressed although that was asked for. */
  reason?: string;
  /** The size of the body: 0 for none, and for a form or a stream. */
  byteLength: number;
  /** How many of these bytes came from the cache. */
  reusedBytes: number;
  /** The request's session, if it has one. */
  session?: string;
  /** The size of the body as it went to the socket: less than `byteLength` if it was compressed. */
  wireBytes: number;
}

export interface AdapterOptions {
  /** Default: `defaultCache()`. */
  cache?: BodyCache | undefined;
  /**
   * Keeps requests apart from those of other sessions in the cache, and names their entries for `cache.drop`. A function
   * is called once for each request, in the async context of its caller.
   */
  session?: string | (() => string | undefined) | undefined;
  /** Sends bodies of 32 KB or more as gzip, and deflates only what is new. Not every provider takes that. Default: false. */
  compress?: boolean | undefined;
  /** Called once for each attempt, as it is sent. What it throws is ignored. */
  onRequest?: ((report: RequestReport) => unknown) | undefined;
  /** Called for each attempt with the object that has just been serialized. What it throws is ignored. */
  onBody?: ((path: string, body: Body, context: BodyContext) => unknown) | undefined;
}

/** Bundlers give parts of one program their own copies of a library. All of them share this one cache, and its budget. */
const DEFAULT_CACHE: unique symbol = Symbol.for("@reprise/default-cache");

/**
 * The cache that a client uses when it is given none. There is one in a process.
 *
 * @example
 * const { sentBytes, reusedBytes } = defaultCache().stats();
 */
export function defaultCache(): BodyCache {
  return ((globalThis as { [DEFAULT_CACHE]?: BodyCache })[DEFAULT_CACHE] ??= createBodyCache());
}

const TYPES: Readonly<Record<string, readonly string[]>> = {
  cache: ["object"],
  session: ["string", "function"],
  compress: ["boolean"],
  onRequest: ["function"],
  onBody: ["function"],
};

export function checkOptions(options: AdapterOptions): void {
  if (typeof options !== "object" || options === null) throw new TypeError("Expected the options as an object");
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(TYPES, name)) throw new TypeError(`Unknown option ${name}`);
    if (value === undefined) continue;
    if (name === "cache" && !insideOf(value as BodyCache)) {
      throw new TypeError("Expected cache to come from createBodyCache()");
    }
    if (!TYPES[name]!.includes(typeof value)) {
      throw new TypeError(`Expected ${name} to be a ${TYPES[name]!.join(" or a ")}, got ${typeof value}`);
    }
  }
}

/** Runs a caller's callback. An SDK would take its error for a failed connection, and repeat the request. */
export function callQuietly(callback: () => unknown): void {
  try {
    const result = callback();
    if (typeof result === "object") Promise.resolve(result).catch(() => {});
  } catch {}
}
