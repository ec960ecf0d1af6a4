import { ATTEMPT, type TaggedInit } from "./tagged-init.ts";
import { sendThroughWrapper, uncovered, transportFor } from "./native.ts";
import type { Fetch } from "./sdk.ts";
import { CUSTOM_FETCH, send, type Input } from "./send.ts";

/** For each `fetch`, the proxy that `lastHop` has put around it, and for each such proxy, the `fetch` inside. */
const hops = new WeakMap<Fetch, Fetch>();
const insides = new WeakMap<Fetch, Fetch>();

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
  const transport = insides.has(hop) && transportFor(uncovered(insides.get(hop)!));
  return transport ? !transport.obstacle?.(init) : false;
}

function passOn(fetch: Fetch, self: unknown, args: [Input, TaggedInit?]): Promise<Response> {
  const [input, tagged] = args;
  const attempt = tagged?.[ATTEMPT];
  if (!attempt) return fetch.apply(self, args);
  const { [ATTEMPT]: _, ...init } = tagged;
  fetch = uncovered(fetch);
  if (!sendThroughWrapper || transportFor(fetch) || typeof init.body !== "string")
    return send(fetch, input, init, attempt);
  return sendThroughWrapper(fetch, input, init, attempt, { send, reason: CUSTOM_FETCH });
}
