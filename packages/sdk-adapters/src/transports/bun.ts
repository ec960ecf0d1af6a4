import { sourceOf, type Transport } from "./transport.ts";

/** The buffer that the last body was joined in. Only a weak reference holds it, since no cache's budget counts it. */
let last: WeakRef<{ buffer: Uint8Array<ArrayBuffer>; parts: readonly Uint8Array[] }> | undefined;

/** Bun copies a `Uint8Array` body once, during the call of `fetch`. So one buffer can serve every request. */
export const bun: Transport = {
  // A bound function and a proxy also show native code, but the first has another name and the second shows none.
  owns: (fetch) =>
    "Bun" in globalThis &&
    fetch.name === "fetch" &&
    /^function fetch\(\) {\s*\[native code]\s*}$/.test(sourceOf(fetch)),

  withBytes(init, { parts, byteLength }) {
    let joined = last?.deref();
    if (!joined || joined.buffer.length < byteLength) {
      joined = { buffer: new Uint8Array(byteLength + (byteLength >> 1)), parts: [] };
      last = new WeakRef(joined);
    }
    let offset = 0;
    let earlierOffset = 0;
    for (const [index, part] of parts.entries()) {
      // The cache never rewrites bytes, so memory that stood at this place in the last body is there already.
      const earlier = joined.parts[index];
      const isThere =
        earlier?.buffer === part.buffer && earlier.byteOffset === part.byteOffset && earlierOffset === offset;
      const there = isThere ? Math.min(earlier.length, part.length) : 0;
      joined.buffer.set(part.subarray(there), offset + there);
      offset += part.length;
      earlierOffset += earlier?.length ?? 0;
    }
    joined.parts = parts;
    return { ...init, body: joined.buffer.subarray(0, byteLength) };
  },
};
