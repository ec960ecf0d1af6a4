import { stringBytes } from "@reprise/message-snapshot/internal";

/** The engine's description of a set of keys, for each of them: a hidden class, or an entry of a table. */
const KEY_BYTES = 160;
/** Bun keeps the items of a frozen array in a table. */
const ITEM_BYTES = 80;
/** Objects with more keys than this have a table each. */
const FEW_KEYS = 16;
/** What is remembered of the sets of keys is not charged for, so it stays small. */
const MAX_SEEN = 256;
const MAX_NAMES_LENGTH = 256;

/**
 * Makes a function that says about how much memory a parsed value takes, without its children. Objects that have the
 * same few keys share the description of them, so the function charges for that only the first time that it sees them.
 */
export function createScale(): (value: unknown) => number {
  const seen = new Set<string>();
  return (value) => {
    if (typeof value === "string") return stringBytes(value);
    if (typeof value !== "object" || value === null) return 24;
    if (Array.isArray(value)) return 160 + value.length * ITEM_BYTES;
    const keys = Object.keys(value);
    const names = keys.join();
    // A key that is a number is an index, and those come first. They are stored with each object, like an array's items.
    const isShared = keys.length <= FEW_KEYS && names.length <= MAX_NAMES_LENGTH && !/^\d/.test(names);
    if (isShared && seen.has(names)) return 64;
    if (seen.size === MAX_SEEN) seen.clear();
    if (isShared) seen.add(names);
    return 64 + (keys.length + 1) * KEY_BYTES + stringBytes(names);
  };
}
