import { Buffer } from "node:buffer";
import { createReadStream } from "node:fs";
import { finished } from "node:stream/promises";

/** A trace's path, `"-"` for standard input, or its bytes. Each may be compressed with gzip. */
export type TraceSource = string | AsyncIterable<Uint8Array>;

/** Real traces shrink about 5 to 20 times. Deflate can reach 1,000, with which a small file would fill the memory. */
const MAX_GZIP_RATIO = 100;
const FREE_GZIP_BYTES = 16 * 1024 * 1024;
const GZIP_STEP = 16 * 1024;

/** What messages call a source. */
export function nameOf(source: TraceSource): string {
  return source === "-" ? "standard input" : typeof source === "string" ? source : "the stream";
}

/** Feeds zlib by hand, since a pipeline would drop what it had unpacked just before the file breaks off. */
async function* gunzip(chunks: AsyncIterable<Buffer>, onCut: () => void): AsyncGenerator<Buffer> {
  const unpacked: Buffer[] = [];
  let allowed = FREE_GZIP_BYTES;
  const stream = (await import("node:zlib")).createGunzip({ chunkSize: 256 * 1024 });
  stream.on("data", (chunk: Buffer) => {
    unpacked.push(chunk);
    if ((allowed -= chunk.length) < 0) stream.destroy();
  });
  const ended = finished(stream).catch((error: NodeJS.ErrnoException) => error);
  try {
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length && !stream.destroyed; at += GZIP_STEP) {
        const step = chunk.subarray(at, at + GZIP_STEP);
        allowed += MAX_GZIP_RATIO * step.length;
        // zlib does not call back for a write that fails.
        await Promise.race([new Promise((resolve) => stream.write(step, resolve)), ended]);
        yield* unpacked.splice(0);
      }
      if (stream.destroyed) break;
    }
    stream.end();
    const error = await ended;
    if (allowed < 0) throw new RangeError(`it unpacks to over ${MAX_GZIP_RATIO} times its size. Unpack it first`);
    yield* unpacked;
    if (error?.code === "Z_BUF_ERROR") onCut();
    else if (error) throw new RangeError(`its gzip data is damaged (${error.message})`);
  } finally {
    stream.destroy();
  }
}

async function* buffersOf(source: TraceSource): AsyncGenerator<Buffer> {
  if (source === "-") source = process.stdin;
  else if (typeof source === "string") source = createReadStream(source, { highWaterMark: 256 * 1024 });
  // The first chunk is held back until it has the two bytes by which gzip is known.
  let head: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of source) {
    if (!(chunk instanceof Uint8Array)) throw new TypeError("expected a stream of bytes");
    if (!head) yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    else if ((head = Buffer.concat([head, chunk])).length >= 2) {
      yield head;
      head = undefined;
    }
  }
  if (head) yield head;
}

/** A source's bytes, unpacked if they are gzip. `onCut` is called if gzip data breaks off before its end. */
export async function* bytesOf(source: TraceSource, onCut: () => void): AsyncGenerator<Buffer> {
  const rest = buffersOf(source);
  try {
    const head = (await rest.next()).value as Buffer;
    const chunks = (async function* () {
      yield head;
      yield* rest;
    })();
    yield* head[0] === 0x1f && head[1] === 0x8b ? gunzip(chunks, onCut) : chunks;
  } finally {
    await rest.return(undefined);
  }
}
