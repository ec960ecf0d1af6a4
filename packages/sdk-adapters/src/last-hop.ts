import { ATTEMPT, type Attempt, type TaggedInit } from "./attempt.ts";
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
/** The hop of each `fetch`. A hop is its own. */
const hops = new WeakMap<Fetch, Fetch>();
const wrapped = new Set<Wrapped>();
/** Whether a wrapper's last attempt reached `directFetch`. */
const endsInDirectFetch = new WeakMap<Fetch, boolean>();

/**
 * A client's `fetch`, with the step in front of it that reports an attempt and swaps its bytes in. It is a proxy, because
 * the SDKs read properties of a `fetch`.
 */
export function lastHop(fetch: Fetch): Fetch {
  let hop = hops.get(fetch);
  if (!hop) {
    hop = new Proxy(fetch, { apply: passOn });
    hops.set(fetch, hop).set(hop, hop);
  }
  return hop;
}

function passOn(fetch: Fetch, self: unknown, args: [Input, TaggedInit?]): Promise<Response> {
  const [input, tagged] = args;
  const attempt = tagged?.[ATTEMPT];
  if (!attempt) return fetch.apply(self, args);
  const { [ATTEMPT]: _, ...init } = tagged;
  if (transportFor(fetch) || typeof init.body !== "string") return send(fetch, input, init, attempt);
  return sendThroughWrapper(input, init, { attempt, wrapper: fetch, body: init.body, reported: false });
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
    // An attempt that has been reported as a string goes as one.
    if (call.reported) break;
    call.reported = true;
    return send(fetchAtLoad, input, init, call.attempt);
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

function send(fetch: Fetch, input: Input, init: RequestInit, attempt: Attempt): Promise<Response> {
  const encoded = attempt.encodedAs(init.body);
  const transport = transportFor(fetch);
  const obstacle = encoded && (transport ? (needsString(input, init) ?? transport.obstacle?.(init)) : CUSTOM_FETCH);
  attempt.report(init.body, obstacle);
  return fetch(input, encoded && transport && !obstacle ? transport.withBytes(init, encoded) : init);
}

/** Finds the requests in which `fetch` treats a string differently from bytes. */
function needsString(input: Input, { method, headers }: RequestInit): string | undefined {
  if (method !== "POST" || !(typeof input === "string" || input instanceof URL)) return "not a plain POST";
  const given = headers instanceof Headers ? headers : new Headers(headers);
  if (!given.has("content-type")) return "content-type is left to fetch";
  return given.has("content-length") ? "content-length is set by the caller" : undefined;
}
