import { Buffer } from "node:buffer";
import type { Transform } from "node:stream";
import zlib, { type Zlib } from "node:zlib";

// Each ends without an error where its input is cut, so that what came before can be read.
const DECODERS = new Map<string, (chunkSize: number) => Transform & Zlib>([
  ["gzip", (chunkSize) => zlib.createGunzip({ chunkSize, finishFlush: zlib.constants.Z_SYNC_FLUSH })],
  ["deflate", (chunkSize) => zlib.createInflate({ chunkSize, finishFlush: zlib.constants.Z_SYNC_FLUSH })],
  ["br", (chunkSize) => zlib.createBrotliDecompress({ chunkSize, finishFlush: zlib.constants.BROTLI_OPERATION_FLUSH })],
]);
// Node has zstd from 22.15 on.
if ("createZstdDecompress" in zlib) DECODERS.set("zstd", (chunkSize) => zlib.createZstdDecompress({ chunkSize }));

/** Each chunk of output is a trip to another thread and back. */
const CHUNK_BYTES = 128 * 1024;

/** A `content-encoding` header's coding, or undefined if the bytes are plain. */
export function codingOf(header: string | string[] | undefined): string | undefined {
  const coding = String(header ?? "").toLowerCase();
  return coding === "" || coding === "identity" ? undefined : coding;
}

export function canDecode(coding: string): boolean {
  return DECODERS.has(coding);
}

/** An `accept-encoding` header without the codings that would leave an answer unmetered. */
export function decodableOnly(header: string): string {
  const offers = header.split(",");
  const kept = offers.filter((offer) => canDecode(codingOf(offer.split(";")[0]!.trim()) ?? "gzip"));
  return kept.length === offers.length ? header : kept.join(",").trim() || "identity";
}

/** Decodes a stream piece by piece, off the event loop. Await each call before the next. */
export interface Decompressor {
  /** Rejects on damaged input, and with a `RangeError` once this piece has given more than the limit. */
  decode(piece: Buffer): Promise<Buffer>;
  close(): void;
}

/** If a sink is given, the output goes there as it comes, and `decode` rejects with what the sink throws. */
export function createDecompressor(coding: string, limit: number, given?: (chunk: Buffer) => void): Decompressor {
  const output: Buffer[] = [];
  const sink = given ?? ((chunk) => output.push(chunk));
  let size = 0;
  let fail: (error: unknown) => void;
  const open = (): Transform & Zlib =>
    DECODERS.get(coding)!(CHUNK_BYTES)
      .on("error", (error) => fail(error))
      .on("data", (chunk: Buffer) => {
        try {
          if ((size += chunk.length) > limit) throw new RangeError(`more than ${limit} bytes when decoded`);
          sink(chunk);
        } catch (error) {
          stream.destroy(error as Error);
        }
      });
  let stream = open();

  /** Resolves with what the stream has left unread. */
  const feed = (bytes: Buffer): Promise<Buffer> =>
    new Promise((resolve, reject) => {
      const before = stream.bytesWritten;
      fail = reject;
      stream.write(bytes, (error) => {
        // Reading sends what is still buffered to the listener above.
        while (stream.read() !== null);
        if (error ?? stream.errored) reject(stream.errored ?? error);
        else resolve(bytes.subarray(stream.bytesWritten - before));
      });
    });

  return {
    async decode(piece) {
      // A zstd body may be many frames, and Node's decoder silently ends with the first.
      while ((piece = await feed(piece)).length > 0 && coding === "zstd") {
        stream.destroy();
        stream = open();
      }
      size = 0;
      return Buffer.concat(output.splice(0));
    },
    close: () => void stream.destroy(),
  };
}

export async function decodeAll(
  coding: string,
  bytes: Buffer,
  limit: number,
  sink?: (chunk: Buffer) => void,
): Promise<Buffer> {
  const decompressor = createDecompressor(coding, limit, sink);
  try {
    return await decompressor.decode(bytes);
  } finally {
    decompressor.close();
  }
}
