import type { Fetch } from "./sdk.ts";
import type { Input } from "./send.ts";

/** An attempt that is inside a wrapper around `fetch`. `directFetch` knows it again by its body. */
export interface Handover {
  readonly wrapper: Fetch;
  /** What the wrapper was given. The body is a string. */
  readonly init: Readonly<RequestInit>;
  /** Sends the attempt with the runtime's own `fetch`. It gives nothing, and sends nothing, if Reprise has no bytes for it. */
  send(fetch: Fetch, input: Input, init: RequestInit): Promise<Response> | undefined;
}

interface FetchState {
  readonly handovers: Set<Handover>;
  /** The runtime's own `fetch`, and what `installDirectFetch` has put in its place. */
  installed?: { readonly own: Fetch; readonly cover: Fetch };
}

/** The number changes whenever the two interfaces above do. */
const FETCH_STATE: unique symbol = Symbol.for("@reprise/fetch-state.1");

/**
 * What all copies of this package in a process know together. Next.js bundles one copy for `instrumentation.ts`, which
 * installs `directFetch`, and another for the routes, which make the bytes.
 */
export function fetchState(): FetchState {
  return ((globalThis as { [FETCH_STATE]?: FetchState })[FETCH_STATE] ??= { handovers: new Set() });
}

/** What `installDirectFetch` has put in the runtime's place reads no body, so it counts as the runtime's own. */
export function uncovered(fetch: Fetch): Fetch {
  const { installed } = fetchState();
  return fetch === installed?.cover ? installed.own : fetch;
}
