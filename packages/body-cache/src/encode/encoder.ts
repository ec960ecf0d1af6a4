import { MIN_PART_BYTES, Output, resolve, withTape, type Bytes } from "@reprise/json-bytes/internal";
import type { Survey } from "./admit.ts";
import { keep, mayKeep, type Wishes } from "./keep.ts";
import { match, type Match, type Pen } from "./match.ts";
import type { Body } from "./sample.ts";
import type { Store } from "./store.ts";
import { WrittenBody, type WrittenField } from "./written.ts";

/** Lends `job` something that writes JSON, and whose bytes go to `sink`. */
export type Write = (sink: (bytes: Bytes) => void, job: (writer: Pen["writer"]) => void) => void;

/** More memory than this is not taken on the word of an estimate. */
const MAX_FIRST_BUFFER = 12e6;

/**
 * Turns a body into bytes. Writing directly is the base, and the cache is a gain on top of it. It throws `Untapeable`
 * for a cycle.
 */
export function encode(write: Write, store: Store, body: Body, survey: Survey, wishes: Wishes): WrittenBody {
  const { size, heldSize, lists } = survey;
  // The estimate is often too low, and a known list brings some short parts.
  const output = new Output(
    Math.ceil(Math.min(2 * (size - heldSize), MAX_FIRST_BUFFER) + (heldSize && 2 * MIN_PART_BYTES)),
  );
  const fields: (WrittenField & Match)[] = [];
  let reusedBytes = 0;
  const writeBody = (pen: Pen): void => {
    const { tape, writer } = pen;
    writer.verbatim("{");
    for (const key of Object.keys(body)) {
      const value = resolve(body[key], key);
      if (value === undefined) continue;
      if (writer.written() > 1) writer.verbatim(",");
      writer.value([key], 0);
      const list = lists.get(key);
      const isArray = list && Array.isArray(value);
      writer.verbatim(isArray ? ":[" : ":");
      if (list) {
        const offset = writer.written() + reusedBytes;
        const found = match(pen, value, list, mayKeep(store, list, wishes));
        fields.push({ key, offset, conversation: list.known, ...found });
        reusedBytes += found.reusedBytes;
      } else {
        const start = tape.length;
        tape.add(value);
        writer.value(tape.tokens, start);
      }
      if (isArray) writer.verbatim("]");
    }
    writer.verbatim("}");
  };
  return withTape((tape) => {
    write(output.copy.bind(output), (writer) => writeBody({ tape, writer, output }));
    const written = new WrittenBody(output.finish(), reusedBytes, fields, output.borrowed);
    const encoding = { store, body: written, tokens: tape.tokens, wishes };
    for (const field of fields) keep(encoding, field, lists.get(field.key)!);
    if (wishes.text) {
      written.joinText();
      for (const { conversation } of fields) if (conversation) store.recharge(conversation);
    }
    return written;
  });
}
