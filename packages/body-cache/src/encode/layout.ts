import { copyParts, cut, type Bytes } from "@reprise/json-bytes/internal";
import { bufferBytes } from "./conversation.ts";
import type { WrittenBody } from "./written.ts";

/** A part of this size is a slab: it is worth a write to the socket, and is not copied again. */
const SLAB_BYTES = 512 * 1024;

/**
 * Step three: keeps a list's bytes in a few parts. What the body took from the cache is shared, and what lies in its
 * borrowed buffers is copied. Buffers are never written to again, so bytes that were handed out don't change.
 */
export function layOut(body: WrittenBody, offset: number, size: number): Bytes[] {
  const parts: Bytes[] = [];
  for (const part of cut(body.parts, offset, offset + size)) {
    let first = parts.push(part) - 1;
    if (!body.isBorrowed(part)) continue;
    // The copy takes in the parts before it that are not far larger, so that no byte is copied more than a few times.
    let bytes = part.length;
    while (first > 0 && parts[first - 1]!.length <= Math.min(3 * bytes, SLAB_BYTES)) bytes += parts[--first]!.length;
    parts.push(copyParts(parts.splice(first)));
  }
  // Dropped and edited items stay in their buffers until they take a fifth of the room, and each edit cuts a part in two.
  const isScattered = bufferBytes(parts) > 1.25 * size + 16_384 || parts.length > 12 + (2 * size) / SLAB_BYTES;
  return isScattered ? [copyParts(parts)] : parts;
}
