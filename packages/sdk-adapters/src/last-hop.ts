import { ATTEMPT, type Attempt } from "./attempt.ts";
import type { Fetch } from "./sdk.ts";
import { transportFor } from "./transports/index.ts";

type Input = Parameters<Fetch>[0];

/** An attempt that is inside a caller's `fetch`, which may hand it on to `directFetch`. */
interface Wrapped {
  readonly attempt: Attempt;
  readonly wrapper: Fetch;
  readonly body: string;
  reported: boolean;
}

const CUSTOM_FETCH = "fetch is not the runtime's own";

const fetchAtLoad: Fetch = globalThis.fetch;
const hops = new WeakSet<Fetch>();
const wrapped = new Set<Wrapped>();
/** Whether a wrapper's last attempt reached `directFetch`. */
const endsInDirectFetch = new WeakMap<Fetch, boolean>();

/** A client's `fetch`, with the step in front of it that reports an attempt and swaps its bytes in. */
export function lastHop(fetch: Fetch): Fetch {
  if (hops.has(fetch)) return fetch;
  const hop: Fetch = (input, tagged?: RequestInit & { [ATTEMPT]?: Attempt }) => {
    const attempt = tagged?.[ATTEMPT];
    if (!attempt) return fetch(input, tagged);
    const { [ATTEMPT]: _, ...init } = tagged;
    if (transportFor(fetch) || typeof init.body !== "string") return send(fetch, input, init, attempt, false);
    return sendThroughWrapper(input, init, { attempt, wrapper: fetch, body: init.body, reported: false });
  };
  hops.add(hop);
  return hop;
}

/**
 * For a wrapper to call in place of `fetch`: the wrapper sees the string, and the socket still gets cached bytes. It
 * calls the `fetch` that was global when Reprise loaded, and any other request passes through unchanged.
 *
 * @example
 * const client = intercept(new OpenAI({ fetch: (url, init) => traced(url, () => directFetch(url, init)) }));
 */
export function directFetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  for (const call of wrapped) {
    if (call.body !== init?.body) continue;
    wrapped.delete(call);
    endsInDirectFetch.set(call.wrapper, true);
    const { reported } = call;
    call.reported = true;
    return send(fetchAtLoad, input, init, call.attempt, reported);
  }
  return fetchAtLoad(input, init);
}

async function sendThroughWrapper(input: Input, init: RequestInit, call: Wrapped): Promise<Response> {
  const { attempt, wrapper, body } = call;
  const report = (): void => {
    if (!call.reported) attempt.report(body, CUSTOM_FETCH);
    call.reported = true;
  };
  wrapped.add(call);
  try {
    // Only a report that `directFetch` could still change is held back, at the longest until the answer comes.
    if (!attempt.encodedAs(body) || endsInDirectFetch.get(wrapper) === false) report();
    return await wrapper(input, init);
  } finally {
    if (wrapped.delete(call)) endsInDirectFetch.set(wrapper, false);
    report();
  }
}

function send(fetch: Fetch, input: Input, init: RequestInit, attempt: Attempt, reported: boolean): Promise<Response> {
  const encoded = attempt.encodedAs(init.body);
  const transport = transportFor(fetch);
  const obstacle = encoded && (transport ? (needsString(input, init) ?? transport.obstacle?.(init)) : CUSTOM_FETCH);
  if (!reported) attempt.report(init.body, obstacle);
  return fetch(input, encoded && transport && !obstacle ? transport.withBytes(init, encoded) : init);
}

/** Finds the requests in which `fetch` treats a string differently from bytes. */
function needsString(input: Input, { method, headers }: RequestInit): string | undefined {
  if (method !== "POST" || !(typeof input === "string" || input instanceof URL)) return "not a plain POST";
  const given = headers instanceof Headers ? headers : new Headers(headers);
  if (!given.has("content-type")) return "content-type is left to fetch";
  return given.has("content-length") ? "content-length is set by the caller" : undefined;
}
