import { ATTEMPT, type Attempt, type TaggedInit } from "./attempt.ts";
import { fetchState, type Handover } from "./fetch-state.ts";
import type { Fetch } from "./sdk.ts";
import { CUSTOM_FETCH, send, type Input } from "./send.ts";
import { transportFor } from "./transports/index.ts";

/** For each `fetch`, the proxy that `lastHop` has put around it, and for each such proxy, the `fetch` inside. */
const hops = new WeakMap<Fetch, Fetch>();
const insides = new WeakMap<Fetch, Fetch>();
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
  const transport = insides.has(hop) && transportFor(uncovered(insides.get(hop)!));
  return transport ? !transport.obstacle?.(init) : false;
}

/** What `installDirectFetch` has put in the runtime's place reads no body, so it counts as the runtime's own. */
export function uncovered(fetch: Fetch): Fetch {
  const { installed } = fetchState();
  return fetch === installed?.cover ? installed.own : fetch;
}

function passOn(fetch: Fetch, self: unknown, args: [Input, TaggedInit?]): Promise<Response> {
  const [input, tagged] = args;
  const attempt = tagged?.[ATTEMPT];
  if (!attempt) return fetch.apply(self, args);
  const { [ATTEMPT]: _, ...init } = tagged;
  fetch = uncovered(fetch);
  if (transportFor(fetch) || typeof init.body !== "string") return send(fetch, input, init, attempt);
  return sendThroughWrapper(fetch, input, init, attempt);
}

/** Gives a wrapper the string, and keeps the bytes ready in case the wrapper passes that string on to `directFetch`. */
async function sendThroughWrapper(
  wrapper: Fetch,
  input: Input,
  init: RequestInit,
  attempt: Attempt,
): Promise<Response> {
  const body = init.body as string;
  const { handovers } = fetchState();
  let isReported = false;
  const report = (): void => {
    if (!isReported) attempt.report(body, CUSTOM_FETCH);
    isReported = true;
  };
  const handover: Handover = {
    wrapper,
    // The wrapper may change its own.
    init: { ...init },
    send(fetch, passedInput, passedInit) {
      endsInDirectFetch.set(wrapper, true);
      // An attempt that has been reported as a string goes as one.
      if (isReported) return attempt.writtenAs(body) && fetch(passedInput, passedInit);
      isReported = true;
      return send(fetch, passedInput, passedInit, attempt);
    },
  };
  handovers.add(handover);
  try {
    // Only a report that `directFetch` could still change is held back, at the longest until the answer comes.
    if (!attempt.writtenAs(body) || endsInDirectFetch.get(wrapper) === false) report();
    return await wrapper(input, init);
  } finally {
    if (handovers.delete(handover)) endsInDirectFetch.set(wrapper, false);
    report();
  }
}
