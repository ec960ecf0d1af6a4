import type { BodyCache } from "@reprise/body-cache";

/** How one attempt was sent. It holds no header and nothing of the body's content. */
export interface RequestReport {
  /** The path as the SDK has it, such as `/chat/completions`, without its query. */
  path: string;
  /**
   * - `"bytes"`: cached bytes went to the socket.
   * - `"string"`: `fetch` got a string, and the cache had made the body.
   * - `"stock"`: the SDK did everything itself.
   */
  sent: "bytes" | "string" | "stock";
  /** Why it was not `"bytes"`. */
  reason?: string;
  /** The size of the body that was sent: 0 for none, and for a form or a stream. */
  byteLength: number;
  /** How many of these bytes did not have to be serialized. */
  reusedBytes: number;
}

export interface AdapterOptions {
  /** Default: one cache for the process. */
  cache?: BodyCache | undefined;
  /** Keeps this client's entries apart from all others in the cache, and names them for `cache.drop`. */
  session?: string | undefined;
  /** Called once for each attempt, as it is sent. What it throws is ignored. */
  onRequest?: ((report: RequestReport) => unknown) | undefined;
  /** Called for each attempt with the object that is about to be serialized. What it throws is ignored. */
  onBody?: ((path: string, body: Readonly<Record<string, unknown>>) => unknown) | undefined;
}

export function checkOptions({ cache, session, onRequest, onBody }: AdapterOptions): void {
  if (cache !== undefined && typeof cache?.tryEncode !== "function") {
    throw new TypeError("Expected cache to come from createBodyCache()");
  }
  for (const [name, value, type] of [
    ["session", session, "string"],
    ["onRequest", onRequest, "function"],
    ["onBody", onBody, "function"],
  ] as const) {
    if (value !== undefined && typeof value !== type) {
      throw new TypeError(`Expected ${name} to be a ${type}, got ${typeof value}`);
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
