/** Fields that agents add, drop or respell when they send a message again. */
const SPELLING =
  /^(type|role|id|name|status|phase|detail|cache_control|prompt_cache_breakpoint|annotations|citations)$/;

/**
 * What a message says, whichever way it is spelled: as a string or as blocks, with or without cache markers and empty
 * fields, with its keys in any order and with any white space.
 */
export function gistOf(value: unknown): string {
  if (typeof value === "string") return value.replace(/\s+/g, "");
  if (typeof value === "number") return String(value);
  if (Array.isArray(value)) return value.map(gistOf).join("");
  if (typeof value !== "object" || value === null) return "";
  const keys = Object.keys(value).filter((key) => !SPELLING.test(key));
  return gistOf(keys.sort().map((key) => (value as Record<string, unknown>)[key]));
}
