import { toJsonBytes } from "./bytes.ts";
import type { JsonOptions } from "./options.ts";
import { RESPONSE_COPIES_BYTES } from "./runtime.ts";
import type { Bytes } from "./text.ts";

/** Below this size a copy costs little, and a body of known length is worth more. */
const STREAM_FROM_BYTES = 1024 * 1024;

/**
 * A `Response` with the value's JSON as its body, and `application/json; charset=utf-8` unless `init` names another
 * content type. The value is encoded at once, so its errors are thrown here.
 *
 * @example
 * export default { fetch: async (request) => jsonResponse(await complete(request)) };
 */
export function jsonResponse(value: unknown, init?: ResponseInit & JsonOptions): Response {
  const bytes = toJsonBytes(value, init);
  const response = new Response(
    RESPONSE_COPIES_BYTES && bytes.length >= STREAM_FROM_BYTES ? streamOf(bytes) : bytes,
    init,
  );
  if (!response.headers.has("content-type")) response.headers.set("content-type", "application/json; charset=utf-8");
  return response;
}

function streamOf(bytes: Bytes): ReadableStream<Bytes> {
  return new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
}
