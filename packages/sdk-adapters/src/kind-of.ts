/** Names a value without showing it: it may be a key, or options that hold one. */
export function kindOf(value: unknown): string {
  if (typeof value !== "object") return typeof value;
  return value === null ? "null" : `an instance of ${value.constructor?.name ?? "no class"}`;
}
