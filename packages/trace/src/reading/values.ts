/** Throws what is wrong with a line. The reader adds the file's name and the line's number. */
export function expect(holds: boolean, expected: string): asserts holds {
  if (!holds) throw new RangeError(`expected ${expected}`);
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/**
 * Freezes a parsed value all the way down: turns share their messages, so an edit to one would change others. Returns
 * a lower bound for the length of the value's JSON.
 */
export function freeze(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 1;
  let size = 2;
  if (Array.isArray(value)) for (const item of value) size += freeze(item);
  else for (const key in value) size += key.length + freeze((value as Record<string, unknown>)[key]);
  Object.freeze(value);
  return size;
}
