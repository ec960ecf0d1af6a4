import type { AsyncLocalStorage } from "node:async_hooks";
import type { Fetch } from "./sdk.ts";
import type { Input } from "./send.ts";

// `directFetch` hands a request to whatever has wrapped the global `fetch`. That wrapper may itself end in `directFetch`,
// which has to know the request again, or the two would call each other for ever. The wrapper may wait and build a new
// request, so only the async context tells for certain.

/** Marks a forwarded `init` in runtimes that have no async context. It outlasts a spread. */
const FORWARDED: unique symbol = Symbol("forwarded");

/** It is made on first use, since up to Node 22 it slows all promises down. */
let context: AsyncLocalStorage<{ isPending: boolean }> | undefined;

/** Calls a wrapper so that `isForwarded` is true for the requests that it makes before it answers. */
export async function forward(wrapper: Fetch, input: Input, init: RequestInit | undefined): Promise<Response> {
  const hooks = globalThis.process?.getBuiltinModule?.("node:async_hooks");
  if (!hooks) return wrapper(input, { ...init, [FORWARDED]: true } as RequestInit);
  const call = { isPending: true };
  try {
    return await (context ??= new hooks.AsyncLocalStorage()).run(call, wrapper, input, init);
  } finally {
    // The context lives on in what a mock has started, such as a stream whose reader makes the next request.
    call.isPending = false;
  }
}

export function isForwarded(init: RequestInit | undefined): boolean {
  return context?.getStore()?.isPending ?? FORWARDED in Object(init);
}
