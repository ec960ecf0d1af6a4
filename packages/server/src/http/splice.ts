import { Buffer } from "node:buffer";
import type { JsonObject } from "@reprise/apis";
import { deepFreeze, type FieldSpan } from "@reprise/body-cache/decode";

/** A model call's body, as the agent sent it but for its content coding. */
export interface ParsedBody {
  readonly bytes: Buffer;
  readonly value: JsonObject;
  readonly fields: readonly FieldSpan[];
}

/** Deeply frozen items that go in front of an array's item of index `at`, or at its end. */
export interface Insertion {
  readonly at: number;
  readonly items: readonly unknown[];
}

/** Changes to a body. */
export interface Edits {
  /** Top-level fields to replace or add. An undefined value removes its field. */
  readonly set?: JsonObject | undefined;
  /** Insertions, in the order of their indexes, into a field that has `itemEnds`. */
  readonly insert?: { readonly field: string; readonly insertions: readonly Insertion[] } | undefined;
}

export function withInsertions(items: readonly unknown[], insertions: readonly Insertion[]): unknown[] {
  const runs = insertions.flatMap(({ at, items: added }, index) => [
    items.slice(insertions[index - 1]?.at ?? 0, at),
    added,
  ]);
  return ([] as unknown[]).concat(...runs, items.slice(insertions.at(-1)?.at ?? 0));
}

/** What `editedBytes` parses to. It shares the body's items. */
export function editedValue({ value }: ParsedBody, { set, insert }: Edits): JsonObject {
  if (!set && !insert) return value;
  const inserted = insert && {
    [insert.field]: Object.freeze(withInsertions([...(value[insert.field] as unknown[])], insert.insertions)),
  };
  const entries = Object.entries({ ...value, ...inserted, ...set });
  return deepFreeze(Object.fromEntries(entries.filter(([, field]) => field !== undefined)));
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
  let remaining = 0;
  for (const [index, field] of fields.entries()) {
    if (Object.hasOwn(set, field.key) && set[field.key] === undefined) {
      // A field goes with the comma before it. The first of the body has none, and takes the one after it.
      const isLast = index === fields.length - 1;
      if (remaining > 0) replace(fields[index - 1]!.end, field.end, "");
      else replace(copied || bytes.indexOf("{") + 1, isLast ? field.end : bytes.indexOf(",", field.end) + 1, "");
      continue;
    }
    remaining++;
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

  const added = Object.entries(set).filter(([key, field]) => field !== undefined && !Object.hasOwn(value, key));
  if (added.length > 0) {
    const end = fields.at(-1)?.end ?? bytes.lastIndexOf("}");
    replace(end, end, (remaining > 0 ? "," : "") + JSON.stringify(Object.fromEntries(added)).slice(1, -1));
  }
  parts.push(bytes.subarray(copied));
  return parts;
}
