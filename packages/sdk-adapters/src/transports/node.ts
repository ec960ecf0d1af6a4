import type { Fetch } from "../sdk.ts";
import { sourceOf, type Transport } from "./transport.ts";

interface DispatchOptions {
  method: string;
  headers: Record<string, string>;
  body: unknown;
}

interface Dispatcher {
  dispatch(options: DispatchOptions, handler: unknown): boolean;
  isMockActive?: boolean;
}

type NodeInit = RequestInit & { dispatcher?: Dispatcher | undefined };

/**
 * Node's `fetch` copies any body several times. So it gets none, and a dispatcher adds the bytes below it, in front of
 * the dispatcher that the request would have used. `fetch` still does all else: headers, redirects, aborts, errors.
 */
export const node: Transport = {
  owns: (fetch) => sourceOf(fetch).includes("require('internal/deps/undici/undici')") && readsDispatcher(fetch),

  obstacle(init) {
    const dispatcher = dispatcherOf(init);
    if (typeof dispatcher?.dispatch !== "function") return "unknown dispatcher";
    return dispatcher.isMockActive ? "MockAgent matches on the string" : undefined;
  },

  withBytes(init, { parts, byteLength }): NodeInit {
    const dispatcher = dispatcherOf(init)!;
    const dispatch: Dispatcher["dispatch"] = (options, handler) => {
      // After a 301, 302 or 303, `fetch` goes on with a GET that has no body.
      if (options.method !== "POST") return dispatcher.dispatch(options, handler);
      // `fetch` has set a length of 0, so the header keeps its place among the others.
      const headers = { ...options.headers, "content-length": String(byteLength) };
      return dispatcher.dispatch({ ...options, headers, body: stream(parts) }, handler);
    };
    return { ...init, body: null, dispatcher: { dispatch } };
  },
};

/** A `fetch` that ignored the option would send an empty body. A `data:` URL shows that it doesn't, with no network. */
function readsDispatcher(fetch: Fetch): boolean {
  let read = false;
  const init: NodeInit = {
    get dispatcher() {
      read = true;
      return undefined;
    },
  };
  fetch("data:,", init).catch(() => {});
  return read;
}

function dispatcherOf({ dispatcher }: NodeInit): Dispatcher | undefined {
  if (dispatcher !== undefined) return dispatcher;
  // undici 8 changed the interface of handlers, and with it the symbol.
  const version = Number.parseInt(process.versions.undici ?? "") >= 8 ? 2 : 1;
  return (globalThis as Record<symbol, Dispatcher | undefined>)[Symbol.for(`undici.globalDispatcher.${version}`)];
}

/** `fetch` gives dispatchers an async generator, and interceptors count on that. */
async function* stream(parts: readonly Uint8Array[]): AsyncGenerator<Uint8Array> {
  for (const part of parts) yield part;
}
