import { wantsConstants, type JsonOptions } from "./options.ts";
import type { Bytes } from "./text.ts";
import { walk, type Part } from "./walk.ts";
import { endOfPiece, write } from "./writer.ts";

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
  for (const { text, write: way } of parts) {
    for (let start = 0; start < text.length;) {
      const piece = text.slice(start, (start = endOfPiece(text, start)));
      const chunks: Bytes[] = [];
      write(
        (bytes) => chunks.push(bytes.slice()),
        (writer) => writer[way](piece),
      );
      yield* chunks;
    }
  }
}
