import type { Buffer } from "node:buffer";
import { unlessAborted } from "./abort.ts";
import type { BufferPool } from "./buffer-pool.ts";
import { canDecode, codingOf, decodeAll } from "./compression.ts";
import { HttpError, malformed, tooLarge } from "./http-error.ts";
import type { Incoming } from "./incoming.ts";

/** A request, with the memory that its body may take. */
export interface Upload extends Incoming {
  readonly shared: { readonly maxBodyBytes: number; readonly buffers: BufferPool };
}

/** Node's HTTP parser copies each piece of a body into memory of its own. Other runtimes may lend theirs. */
const OWNS_CHUNKS = !process.versions.bun && !process.versions.deno && "transfer" in ArrayBuffer.prototype;

/**
 * Frees a large chunk at once. Left to the collector, the chunks of long conversations start a full collection every
 * few dozen megabytes, and each is fresh memory where this one is still in the processor's cache.
 */
function discard({ buffer, length }: Buffer): void {
  if (OWNS_CHUNKS && length >= 16 * 1024 && length === buffer.byteLength) (buffer as ArrayBuffer).transfer(0);
}

/** Reads the request's body, and lends it to `use`. Its memory serves another request once that has settled. */
export async function withBody(call: Upload, use: (bytes: Buffer) => Promise<void>): Promise<void> {
  const { req, signal } = call;
  const { buffers, maxBodyBytes } = call.shared;
  const declared = Number(req.headers["content-length"] ?? 0);
  if (declared > maxBodyBytes) throw tooLarge(maxBodyBytes);

  let buffer = buffers.take(declared);
  let length = 0;
  const read = new Promise<void>((resolve, reject) => {
    req.on("end", resolve).on("data", (chunk: Buffer) => {
      const needed = length + chunk.length;
      if (needed > maxBodyBytes) return reject(tooLarge(maxBodyBytes));
      if (needed > buffer.length) {
        const larger = buffers.take(Math.max(needed, 2 * length));
        buffer.copy(larger, 0, 0, length);
        buffers.give(buffer);
        buffer = larger;
      }
      buffer.set(chunk, length);
      length = needed;
      discard(chunk);
    });
  });
  try {
    await unlessAborted(signal, read);
    await use(buffer.subarray(0, length));
  } finally {
    req.removeAllListeners("data");
    buffers.give(buffer);
  }
}

/** The body without its content coding. */
export async function plainBody({ req, shared }: Upload, bytes: Buffer): Promise<Buffer> {
  const coding = codingOf(req.headers["content-encoding"]);
  if (coding === undefined) return bytes;
  if (!canDecode(coding)) {
    throw new HttpError(415, "unsupported_encoding", `Reprise cannot read a body in "${coding}" on this runtime.`);
  }
  try {
    return await decodeAll(coding, bytes, shared.maxBodyBytes);
  } catch (error) {
    throw error instanceof RangeError ? tooLarge(shared.maxBodyBytes) : malformed(`The body is not valid ${coding}.`);
  }
}

/** Runs a parser, and turns its complaint into a 400. */
export function parseOrRefuse<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof SyntaxError ? malformed(`The body is not valid JSON: ${error.message}`) : error;
  }
}
