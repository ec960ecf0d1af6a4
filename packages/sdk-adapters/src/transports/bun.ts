import { sendInOnePiece } from "./one-piece.ts";
import { sourceOf, type Transport } from "./transport.ts";

/** Bun copies a `Uint8Array` body once. A stream costs it more, and it reads a `Blob` without asking for a stream. */
export const bun: Transport = {
  // A bound wrapper can show the same source text, but an assigned `preconnect` is not fixed as the real one is.
  owns: (fetch) =>
    "Bun" in globalThis &&
    /^function fetch\(\) {\s*\[native code]\s*}$/.test(sourceOf(fetch)) &&
    Object.getOwnPropertyDescriptor(fetch, "preconnect")?.configurable === false,

  takesStrings: true,
  send: sendInOnePiece,
};
