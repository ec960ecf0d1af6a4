/** How to write what JSON has no form for. */
export interface JsonOptions {
  /** `"null"`, the default, is what `JSON.stringify` writes. `"constants"` writes `NaN`, `Infinity` and `-Infinity`. */
  nonFinite?: "null" | "constants";
}

const CHUNK_BYTES = 64 * 1024;

/** The UTF-8 bytes of `JSON.stringify(value)`. */
export function toJsonBytes(value: unknown, options?: JsonOptions): Uint8Array<ArrayBuffer> {
  const text = options?.nonFinite === "constants" ? stringifyWithConstants(value) : JSON.stringify(value);
  if (text === undefined) throw new TypeError(`Expected a value with a JSON form, got ${typeof value}`);
  return new TextEncoder().encode(text);
}

function stringifyWithConstants(value: unknown): string | undefined {
  const mark = crypto.randomUUID();
  const text: string | undefined = JSON.stringify(value, (_, item: unknown) =>
    (typeof item === "number" || item instanceof Number) && !Number.isFinite(+item) ? `${mark}${+item}` : item,
  );
  return text?.replaceAll(new RegExp(`"${mark}(.*?)"`, "g"), "$1");
}

/** The same bytes as {@link toJsonBytes}, in pieces of bounded size. */
export function* toJsonChunks(value: unknown, options?: JsonOptions): Generator<Uint8Array<ArrayBuffer>, void> {
  const bytes = toJsonBytes(value, options);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

/** A `Response` whose body is the value's JSON. */
export function jsonResponse(value: unknown, init?: ResponseInit & JsonOptions): Response {
  const response = new Response(toJsonBytes(value, init), init);
  if (!response.headers.has("content-type")) response.headers.set("content-type", "application/json; charset=utf-8");
  return response;
}
