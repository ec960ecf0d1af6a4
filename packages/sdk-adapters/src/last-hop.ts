import { ATTEMPT, type Attempt, type TaggedInit } from "./attempt.ts";
import type { Fetch } from "./sdk.ts";
import { CUSTOM_FETCH, send, type Input } from "./send.ts";
import { transportFor } from "./transports/index.ts";

/** An attempt that is inside a caller's `fetch`, which may hand it on to `directFetch`. */
interface Wrapped {
  readonly attempt: Attempt;
  readonly wrapper: Fetch;
  readonly body: string;
  reported: boolean;
}

const fetchAtLoad: Fetch = globalThis.fetch;
/** For each `fetch`, the proxy that `lastHop` has put around it, and for each such proxy, the `fetch` inside. */
const hops = new WeakMap<Fetch, Fetch>();
const insides = new WeakMap<Fetch, Fetch>();
const wrapped = new Set<Wrapped>();
/** Whether a wrapper's last attempt reached `directFetch`. */
const endsInDirectFetch = new WeakMap<Fetch, boolean>();

/**
 * A client's `fetch`, with the step in front of it that reports an attempt and swaps its bytes in. It is a proxy, because
 * the SDKs read properties of a `fetch`.
 */
export function lastHop(fetch: Fetch): Fetch {
  let hop = insides.has(fetch) ? fetch : hops.get(fetch);
  if (!hop) {
    hop = new Proxy(fetch, { apply: passOn });
    hops.set(fetch, hop);
    insides.set(hop, fetch);
  }
  return hop;
}

/** Whether this is a last hop in front of the runtime's own `fetch`, which can send bytes with these options. */
export function takesBytes(hop: Fetch, init: RequestInit): boolean {
  const transport = insides.has(hop) && transportFor(insides.get(hop)!);
  return transport ? !transport.obstacle?.(init) : false;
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
    if (!attempt.writtenAs(body) || endsInDirectFetch.get(wrapper) === false) report();
    return await wrapper(input, init);
  } finally {
    if (wrapped.delete(call)) endsInDirectFetch.set(wrapper, false);
    report();
  }
}
