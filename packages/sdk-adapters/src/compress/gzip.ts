import { WrittenBody, type Store } from "@reprise/body-cache/internal";
import { cut, Output } from "@reprise/json-bytes/internal";
import { multiply } from "./crc.ts";
import { BLOCK_BYTES, deflate } from "./deflate.ts";
import { piecesOf } from "./pieces.ts";

/** More new bytes than this would hold up the event loop for over two milliseconds. */
const MAX_FOREGROUND_BYTES = 128 * 1024;

/** A gzip header with no name and no time. */
const HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);

/** The body as one gzip member, since some servers read only the first of several. Only what is new is deflated. */
export async function gzip(body: WrittenBody, store: Store): Promise<WrittenBody> {
  const pieces = piecesOf(body);
  const newBytes = pieces.reduce((sum, { start, end, deflated }) => sum + (deflated ? 0 : end - start), 0);
  let size = 0;
  for (const piece of pieces) {
    if (!piece.deflated) {
      piece.deflated = await deflate(body.parts, piece, newBytes > MAX_FOREGROUND_BYTES);
      piece.keep?.(piece.deflated);
    }
    for (const block of piece.deflated.blocks) size += typeof block === "number" ? block + 5 : block.length;
  }
  for (const { conversation } of body.fields) if (conversation) store.recharge(conversation);

  const output = new Output(size + 20);
  output.copy(HEADER);
  let crc = 0;
  for (const { start, deflated } of pieces) {
    crc = multiply(crc, deflated!.shift) ^ deflated!.crc;
    for (const [index, block] of deflated!.blocks.entries()) {
      if (typeof block !== "number") {
        output.copy(block);
        continue;
      }
      const at = start + index * BLOCK_BYTES;
      output.copy(Uint8Array.of(0, block, block >> 8, ~block, ~block >> 8));
      for (const part of cut(body.parts, at, at + block)) output.copy(part);
    }
  }
  // An empty last block ends the stream.
  output.copy(Uint8Array.of(3, 0, ...littleEndian(crc), ...littleEndian(body.byteLength)));
  return new WrittenBody(output.finish(), 0, [], output.borrowed);
}

function littleEndian(number: number): number[] {
  return [number, number >> 8, number >> 16, number >> 24];
}
