import { Buffer } from "node:buffer";
import type { JsonObject } from "@reprise/apis";
import { deepFreeze, type FieldSpan } from "@reprise/body-cache/decode";

/** A model call's body, as the agent sent it but for its content coding. */
export interface ParsedBody {
  readonly bytes: Buffer;
  readonly value: JsonObject;
  readonly fields: readonly FieldSpan[];
}

/** Items that go in front of an array's item of index `at`, or at its end. */
export interface Insertion {
  readonly at: number;
  readonly items: readonly unknown[];
}

/** Changes to a body. */
export interface Edits {
  /** Top-level fields to replace or add. */
  readonly set?: JsonObject | undefined;
  /** Insertions, in the order of their indexes, into a field that has `itemEnds`. */
  readonly insert?: { readonly field: string; readonly insertions: readonly Insertion[] } | undefined;
}

export function withInsertions(items: readonly unknown[], insertions: readonly Insertion[]): unknown[] {
  return insertions
    .flatMap((insertion, index) => [...items.slice(insertions[index - 1]?.at ?? 0, insertion.at), ...insertion.items])
    .concat(items.slice(insertions.at(-1)?.at ?? 0));
}

/** What `editedBytes` parses to. It shares the body's items. */
export function editedValue({ value }: ParsedBody, { set, insert }: Edits): JsonObject {
  if (!set && !insert) return value;
  const inserted = insert && { [insert.field]: withInsertions(value[insert.field] as unknown[], insert.insertions) };
  return deepFreeze({ ...value, ...inserted, ...set });
}

/** The body's own bytes around the edits, so that spelling, spacing and integers above 2^53 stay as they are. */
export function editedBytes({ bytes, value, fields }: ParsedBody, { set = {}, insert }: Edits): Buffer[] {
  const parts: Buffer[] = [];
  let copied = 0;
  const replace = (start: number, end: number, text: string): void => {
    parts.push(bytes.subarray(copied, start), Buffer.from(text));
    copied = end;
  };

  // Parsers disagree on which of two equal keys counts, so each is replaced.
  const insertInto = insert && fields.findLast(({ key }) => key === insert.field);
  for (const field of fields) {
    if (Object.hasOwn(set, field.key)) {
      replace(field.start, field.end, JSON.stringify(set[field.key]));
    } else if (field === insertInto) {
      const ends = field.itemEnds!;
      const json = (items: readonly unknown[]): string => JSON.stringify(items).slice(1, -1);
      const leading = insert!.insertions.flatMap(({ at, items }) => (at === 0 ? items : []));
      if (leading.length > 0) replace(field.start + 1, field.start + 1, json(leading) + (ends.length > 0 ? "," : ""));
      for (const { at, items } of insert!.insertions) {
        if (at > 0 && items.length > 0) replace(ends[at - 1]!, ends[at - 1]!, `,${json(items)}`);
      }
    }
  }

  const added = Object.entries(set).filter(([key]) => !Object.hasOwn(value, key));
  if (added.length > 0) {
    const end = fields.at(-1)?.end ?? bytes.lastIndexOf("}");
    replace(end, end, (fields.length > 0 ? "," : "") + JSON.stringify(Object.fromEntries(added)).slice(1, -1));
  }
  parts.push(bytes.subarray(copied));
  return parts;
}
