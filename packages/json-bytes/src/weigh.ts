import { LONG_STRING } from "./runtime.ts";

/** Plain objects and arrays are those whose JSON follows from their members alone. */
function isPlain(value: object): boolean {
  return (
    (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype) &&
    (value as { toJSON?: unknown }).toJSON === undefined
  );
}

/** What a value adds to a weight, besides the length of its strings. */
const VALUE_WEIGHT = 12;

/** Bounds how often one value is weighed: once for each ancestor that turns out too heavy. */
const MAX_WEIGHED_DEPTH = 32;

/**
 * Takes a value's weight, about the length of its JSON, from `budget`. A result of 0 or more proves that the native
 * encoder can take the value in one short step, under any key: it is small, and holds no long string, no cycle, no
 * `toJSON`, and no number to be written as a constant.
 */
export function weigh(value: unknown, budget: number, constants: boolean, depth = 0): number {
  budget -= VALUE_WEIGHT;
  if (typeof value === "string") return value.length < LONG_STRING ? budget - value.length : -1;
  if (typeof value === "number") return constants && !Number.isFinite(value) ? -1 : budget;
  if (typeof value === "function" || typeof value === "bigint") return -1;
  if (typeof value !== "object" || value === null) return budget;
  if (depth > MAX_WEIGHED_DEPTH || !isPlain(value)) return -1;

  if (Array.isArray(value)) {
    if (value.length * VALUE_WEIGHT > budget) return -1;
    for (let i = 0; i < value.length && budget >= 0; i++) budget = weigh(value[i], budget, constants, depth + 1);
    return budget;
  }
  for (const key in value) {
    budget = weigh((value as Record<string, unknown>)[key], budget - key.length, constants, depth + 1);
    if (budget < 0) break;
  }
  return budget;
}
