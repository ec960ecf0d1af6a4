import { joinInReusedBuffer } from "./reused-buffer.ts";
import { sourceOf, type Transport } from "./transport.ts";

/** Bun copies a `Uint8Array` body once. A stream costs it more, and it reads a `Blob` without asking for a stream. */
export const bun: Transport = {
  // A bound function and a proxy also show native code, but the first has another name and the second shows none.
  owns: (fetch) =>
    "Bun" in globalThis &&
    fetch.name === "fetch" &&
    /^function fetch\(\) {\s*\[native code]\s*}$/.test(sourceOf(fetch)),

  withBytes: (init, body) => ({ ...init, body: joinInReusedBuffer(body) }),
};
