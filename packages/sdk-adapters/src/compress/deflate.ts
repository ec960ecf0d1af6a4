import type * as Zlib from "node:zlib";
import { cut, joinParts, type Bytes } from "@reprise/json-bytes/internal";
import { shiftBy } from "./crc.ts";

/** How far back deflate refers. */
export const WINDOW_BYTES = 32 * 1024;

/** The most that one block of plain bytes can hold. */
export const BLOCK_BYTES = 65_535;

/** Fewer bytes than this are not worth a call into zlib. */
const MIN_DEFLATED_BYTES = 256;

/** A stretch of a body, compressed so that it can be joined to what stands before and behind it. */
export interface Deflated {
  /** Each is deflate's output, or the number of the stretch's next bytes that go as they are. */
  readonly blocks: readonly (Bytes | number)[];
  readonly crc: number;
  /** `shiftBy` the stretch's length. */
  readonly shift: number;
}

/** Where a stretch lies in a body. It may refer back to the bytes from `from` on. */
export interface Stretch {
  readonly from: number;
  readonly start: number;
  readonly end: number;
}

/** The runtime's zlib, which is loaded only once a body is to be compressed. */
export function zlibOf(): typeof Zlib | undefined {
  return globalThis.process?.getBuiltinModule?.("node:zlib");
}

/** Compresses a stretch, on one of the runtime's other threads if `inBackground`. */
export async function deflate(
  parts: readonly Bytes[],
  { from, start, end }: Stretch,
  inBackground: boolean,
): Promise<Deflated> {
  const zlib = zlibOf()!;
  const blocks: (Bytes | number)[] = [];
  let crc = 0;
  for (let at = start; at < end; at += BLOCK_BYTES) {
    const bytes = joinParts(cut(parts, at, Math.min(at + BLOCK_BYTES, end)));
    crc = zlib.crc32(bytes, crc);
    if (bytes.length < MIN_DEFLATED_BYTES || isBase64(bytes)) {
      blocks.push(bytes.length);
      continue;
    }
    const options: Zlib.ZlibOptions = {
      // The higher level takes a third longer. That is nothing beside the call itself for a short stretch.
      level: bytes.length < 16_384 ? 4 : 1,
      // This ends the output on a whole byte, and leaves the stream open.
      finishFlush: zlib.constants.Z_SYNC_FLUSH,
      ...(at > from && { dictionary: joinParts(cut(parts, Math.max(from, at - WINDOW_BYTES), at)) }),
    };
    const output = inBackground
      ? await new Promise<Buffer>((resolve, reject) =>
          zlib.deflateRaw(bytes, options, (error, result) => (error ? reject(error) : resolve(result))),
        )
      : zlib.deflateRawSync(bytes, options);
    // The copy lets go of zlib's larger buffer.
    blocks.push(new Uint8Array(output));
  }
  return { blocks, crc, shift: shiftBy(end - start) };
}

/** Whether nearly all of a sample is base64, such as an image. Deflate would take long over it to save a quarter. */
function isBase64(bytes: Bytes): boolean {
  const seen = new Uint8Array(256);
  for (let count = 0; count < 256; count++) seen[bytes[(count * bytes.length) >> 8]!]!++;
  let inAlphabet = 0;
  let distinct = 0;
  for (const character of "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/") {
    const count = seen[character.charCodeAt(0)]!;
    inAlphabet += count;
    if (count > 0) distinct++;
  }
  return inAlphabet >= 244 && distinct >= 52;
}
