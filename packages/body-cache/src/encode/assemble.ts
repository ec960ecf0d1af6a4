import { cut, MIN_PART_BYTES, Output, write, type Bytes, type Token } from "@reprise/json-bytes/internal";
import type { Recognition } from "./admit.ts";
import { startOf, type Conversation, type Item } from "./conversation.ts";
import type { Span } from "./match.ts";
import type { Field } from "./read.ts";
import { WrittenBody, type WrittenField } from "./written.ts";

/** A field, and which of its items are known. */
export interface Plan {
  readonly field: Field;
  /** Absent for a field that is not worth caching. */
  readonly list: Recognition | undefined;
  readonly known: Conversation | undefined;
  readonly spans: readonly Span[];
}

/** The cached bytes of a span that is not new. */
export function cachedParts({ parts, ends }: Conversation, { from, to, source }: Span): Bytes[] {
  return cut(parts, startOf(ends, source), ends[source + to - from - 1]!);
}

/** About how many bytes the items take that are not known. */
export function newSize({ field, spans }: Plan): number {
  let size = 0;
  for (const { from, to, source } of spans) for (let at = from; source < 0 && at < to; at++) size += field.sizes[at]!;
  return size;
}

/** Makes a body's bytes: known items come from the cache, and all else is written from the tape. */
export function assemble(tokens: readonly Token[], plans: readonly Plan[]): WrittenBody {
  // Escapes add about a tenth, and a known list brings some short parts.
  const output = new Output(
    Math.ceil(plans.reduce((sum, plan) => sum + 1.1 * newSize(plan) + (plan.known ? 4 * MIN_PART_BYTES : 0), 0)),
  );
  const fields: WrittenField[] = [];
  let reusedBytes = 0;
  write(
    (bytes) => output.copy(bytes),
    (writer) => {
      const position = (): number => writer.written() + reusedBytes;
      writer.verbatim("{");
      for (const { field, known, spans } of plans) {
        if (fields.length > 0) writer.verbatim(",");
        writer.value([field.key], 0);
        writer.verbatim(field.isArray ? ":[" : ":");
        const offset = position();
        const ends: number[] = [];
        const items: (Item | undefined)[] = [];
        for (const span of spans) {
          const { from, to, source } = span;
          if (source < 0) {
            for (let index = from; index < to; index++) {
              if (index > 0) writer.verbatim(",");
              writer.value(tokens, field.starts[index]!);
              ends.push(position() - offset);
              if (known) items.push(undefined);
            }
            continue;
          }
          if (from > 0) writer.verbatim(",");
          writer.flush();
          const shift = position() - offset - startOf(known!.ends, source);
          for (let at = source; at < source + to - from; at++) {
            ends.push(known!.ends[at]! + shift);
            items.push(known!.items[at]);
          }
          for (const part of cachedParts(known!, span)) {
            output.share(part);
            reusedBytes += part.length;
          }
        }
        if (field.isArray) writer.verbatim("]");
        fields.push({ key: field.key, offset, ends, items, conversation: known });
      }
      writer.verbatim("}");
    },
  );
  return new WrittenBody(output.finish(), reusedBytes, fields, output.borrowed);
}
