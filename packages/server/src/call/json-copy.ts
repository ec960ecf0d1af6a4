import { MAX_DEPTH } from "@reprise/apis/json";

/**
 * The JSON value that this one serializes to, but for `NaN` and `Infinity`, which stay. It throws for a value that
 * cannot be serialized. Strings are shared and not read, so a large answer takes no longer than a small one.
 */
export function jsonCopy(given: unknown, depth = 0): unknown {
  const toJSON = (given as { toJSON?: unknown } | null | undefined)?.toJSON;
  const value: unknown = typeof toJSON === "function" ? toJSON.call(given) : given;
  if (typeof value === "bigint") throw new TypeError("Expected an answer that JSON can hold, got one with a BigInt");
  if (typeof value === "function" || typeof value === "symbol") return undefined;
  if (typeof value !== "object" || value === null) return value;
  if (depth >= MAX_DEPTH) throw new TypeError(`Expected an answer with no circle, nested at most ${MAX_DEPTH} deep`);
  if (Array.isArray(value)) return Array.from(value, (item) => jsonCopy(item, depth + 1) ?? null);
  const entries = Object.entries(value).map(([key, field]) => [key, jsonCopy(field, depth + 1)]);
  return Object.fromEntries(entries.filter(([, field]) => field !== undefined));
}
