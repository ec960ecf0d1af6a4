import type { Attempt } from "./attempt.ts";
import { STAND_IN } from "./tagged-init.ts";
import { MIN_COMPRESSED_BYTES } from "./compress/report.ts";
import { sendCompressed, type Post } from "./compress/send.ts";
import type { Fetch } from "./sdk.ts";
import type { Input } from "./send.ts";
import { transportFor } from "./transports/index.ts";

/** Reports and sends an attempt whose body Reprise has made, if `fetch` is the runtime's own. Else it gives nothing. */
export function sendWritten(
  fetch: Fetch,
  input: Input,
  init: RequestInit,
  attempt: Attempt,
): Promise<Response> | undefined {
  const written = attempt.writtenAs(init.body);
  const transport = transportFor(fetch);
  if (!written || !transport) return undefined;
  const obstacle = needsString(input, init) ?? transport.obstacle?.(init);
  if (obstacle) {
    attempt.report(init.body, obstacle);
    return fetch(input, init.body === STAND_IN ? { ...init, body: attempt.text() } : init);
  }
  const post: Post = (withHeaders, bytes, notCompressed) => {
    attempt.report(init.body, undefined, bytes === written ? notCompressed : bytes.byteLength);
    return transport.send((withBytes) => fetch(input, withBytes), withHeaders, bytes);
  };
  const store = written.byteLength >= MIN_COMPRESSED_BYTES && attempt.storeForGzip(init.body);
  return store ? sendCompressed(input as string | URL, init, written, store, post) : post(init, written);
}

/** Finds the requests in which `fetch` treats a string differently from bytes. */
export function needsString(input: Input, { method, headers }: RequestInit): string | undefined {
  if (method !== "POST" || !(typeof input === "string" || input instanceof URL)) return "not a plain POST";
  const given = headers instanceof Headers ? headers : new Headers(headers);
  if (!given.has("content-type")) return "content-type is left to fetch";
  return given.has("content-length") ? "content-length is set by the caller" : undefined;
}
