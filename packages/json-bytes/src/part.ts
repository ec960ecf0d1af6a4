import { PIECE_LENGTH, pieceEncoder } from "./escape.ts";
import type { Bytes } from "./text.ts";

/** A stretch of a value's JSON. */
export interface Part {
  text: string;
  /** `"verbatim"` for finished JSON text, `"escaped"` for the inside of a long string, which is yet to be escaped. */
  write: "verbatim" | "escaped";
}

/** A part's bytes, piece by piece. Each is a view of a scratch buffer: copy it before anything else is encoded. */
export function* encodePart({ text, write }: Part): Generator<Bytes, void> {
  const encode = pieceEncoder()[write];
  for (let start = 0; start < text.length;) {
    let end = start + PIECE_LENGTH;
    // The halves of a surrogate pair would each be escaped as a lone one.
    if (end < text.length && (text.charCodeAt(end - 1) & 0xfc00) === 0xd800) end--;
    yield encode(text.slice(start, end));
    start = end;
  }
}
