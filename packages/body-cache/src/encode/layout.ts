import { copyParts, cut, totalLength, type Bytes } from "@reprise/json-bytes/internal";
import { bufferBytes, startOf } from "./conversation.ts";
import { cachedParts, type Field } from "./match.ts";
import type { WrittenBody, WrittenField } from "./written.ts";

/** A part of this size is a slab: it is worth a write to the socket, and is not copied again. */
const SLAB_BYTES = 512 * 1024;
/** Smaller parts are joined once this many lie side by side. */
const JOIN_AT = 8;

/**
 * Step three: keeps a conversation's bytes in a few parts. Each request adds a small part, and each edit cuts one in
 * two. Buffers are only ever copied, never written to, so bytes that were handed out don't change.
 */
export function layOut({ list, runs }: Field, body: WrittenBody, { offset, ends }: WrittenField): Bytes[] {
  const parts: Bytes[] = [];
  let done = 0;
  const copyUpTo = (end: number): void => {
    if (end > done) parts.push(copyParts(cut(body.parts, offset + done, offset + end)));
  };
  for (const run of runs) {
    if (!("source" in run)) continue;
    copyUpTo(startOf(ends, run.from));
    parts.push(...cachedParts(list!.known!, run));
    done = ends[run.to - 1]!;
  }
  copyUpTo(ends.at(-1)!);
  // Dropped and edited items stay in their buffers until they take a fifth of the room.
  if (bufferBytes(parts) > 1.25 * totalLength(parts) + 16_384) return [copyParts(parts)];
  return joinShortParts(parts);
}

function joinShortParts(parts: readonly Bytes[]): Bytes[] {
  const laidOut: Bytes[] = [];
  for (let end = parts.length, start; end > 0; end = start) {
    let bytes = parts[(start = end - 1)]!.length;
    // A part joins those behind it only if they are not far smaller, so that no byte is copied more than a few times.
    while (
      start > 0 &&
      parts[start - 1]!.length < Math.min(SLAB_BYTES, 4 * bytes + 16_384) &&
      parts[start]!.length < SLAB_BYTES
    ) {
      bytes += parts[--start]!.length;
    }
    const group = parts.slice(start, end);
    laidOut.unshift(...(group.length >= JOIN_AT ? [copyParts(group)] : group));
  }
  return laidOut;
}
