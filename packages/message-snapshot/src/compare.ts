import { ARRAY, END, OBJECT } from "@reprise/json-bytes/internal";
import { isBoxed, isNull, isOmitted, isPlainArray, isPlainObject } from "./plain.ts";
import type { Snapshot } from "./snapshot.ts";

/** The way to a difference, innermost step first. */
type Trail = (string | number)[];

const DIFFERS = -1;

/** True only if the value serializes to the same JSON as the one that the snapshot was taken of. */
export function matches(snapshot: Snapshot, value: unknown): boolean {
  return compare(snapshot, 0, value, undefined) !== DIFFERS;
}

/**
 * Where the value first differs from the snapshot: `""` for the value itself, `undefined` if it matches.
 *
 * @example
 * firstDifference(snapshot({ content: [{ text: "a" }] }), { content: [{ text: "b" }] }); // "content[0].text"
 */
export function firstDifference(snapshot: Snapshot, value: unknown): string | undefined {
  const trail: Trail = [];
  if (compare(snapshot, 0, value, trail) !== DIFFERS) return undefined;
  return trail.reduceRight<string>((path, step) => {
    if (typeof step === "number" || !/^[A-Za-z_$][\w$]*$/.test(step)) return `${path}[${JSON.stringify(step)}]`;
    return path === "" ? step : `${path}.${step}`;
  }, "");
}

/** Whether `part` is `whole` with things taken out, as a message is once its cache marker has moved on. */
export function isPartOf(part: Snapshot, whole: Snapshot): boolean {
  let found = 0;
  for (const token of whole) if (token === part[found]) found++;
  return found === part.length;
}

/**
 * Compares a value with the tokens from `at` on, and returns the position after them. The markers among the tokens
 * are private, so a token that is identical to a value is a primitive with the same JSON.
 */
function compare(tokens: Snapshot, at: number, value: unknown, trail: Trail | undefined): number {
  const token = tokens[at++];
  if (token === OBJECT) return isPlainObject(value) ? compareMembers(tokens, at, value, trail) : DIFFERS;
  if (token === ARRAY) return isPlainArray(value) ? compareItems(tokens, at, value, trail) : DIFFERS;
  return token === value || (token === null && isNull(value)) ? at : DIFFERS;
}

function compareMembers(
  tokens: Snapshot,
  at: number,
  object: Readonly<Record<string, unknown>>,
  trail: Trail | undefined,
): number {
  if (tokens[at] === END && isBoxed(object)) return DIFFERS;
  // Engines make `for…in` with this very check free of allocations and lookups.
  for (const key in object) {
    if (!Object.prototype.hasOwnProperty.call(object, key)) continue;
    const member = object[key];
    if (typeof member === "string" && tokens[at] === key && tokens[at + 1] === member) {
      at += 2;
    } else if (!isOmitted(member)) {
      const expected = tokens[at];
      at = expected === key ? compare(tokens, at + 1, member, trail) : DIFFERS;
      if (at === DIFFERS) {
        trail?.push(typeof expected === "string" && !hasMember(object, expected) ? expected : key);
        return DIFFERS;
      }
    }
  }
  if (tokens[at] === END) return at + 1;
  trail?.push(tokens[at] as string);
  return DIFFERS;
}

function hasMember(object: Readonly<Record<string, unknown>>, key: string): boolean {
  return Object.hasOwn(object, key) && !isOmitted(object[key]);
}

function compareItems(tokens: Snapshot, at: number, items: readonly unknown[], trail: Trail | undefined): number {
  let index = 0;
  for (const length = items.length; index < length; index++) {
    const item = items[index];
    at = compare(tokens, at, isOmitted(item) ? null : item, trail);
    if (at === DIFFERS) break;
  }
  if (at !== DIFFERS && tokens[at] === END) return at + 1;
  trail?.push(index);
  return DIFFERS;
}
