import type { Fetch } from "../sdk.ts";

// What two real wrappers of the global `fetch` do to a request, in small. They follow Next.js 16.5 and dd-trace 6.24.

/**
 * Next.js passes a copy of `init` on, later and with a member of its own. On the way it makes a `Request` of any call that
 * has no signal, and it may hash the body for its cache's key.
 */
export function likeNext(fetch: Fetch, bodies: unknown[]): Fetch {
  const patched: Fetch = async (input, { body, signal, ...others } = {}) => {
    bodies.push(body);
    const init = { ...others, body, signal, next: { fetchType: "origin" } } as RequestInit;
    await Promise.resolve();
    if (!signal) new Request(input, init);
    return fetch(input, init);
  };
  return Object.assign(patched, { __nextPatched: true });
}

/** dd-trace makes a `Request` of the arguments, adds its header to that, and passes only that and the signal on. */
export function likeDatadog(fetch: Fetch, spans: unknown[]): Fetch {
  return (input, init) => {
    const request = new Request(input, init);
    request.headers.set("x-datadog-trace-id", String(spans.push(request.url)));
    return fetch(request, init?.signal ? { signal: init.signal } : undefined);
  };
}
