import { estimateBytes } from "./estimate.ts";
import { wantsConstants, type JsonOptions } from "./options.ts";
import { probe } from "./probe.ts";
import { noJsonForm, resolve } from "./resolve.ts";
import { withTape, type Tape } from "./tape.ts";
import { allocate, encodeText, type Bytes } from "./text.ts";
import { write } from "./writer.ts";

/** The buffer behind a result is at most this many times its length. */
const MAX_SLACK = 1.25;

/** Halfway, so that an estimate may be a tenth off either way before anything is copied. */
const ALLOCATED_SLACK = 1.12;

/**
 * The UTF-8 bytes of `JSON.stringify(value)`. Where that is faster, they are written with no JSON string in between. As
 * with `Buffer.from`, the result may be a view of a larger buffer, which a small result shares with others.
 *
 * @throws TypeError for a cycle, a BigInt, or a root with no JSON form.
 * @example
 * response.end(toJsonBytes(completion));
 */
export function toJsonBytes(value: unknown, options?: JsonOptions): Uint8Array<ArrayBuffer> {
  const constants = wantsConstants(options);
  const { isFasterDirectly, listedKeys } = probe(value);
  if (!constants && !isFasterDirectly) {
    const text: string | undefined = JSON.stringify(value);
    if (text === undefined) throw noJsonForm(value);
    return encodeText(text);
  }
  const root = resolve(value, "");
  if (root === undefined) throw noJsonForm(value);
  return withTape((tape) => {
    tape.constants = constants;
    tape.listedKeys = listedKeys;
    tape.add(root);
    return bytesOf(tape);
  });
}

function bytesOf(tape: Tape): Bytes {
  let bytes = allocate(Math.ceil(estimateBytes(tape) * ALLOCATED_SLACK));
  let length = 0;
  const append = (piece: Bytes): void => {
    if (length + piece.length > bytes.length) {
      const larger = allocate(Math.ceil((length + piece.length) * MAX_SLACK));
      larger.set(bytes.subarray(0, length));
      bytes = larger;
    }
    bytes.set(piece, length);
    length += piece.length;
  };
  write(append, (writer) => writer.value(tape.tokens, 0));
  return bytes.length > length * MAX_SLACK ? bytes.slice(0, length) : bytes.fill(0, length).subarray(0, length);
}
