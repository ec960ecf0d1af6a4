import { joinParts } from "@reprise/body-cache";
import { sendInOnePiece } from "./one-piece.ts";
import { sourceOf, type Transport } from "./transport.ts";

type Parts = readonly Uint8Array<ArrayBuffer>[];

/** Deno writes a streamed body in pieces of this size. */
const WRITE_BYTES = 64 * 1024;

/** Below this, copying a body costs less than streaming it. */
const MIN_STREAMED_BYTES = 4 * WRITE_BYTES;

let streamsBlobs: boolean | undefined;

/** Deno takes a small body best in one piece, and a large one as a `Blob` that streams its parts. */
export const deno: Transport = {
  owns: (fetch) => "Deno" in globalThis && /\blazyFetch\(\)\.fetch\(|\bopPromise\b/.test(sourceOf(fetch)),

  send(fetch, init, body) {
    // New bytes that are streamed cost their buffer too.
    const isSmall = body.byteLength < MIN_STREAMED_BYTES * (body.reusedBytes > 0 ? 1 : 4);
    if (isSmall || !(streamsBlobs ??= asksBlobForStream())) {
      return sendInOnePiece(fetch, init, body);
    }
    // Deno doesn't say when it is done with a streamed part, so none may lie in a buffer that is used again.
    // A body that is all new keeps its buffer. For any other, a copy of what is new costs less than a fresh buffer.
    const parts = endingInFullWrites((body.reusedBytes > 0 ? body.detach() : body).parts, 2 * WRITE_BYTES);
    return fetch({ ...init, body: blobOf(body.byteLength, () => streamOf(parts)) });
  },
};

/**
 * Regroups the parts so that the last has exactly `length` bytes. Deno leaves Nagle's algorithm on, so a short last
 * write can wait 40 ms for a delayed acknowledgement. Full ones make the receiver acknowledge at once.
 */
function endingInFullWrites(parts: Parts, length: number): Parts {
  const head = [...parts];
  const tail: Uint8Array<ArrayBuffer>[] = [];
  while (length > 0) {
    const part = head.pop()!;
    const cut = Math.max(0, part.length - length);
    if (cut > 0) head.push(part.subarray(0, cut));
    tail.unshift(part.subarray(cut));
    length -= part.length;
  }
  return [...head, joinParts(tail)];
}

function streamOf(parts: Parts): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start(controller) {
      for (const part of parts) controller.enqueue(part);
      controller.close();
    },
  });
}

/** Unlike a stream, it has a length and can be sent again after a redirect. Unlike a real `Blob`, it copies nothing. */
function blobOf(size: number, stream: () => ReadableStream<Uint8Array>): Blob {
  return Object.defineProperties(new Blob(), { size: { value: size }, stream: { value: stream } });
}

/** A version that read the `Blob`'s own content would send an empty body. */
function asksBlobForStream(): boolean {
  const stream = streamOf([]);
  return new Response(blobOf(0, () => stream)).body === stream;
}
