import { sendCompressed } from "./native.ts";
import { STAND_IN, type Attempt } from "./attempt.ts";
import type { Post } from "./compress/send.ts";
import type { Fetch } from "./sdk.ts";
import { transportFor } from "./transports/index.ts";

export type Input = Parameters<Fetch>[0];

export const CUSTOM_FETCH = "fetch is not the runtime's own";

/** Reports an attempt and sends it: as bytes if Reprise made this body and `fetch` can take them, or else as it is. */
export function send(fetch: Fetch, input: Input, init: RequestInit, attempt: Attempt): Promise<Response> {
  const written = attempt.writtenAs(init.body);
  const transport = transportFor(fetch);
  const obstacle = written && (transport ? (needsString(input, init) ?? transport.obstacle?.(init)) : CUSTOM_FETCH);
  if (!written || !transport || obstacle) {
    attempt.report(init.body, obstacle);
    return fetch(input, init.body === STAND_IN ? { ...init, body: attempt.text() } : init);
  }
  const post: Post = (withHeaders, bytes, notCompressed) => {
    attempt.report(init.body, undefined, bytes === written ? notCompressed : bytes.byteLength);
    return transport.send((withBytes) => fetch(input, withBytes), withHeaders, bytes);
  };
  const store = attempt.storeForGzip(init.body);
  return store ? sendCompressed(input as string | URL, init, written, store, post) : post(init, written);
}

/** Finds the requests in which `fetch` treats a string differently from bytes. */
export function needsString(input: Input, { method, headers }: RequestInit): string | undefined {
  if (method !== "POST" || !(typeof input === "string" || input instanceof URL)) return "not a plain POST";
  const given = headers instanceof Headers ? headers : new Headers(headers);
  if (!given.has("content-type")) return "content-type is left to fetch";
  return given.has("content-length") ? "content-length is set by the caller" : undefined;
}
