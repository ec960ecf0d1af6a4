import { resolve, type Tape } from "@reprise/json-bytes/internal";
import { isBoxed, isPlainObject } from "@reprise/message-snapshot/internal";
import type { Conversation } from "./conversation.ts";
import { Matcher, type Span } from "./match.ts";

export type Body = Readonly<Record<string, unknown>>;

/** A top-level member of a body, as it stands on the tape. What is not an array counts as a list of one item. */
export interface Field {
  readonly key: string;
  readonly isArray: boolean;
  readonly values: readonly unknown[];
  /** Where each item's tokens start, and last where they all end. An item that was as expected has none. */
  readonly starts: readonly number[];
  /** About how many bytes each item takes, and all of them. Equal items have equal sizes. */
  readonly sizes: readonly number[];
  readonly size: number;
  readonly spans: readonly Span[];
}

/** Whether the value's JSON is made of its own members. The cache looks into no other body. */
export function isPlainBody(value: unknown): value is Body {
  return isPlainObject(value) && !isBoxed(value);
}

/**
 * Reads the body onto the tape, and matches each list that is known as it goes. This runs the body's getters and
 * `toJSON`s, once each. No later step runs any.
 */
export function readFields(tape: Tape, body: Body, knownAs: (key: string) => Conversation | undefined): Field[] {
  const fields: Field[] = [];
  for (const key of Object.keys(body)) {
    const value = resolve(body[key], key);
    if (value === undefined) continue;
    const isArray = Array.isArray(value);
    const count = isArray ? value.length : 1;
    const values: unknown[] = [];
    const starts = [tape.length];
    const sizes: number[] = [];
    const known = knownAs(key);
    const matcher = new Matcher(known?.items ?? []);
    // Snapshots that may change to the caller's strings need those strings on the tape.
    const mayFollow = !known?.witness?.deref();
    let size = 0;
    for (let index = 0; index < count; index++) {
      const item = (values[index] = isArray ? (resolve(value[index], index) ?? null) : value);
      const expected = mayFollow ? matcher.expected : undefined;
      const before = tape.size;
      const isExpected = expected ? tape.addUnless(item, expected.snapshot) : (tape.add(item), false);
      size += sizes[index] = isExpected ? expected!.size : tape.size - before;
      matcher.match(isExpected, sizes[index]!, tape.tokens, starts[index]!);
      starts.push(tape.length);
    }
    fields.push({ key, isArray, values, starts, sizes, size, spans: matcher.spans });
  }
  return fields;
}
