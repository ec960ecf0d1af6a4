import { fetchState, uncovered, type Handover } from "./fetch-state.ts";
import { forward, isForwarded } from "./forward.ts";
import { sendLargeString } from "./large-string.ts";
import type { Fetch } from "./sdk.ts";
import type { Input } from "./send.ts";
import { transportFor } from "./transports/index.ts";
import { hasSource } from "./wrap-method.ts";

/** What lies beneath a global wrapper that ends in `directFetch`. */
const fetchAtLoad: Fetch = globalThis.fetch;

const NAMES_DIRECT_FETCH = /\bdirectFetch\b/;

/**
 * A `fetch` that sends large bodies with fewer copies. Give it to a client that takes a `fetch`, or end a wrapper of your
 * own in it: the wrapper sees the string, and the socket still gets the bytes that `intercept` made. If a mock or a
 * tracer has wrapped the global `fetch`, the request goes through that.
 *
 * @example
 * const client = intercept(new OpenAI({ fetch: (url, init) => traced(url, () => directFetch(url, init)) }));
 * const gemini = new GoogleGenAI({ httpOptions: { fetch: directFetch } });
 */
export async function directFetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  const current = uncovered(globalThis.fetch);
  if (transportFor(current)) return sendBeneath(current, input, init);
  if (isCalledFrom(current, init)) return sendBeneath(uncovered(fetchAtLoad), input, init);
  return forward(current, input, init);
}

/**
 * Puts `directFetch`'s way of sending in the place of the runtime's own `fetch`. Call it at start-up, before a framework
 * or a tracer wraps the global `fetch`. Such wrappers then do all that they did, and the socket still gets bytes where
 * they pass the body's string on.
 *
 * @returns Whether it is installed. It changes nothing if the global `fetch` has been wrapped already, nor in a browser.
 * @example
 * // instrumentation.ts of Next.js
 * export { installDirectFetch as register } from "reprise";
 */
export function installDirectFetch(): boolean {
  const state = fetchState();
  const own: Fetch = globalThis.fetch;
  if (transportFor(own)) {
    // A proxy keeps the function's name and properties, such as Bun's `preconnect`.
    state.installed ??= { own, cover: new Proxy(own, { apply: coveredFetch }) };
    globalThis.fetch = state.installed.cover as typeof fetch;
  }
  return state.installed !== undefined;
}

async function coveredFetch(own: Fetch, _self: unknown, [input, init]: [Input, RequestInit?]): Promise<Response> {
  return sendBeneath(own, input, init);
}

/** Whether the request has been through the global wrapper, which must then not get it again. */
function isCalledFrom(wrapper: Fetch, init: RequestInit | undefined): boolean {
  if (wrapper === directFetch || isForwarded(init)) return true;
  // Another request may have an equal body, but not the same headers or signal too.
  const origin = handoversOf(init).find(
    ({ init: { headers, signal } }) => headers === init!.headers || (signal && signal === init!.signal),
  )?.wrapper;
  // Nothing tells where any other request comes from. But a wrapper that names this function is built on it.
  return origin === wrapper || (origin !== directFetch && hasSource(wrapper, NAMES_DIRECT_FETCH));
}

/** The last step, below all wrappers. */
function sendBeneath(fetch: Fetch, input: Input, init: RequestInit | undefined): Promise<Response> {
  if (!init || !transportFor(fetch)) return fetch(input, init);
  const [handover] = handoversOf(init);
  if (handover) fetchState().handovers.delete(handover);
  return handover?.send(fetch, input, init) ?? sendLargeString(fetch, input, init) ?? fetch(input, init);
}

/** The attempts inside a wrapper that have this body. Equal bodies have equal bytes, so any of them can send it. */
function handoversOf(init: RequestInit | undefined): Handover[] {
  // On Bun, `===` copies a string that was joined from pieces, even to compare it with itself.
  return [...fetchState().handovers].filter((handover) => Object.is(handover.init.body, init?.body));
}
