import { resolve, type Tape } from "@reprise/json-bytes/internal";
import { isBoxed, isPlainObject } from "@reprise/message-snapshot/internal";

export type Body = Readonly<Record<string, unknown>>;

/** A top-level member of a body, as it stands on the tape. What is not an array counts as a list of one item. */
export interface Field {
  readonly key: string;
  readonly isArray: boolean;
  readonly values: readonly unknown[];
  /** Where each item's tokens start, and last where they all end. */
  readonly starts: readonly number[];
  /** About how many bytes each item takes, and all of them. Equal items have equal sizes. */
  readonly sizes: readonly number[];
  readonly size: number;
}

/** Whether the value's JSON is made of its own members. The cache looks into no other body. */
export function isPlainBody(value: unknown): value is Body {
  return isPlainObject(value) && !isBoxed(value);
}

/** Reads the body onto the tape. This runs its getters and `toJSON`s, once each. No later step runs any. */
export function readFields(tape: Tape, body: Body): Field[] {
  const fields: Field[] = [];
  for (const key of Object.keys(body)) {
    const value = resolve(body[key], key);
    if (value === undefined) continue;
    const isArray = Array.isArray(value);
    const values: unknown[] = [];
    const starts = [tape.length];
    const sizes: number[] = [];
    const before = tape.size;
    for (let index = 0, count = isArray ? value.length : 1; index < count; index++) {
      const { size } = tape;
      tape.add((values[index] = isArray ? (resolve(value[index], index) ?? null) : value));
      starts.push(tape.length);
      sizes.push(tape.size - size);
    }
    fields.push({ key, isArray, values, starts, sizes, size: tape.size - before });
  }
  return fields;
}
