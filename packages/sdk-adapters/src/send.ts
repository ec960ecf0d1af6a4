import { STAND_IN, type Attempt } from "./attempt.ts";
import type { Fetch } from "./sdk.ts";
import { transportFor } from "./transports/index.ts";

export type Input = Parameters<Fetch>[0];

export const CUSTOM_FETCH = "fetch is not the runtime's own";

/** Reports an attempt and sends it: as bytes if Reprise made this body and `fetch` can take them, or else as it is. */
export function send(fetch: Fetch, input: Input, init: RequestInit, attempt: Attempt): Promise<Response> {
  const written = attempt.writtenAs(init.body);
  const transport = transportFor(fetch);
  const obstacle = written && (transport ? (needsString(input, init) ?? transport.obstacle?.(init)) : CUSTOM_FETCH);
  attempt.report(init.body, obstacle);
  if (written && transport && !obstacle) return transport.send((withBytes) => fetch(input, withBytes), init, written);
  return fetch(input, init.body === STAND_IN ? { ...init, body: attempt.text() } : init);
}

/** Finds the requests in which `fetch` treats a string differently from bytes. */
export function needsString(input: Input, { method, headers }: RequestInit): string | undefined {
  if (method !== "POST" || !(typeof input === "string" || input instanceof URL)) return "not a plain POST";
  const given = headers instanceof Headers ? headers : new Headers(headers);
  if (!given.has("content-type")) return "content-type is left to fetch";
  return given.has("content-length") ? "content-length is set by the caller" : undefined;
}
