import type { WrittenBody } from "@reprise/body-cache/internal";
import type { Fetch } from "../sdk.ts";
import { flushedAfter } from "./node-agent.ts";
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

/** undici 8 changed the interface of handlers, and with it this symbol. */
const GLOBAL_DISPATCHER = Symbol.for(
  `undici.globalDispatcher.${Number.parseInt(globalThis.process?.versions?.undici ?? "") >= 8 ? 2 : 1}`,
);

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

  send(fetch, init, body) {
    const dispatcher = dispatcherOf(init)!;
    const queueBytes = flushedAfter(dispatcher);
    // An unknown dispatcher may keep the parts, so their buffers are never used again.
    const parts = queueBytes === undefined ? body.parts : withOwnTail(body, queueBytes);
    /** `fetch` itself, which may yet follow a redirect, and each upload that has not been written to its end. */
    let users = 1;
    const done = (): void => {
      if (--users === 0 && queueBytes !== undefined) body.release();
    };
    // `fetch` gives dispatchers an async generator, and interceptors count on that. An upload that fails never ends it.
    async function* upload(): AsyncGenerator<Uint8Array> {
      for (const part of parts) yield part;
      done();
    }
    const dispatch: Dispatcher["dispatch"] = (options, handler) => {
      // After a 301, 302 or 303, `fetch` goes on with a GET that has no body.
      if (options.method !== "POST") return dispatcher.dispatch(options, handler);
      users++;
      // `fetch` has set a length of 0, so the header keeps its place among the others.
      const headers = { ...options.headers, "content-length": String(body.byteLength) };
      return dispatcher.dispatch({ ...options, headers, body: upload() }, handler);
    };
    const response = fetch({ ...init, body: null, dispatcher: { dispatch } } as NodeInit);
    // An aborted `fetch` rejects early and may still dispatch, so only an answer counts.
    response.then(done, () => {});
    return response;
  },
};

/** The last bytes may still be queued when the upload has ended, so a borrowed part that starts among them is copied. */
function withOwnTail(body: WrittenBody, queueBytes: number): Uint8Array[] {
  let left = body.byteLength;
  return body.parts.map((part) => {
    const mayBeQueued = left < queueBytes;
    left -= part.length;
    return mayBeQueued && body.isBorrowed(part) ? part.slice() : part;
  });
}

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
  return dispatcher !== undefined
    ? dispatcher
    : (globalThis as Record<symbol, Dispatcher | undefined>)[GLOBAL_DISPATCHER];
}
