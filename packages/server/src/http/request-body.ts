import type { Buffer } from "node:buffer";
import { checkJsonLimits } from "@reprise/body-cache/decode";
import { unlessAborted } from "./abort.ts";
import { PooledBytes, type BufferPool } from "./buffer-pool.ts";
import { canDecode, codingOf, decodeAll } from "./compression.ts";
import { HttpError, malformed, tooLarge } from "./http-error.ts";
import type { Incoming } from "./incoming.ts";
import type { Inflation } from "./inflation.ts";

/** A request, with the memory that its body may take. */
export interface Upload extends Incoming {
  readonly session: object;
  readonly shared: { readonly maxBodyBytes: number; readonly buffers: BufferPool; readonly inflation: Inflation };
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

  const body = new PooledBytes(buffers, declared);
  const read = new Promise<void>((resolve, reject) => {
    req.on("end", resolve).on("data", (chunk: Buffer) => {
      if (body.length + chunk.length > maxBodyBytes) return reject(tooLarge(maxBodyBytes));
      body.append(chunk);
      discard(chunk);
    });
  });
  try {
    await unlessAborted(signal, read);
    await use(body.bytes);
  } finally {
    req.removeAllListeners("data");
    body.release();
  }
}

/** JSON seldom shrinks to less than this share of its size. */
const USUAL_RATIO = 6;

/** A body that grows past this, or past twice its size at the last check, is checked before more is decompressed. */
const FIRST_CHECK_BYTES = 8 * 1024 * 1024;

/** Lends `use` the JSON that was `sent`, without its content coding. */
export async function withPlainBody<T>(call: Upload, sent: Buffer, use: (bytes: Buffer) => Promise<T>): Promise<T> {
  const { buffers, inflation, maxBodyBytes } = call.shared;
  const coding = codingOf(call.req.headers["content-encoding"]);
  if (coding === undefined) return use(sent);
  if (!canDecode(coding)) {
    throw new HttpError(415, "unsupported_encoding", `Reprise cannot read a body in "${coding}" on this runtime.`);
  }
  let plain: PooledBytes | undefined;
  async function inflate(): Promise<number> {
    plain = new PooledBytes(buffers, Math.min(sent.length * USUAL_RATIO, maxBodyBytes));
    let checkAt = FIRST_CHECK_BYTES;
    const append = (chunk: Buffer): void => {
      plain!.append(chunk);
      if (plain!.length < checkAt) return;
      checkAt *= 2;
      parseOrRefuse(() => checkJsonLimits(plain!.bytes));
    };
    await decodeAll(coding!, sent, maxBodyBytes, append).catch((error: unknown) => {
      if (error instanceof HttpError) throw error;
      throw error instanceof RangeError ? tooLarge(maxBodyBytes) : malformed(`The body is not valid ${coding}.`);
    });
    return plain.length;
  }
  try {
    return await inflation.run(call.session, call.signal, inflate, () => use(plain!.bytes));
  } finally {
    plain?.release();
  }
}

/** Runs a parser, and turns its complaint into a 400. */
export function parseOrRefuse<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (error instanceof SyntaxError) throw malformed(`The body is not valid JSON: ${error.message}`);
    throw error instanceof RangeError ? malformed(`The body is more than Reprise reads. ${error.message}.`) : error;
  }
}
