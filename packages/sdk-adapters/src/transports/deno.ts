import { joinParts, type EncodedBody } from "@reprise/body-cache";
import { sourceOf, type Transport } from "./transport.ts";

/** Deno holds back up to a fifth of streamed bodies for over 35 ms, which costs more than copying this much. */
const MIN_STREAMED_BYTES = 1024 * 1024;

let streamsBlobs: boolean | undefined;

/** Deno takes a small body best in one piece, and a large one as a `Blob` that streams its parts. */
export const deno: Transport = {
  owns: (fetch) => "Deno" in globalThis && /\blazyFetch\(\)\.fetch\(|\bopPromise\b/.test(sourceOf(fetch)),

  withBytes(init, body) {
    const streamed = body.byteLength >= MIN_STREAMED_BYTES && (streamsBlobs ??= asksBlobForStream());
    return { ...init, body: streamed ? blobOf(body) : joinParts(body.parts) };
  },
};

/** Unlike a stream, it has a length and can be sent again after a redirect. Unlike a real `Blob`, it copies nothing. */
function blobOf({ parts, byteLength }: Pick<EncodedBody, "parts" | "byteLength">, onStream?: () => void): Blob {
  const stream = (): ReadableStream<Uint8Array> => {
    onStream?.();
    return new ReadableStream({
      start(controller) {
        for (const part of parts) controller.enqueue(part);
        controller.close();
      },
    });
  };
  return Object.defineProperties(new Blob(), { size: { value: byteLength }, stream: { value: stream } });
}

/** A version that read the `Blob`'s own content would send an empty body. */
function asksBlobForStream(): boolean {
  let asked = false;
  new Response(blobOf({ parts: [], byteLength: 0 }, () => (asked = true)));
  return asked;
}
