import { stringBytes } from "@reprise/message-snapshot";

/** The engine's description of a set of keys, for each of them: a hidden class, or an entry of a table. */
const KEY_BYTES = 160;
/** Objects with more keys than this have a table each. */
const FEW_KEYS = 16;

/**
 * Makes a function that says about how much memory a parsed value takes, without its children. Objects that have the
 * same few keys share the description of them, so the function charges for that only the first time that it sees them.
 */
export function createScale(): (value: unknown) => number {
  const seen = new Set<string>();
  return (value) => {
    if (typeof value === "string") return stringBytes(value);
    if (typeof value !== "object" || value === null) return 24;
    if (Array.isArray(value)) return 56;
    const keys = Object.keys(value);
    const names = keys.join();
    // A key that is a number is an index, and those come first. They are stored with each object, like an array's items.
    const isShared = keys.length <= FEW_KEYS && !/^\d/.test(names);
    if (isShared && seen.has(names)) return 64;
    if (isShared) seen.add(names);
    return 64 + keys.length * KEY_BYTES + stringBytes(names);
  };
}
