import { estimateBytes } from "./estimate.ts";
import { wantsConstants, type JsonOptions } from "./options.ts";
import { noJsonForm } from "./resolve.ts";
import { encodeText, type Bytes } from "./text.ts";
import { isMostlyLongStrings } from "./probe.ts";
import { walk, type Part } from "./walk.ts";
import { write } from "./writer.ts";

/** The buffer behind a result is at most this many times its length. */
const MAX_SLACK = 1.25;

/** Halfway, so that an estimate may be a tenth off either way before anything is copied. */
const ALLOCATED_SLACK = 1.12;

/**
 * The UTF-8 bytes of `JSON.stringify(value)`. Long strings go straight into the result, with no JSON string in between.
 * As with `Buffer.from`, the result may be a view of a larger buffer, which a small result shares with others.
 *
 * @throws TypeError for a cycle, a BigInt, or a root with no JSON form.
 * @example
 * response.end(toJsonBytes(completion));
 */
export function toJsonBytes(value: unknown, options?: JsonOptions): Uint8Array<ArrayBuffer> {
  const constants = wantsConstants(options);
  if (constants || isMostlyLongStrings(value)) return join([...walk(value, constants)]);
  const text: string | undefined = JSON.stringify(value);
  if (text === undefined) throw noJsonForm(value);
  return encodeText(text);
}

function join(parts: Part[]): Bytes {
  if (parts.length === 1) return encodeText(parts[0]!.text);
  let bytes = new Uint8Array(Math.ceil(estimateBytes(parts) * ALLOCATED_SLACK));
  let length = 0;
  const append = (piece: Bytes): void => {
    if (length + piece.length > bytes.length) {
      const larger = new Uint8Array(Math.ceil((length + piece.length) * MAX_SLACK));
      larger.set(bytes.subarray(0, length));
      bytes = larger;
    }
    bytes.set(piece, length);
    length += piece.length;
  };
  write(append, (writer) => parts.forEach((part) => writer[part.write](part.text)));
  return bytes.length > length * MAX_SLACK ? bytes.slice(0, length) : bytes.subarray(0, length);
}
