import type { WrittenBody } from "@reprise/body-cache/internal";
import type { Transport } from "./transport.ts";

/** The buffer that the last body was joined in. Only a weak reference holds it, since no cache's budget counts it. */
let last: WeakRef<{ buffer: Uint8Array<ArrayBuffer>; parts: readonly Uint8Array[] }> | undefined;

/** For a `fetch` that copies its body before it returns, as the standard demands. The buffers are then free at once. */
export const sendInOnePiece: Transport["send"] = (fetch, init, body) => {
  const response = fetch({ ...init, body: body.parts.length === 1 ? body.parts[0] : join(body) });
  body.release();
  return response;
};

/** The body in one piece, valid until the next call. Using one buffer again spares the page faults of a fresh one. */
function join(body: WrittenBody): Uint8Array<ArrayBuffer> {
  const { parts, byteLength } = body;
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
      !body.isBorrowed(part) &&
      earlier?.buffer === part.buffer &&
      earlier.byteOffset === part.byteOffset &&
      earlierOffset === offset;
    const there = isThere ? Math.min(earlier.length, part.length) : 0;
    joined.buffer.set(part.subarray(there), offset + there);
    offset += part.length;
    earlierOffset += earlier?.length ?? 0;
  }
  joined.parts = parts;
  return joined.buffer.subarray(0, byteLength);
}
