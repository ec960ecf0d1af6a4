import { ARRAY, END, OBJECT, type Token } from "@reprise/json-bytes/internal";
import { ownString, SHARED_LENGTH, stringBytes } from "./own-string.ts";
import { isBoxed, isNull, isOmitted, isPlainArray, isPlainObject } from "./plain.ts";

/** Stands for a value whose JSON its structure doesn't settle. Nothing equals it. */
export const OPAQUE: unique symbol = Symbol("opaque");

/** Nesting beyond this is taken for a cycle. */
export const MAX_DEPTH = 256;

/** What a value's JSON depends on, in the order of that JSON. It holds none of the value's objects. */
export type Snapshot = readonly Token[];

/**
 * Records a value's structure. Strings are shared with the value, but never the larger string that one was cut from.
 *
 * @example
 * const before = snapshot(message);
 * message.content += "!";
 * matches(before, message); // false
 */
export function snapshot(value: unknown): Snapshot {
  const tokens: Token[] = [];
  // The slice drops the spare capacity that pushing left.
  return record(tokens, value, 0) ? tokens.slice() : [OPAQUE];
}

/** Reads each property once, so that a getter can't make a snapshot disagree with itself. False if nested too deep. */
function record(tokens: Token[], value: unknown, depth: number): boolean {
  if (depth > MAX_DEPTH) return false;
  if (typeof value === "string") {
    tokens.push(ownString(value));
  } else if (isNull(value)) {
    tokens.push(null);
  } else if (typeof value === "number" || typeof value === "boolean") {
    tokens.push(value);
  } else if (isPlainArray(value)) {
    tokens.push(ARRAY);
    for (let index = 0, length = value.length; index < length; index++) {
      const item = value[index];
      if (!record(tokens, isOmitted(item) ? null : item, depth + 1)) return false;
    }
    tokens.push(END);
  } else if (isPlainObject(value) && !isBoxed(value)) {
    tokens.push(OBJECT);
    for (const key of Object.keys(value)) {
      const member = value[key];
      if (isOmitted(member)) continue;
      tokens.push(key);
      if (!record(tokens, member, depth + 1)) return false;
    }
    tokens.push(END);
  } else {
    tokens.push(OPAQUE);
  }
  return true;
}

/** About how much memory a snapshot keeps alive, its strings included. */
export function snapshotBytes(tokens: Snapshot): number {
  let bytes = 48 + 8 * tokens.length;
  const inObject: boolean[] = [];
  let isKey = false;
  for (const token of tokens) {
    // All snapshots share one copy of a short key.
    if (typeof token === "string") bytes += token.length > SHARED_LENGTH ? stringBytes(token) : isKey ? 0 : 28;
    else if (typeof token === "number" && (token | 0) !== token) bytes += 16;
    else if (token === OBJECT || token === ARRAY) inObject.push(token === OBJECT);
    else if (token === END) inObject.pop();
    isKey = inObject.at(-1) === true && (typeof token === "symbol" || !isKey);
  }
  return bytes;
}
