import { MIN_PART_BYTES, Output, type Bytes, type Token, type Writer } from "@reprise/json-bytes/internal";
import { startOf, type Item } from "./conversation.ts";
import { cachedParts, type Field } from "./match.ts";
import { WrittenBody, type WrittenField } from "./written.ts";

/** Lends `job` something that writes JSON, and whose bytes go to `sink`. */
export type Write = (
  sink: (bytes: Bytes) => void,
  job: (
    writer: Pick<Writer, "verbatim" | "written" | "flush"> & { value(tokens: readonly Token[], at: number): unknown },
  ) => void,
) => void;

/** Makes a body's bytes: known items come from the cache, and all else is written from the tape. */
export function assemble(write: Write, tokens: readonly Token[], fields: readonly Field[]): WrittenBody {
  // Escapes add about a tenth, and a known list brings some short parts.
  const size = fields.reduce(
    (sum, { newSize, list }) => sum + 1.1 * newSize + (list?.known ? 4 * MIN_PART_BYTES : 0),
    0,
  );
  const output = new Output(Math.ceil(size));
  const places: WrittenField[] = [];
  let reusedBytes = 0;
  write(
    (bytes) => output.copy(bytes),
    (writer) => {
      writer.verbatim("{");
      for (const { key, isArray, list, runs } of fields) {
        const known = list?.known;
        if (places.length > 0) writer.verbatim(",");
        writer.value([key], 0);
        writer.verbatim(isArray ? ":[" : ":");
        const offset = writer.written() + reusedBytes;
        const ends: number[] = [];
        const items: (Item | undefined)[] = [];
        for (const run of runs) {
          if (ends.length > 0) writer.verbatim(",");
          if (!("source" in run)) {
            writer.value(tokens, run.start);
            ends.push(writer.written() + reusedBytes - offset);
            items.push(undefined);
            continue;
          }
          writer.flush();
          const shift = writer.written() + reusedBytes - offset - startOf(known!.ends, run.source);
          for (let at = run.source, end = at + run.to - run.from; at < end; at++) {
            ends.push(known!.ends[at]! + shift);
            items.push(known!.items[at]);
          }
          for (const part of cachedParts(known!, run)) {
            output.share(part);
            reusedBytes += part.length;
          }
        }
        if (isArray) writer.verbatim("]");
        places.push({ key, offset, ends, items, conversation: known });
      }
      writer.verbatim("}");
    },
  );
  return new WrittenBody(output.finish(), reusedBytes, places, output.borrowed);
}
