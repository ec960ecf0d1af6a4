import { wantsConstants, type JsonOptions } from "./options.ts";
import { encodePart, type Part } from "./part.ts";
import type { Bytes } from "./text.ts";
import { walk } from "./walk.ts";

/**
 * The same bytes as `toJsonBytes`, made on demand in chunks of at most 192 KiB. Each takes a short step, ends on a
 * whole character, and has a buffer of its own. The value is read as the chunks are, so leave it unchanged until the
 * last, and expect its errors then too.
 *
 * @example
 * for (const chunk of toJsonChunks(completion)) {
 *   if (!response.write(chunk)) await once(response, "drain");
 * }
 */
export function toJsonChunks(value: unknown, options?: JsonOptions): Generator<Uint8Array<ArrayBuffer>, void> {
  return chunksOf(walk(value, wantsConstants(options)));
}

function* chunksOf(parts: Iterable<Part>): Generator<Bytes, void> {
  for (const part of parts) {
    for (const piece of encodePart(part)) yield piece.slice();
  }
}
