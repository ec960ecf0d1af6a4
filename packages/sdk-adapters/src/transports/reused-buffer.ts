import type { EncodedBody } from "@reprise/body-cache";

/** The buffer that the last body was joined in. Only a weak reference holds it, since no cache's budget counts it. */
let last: WeakRef<{ buffer: Uint8Array<ArrayBuffer>; parts: readonly Uint8Array[] }> | undefined;

/**
 * The body in one piece, valid until the next call. It suits a `fetch` that copies its body before it returns, as the
 * standard demands, and spares the page faults of a fresh buffer.
 */
export function joinInReusedBuffer({ parts, byteLength }: EncodedBody): Uint8Array<ArrayBuffer> {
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
  return joined.buffer.subarray(0, byteLength);
}
