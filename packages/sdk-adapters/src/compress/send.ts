import type { Store, WrittenBody } from "@reprise/body-cache/internal";
import { zlibOf } from "./deflate.ts";
import { gzip } from "./gzip.ts";

/** Reports an attempt and sends these bytes. `obstacle` says why they are not compressed. */
export type Post = (init: RequestInit, bytes: WrittenBody, obstacle?: string) => Promise<Response>;

/** What a server answers to a body that it cannot read. It has then run no model, and billed nothing. */
const REFUSALS = [400, 415, 422];
const REFUSED = "the origin has refused it";

/** Whether an origin takes compressed requests, once that is known. */
const accepts = new Map<string, boolean>();
const MAX_ORIGINS = 10_000;

/** Sends a body compressed, and again as it is if an origin that has never taken a compressed one turns it down. */
export async function sendCompressed(
  url: string | URL,
  init: RequestInit,
  body: WrittenBody,
  store: Store,
  post: Post,
): Promise<Response> {
  // `fetch` has an error of its own for a URL that is none.
  const origin = URL.canParse(url) ? new URL(url).origin : "";
  const headers = new Headers(init.headers);
  if (headers.has("content-encoding")) return post(init, body, "content-encoding is set by the caller");
  if (accepts.get(origin) === false) return post(init, body, REFUSED);
  if (!zlibOf()) return post(init, body, "the runtime has no zlib");

  headers.set("content-encoding", "gzip");
  const compressed = await gzip(body, store);
  const isProven = accepts.get(origin);
  if (isProven) body.release();
  const response = await post({ ...init, headers }, compressed);
  if (isProven) return response;
  // After a redirect, another status may be about a later GET, and the model may have run.
  const isRefused = response.redirected ? response.status === 415 : REFUSALS.includes(response.status);
  if (!isRefused || accepts.get(origin)) {
    if (response.ok) remember(origin, true);
    body.release();
    return response;
  }
  void response.body?.cancel().catch(() => {});
  const again = await post(init, body, REFUSED);
  if (again.ok) remember(origin, false);
  return again;
}

function remember(origin: string, doesAccept: boolean): void {
  if (accepts.size === MAX_ORIGINS) accepts.clear();
  accepts.set(origin, doesAccept);
}
