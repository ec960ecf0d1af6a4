import type { BodyCache } from "@reprise/body-cache";
import { withJsonBody } from "./json-request.ts";
import { lastHop } from "./last-hop.ts";
import { checkOptions, type AdapterOptions } from "./options.ts";

/** The options of `fetch` and of an adapter, in one object. Both have a `cache`: a string is for `fetch`. */
export type PostJsonInit = Omit<RequestInit, "body" | "cache"> &
  Omit<AdapterOptions, "cache"> & { cache?: BodyCache | Request["cache"] | undefined };

/**
 * Sends what `fetch(url, { method: "POST", body: JSON.stringify(body) })` would, as `application/json`, and serializes
 * only what is new. It calls the global `fetch`, so mocks and tracers see the request.
 *
 * @example
 * const response = await postJson(`${baseURL}/chat/completions`, { model, messages }, { headers: { authorization } });
 */
export async function postJson(url: string | URL, body: unknown, init: PostJsonInit = {}): Promise<Response> {
  if (typeof url !== "string" && !(url instanceof URL)) throw new TypeError("Expected the URL as a string or a URL");
  if ("body" in init) throw new TypeError("Expected the body as the second argument, not among the options");
  const { cache, session, onRequest, onBody, compress, method = "POST", headers, ...others } = init;
  const isForFetch = typeof cache === "string";
  const options = { cache: isForFetch ? undefined : cache, session, onRequest, onBody, compress };
  checkOptions(options);
  const hop = lastHop(globalThis.fetch);
  const forFetch = { method, headers: withContentType(headers), ...others, ...(isForFetch && { cache }) };
  return hop(url, withJsonBody({ hop, url: String(url), init: forFetch, body, account: String(url) }, options));
}

/** Headers that were given as a plain object stay one, since wrappers around `fetch` tend to spread them. */
function withContentType(given: RequestInit["headers"] = {}): NonNullable<RequestInit["headers"]> {
  if (!(Symbol.iterator in given)) {
    const hasType = Object.keys(given).some((name) => name.toLowerCase() === "content-type");
    return hasType ? given : { "content-type": "application/json", ...given };
  }
  const headers = new Headers(given);
  if (!headers.has("content-type")) headers.set("content-type", "application/json");
  return headers;
}
