/** How to write what JSON has no form for. */
export interface JsonOptions {
  /**
   * `"null"`, the default, is what `JSON.stringify` writes. `"constants"` writes `NaN`, `Infinity` and `-Infinity`,
   * which Python reads and `JSON.parse` does not.
   */
  nonFinite?: "null" | "constants";
}

export function wantsConstants(options: JsonOptions | undefined): boolean {
  const nonFinite: unknown = options?.nonFinite ?? "null";
  if (nonFinite === "null" || nonFinite === "constants") return nonFinite === "constants";
  throw new TypeError(`Expected nonFinite to be "null" or "constants", got ${String(nonFinite)}`);
}
