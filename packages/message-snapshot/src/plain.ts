/** Whether `JSON.stringify` would ask the value for its JSON. */
function hasToJson(value: object): boolean {
  return typeof (value as { toJSON?: unknown }).toJSON === "function";
}

/** Whether the value is an array whose JSON is that of its items. */
export function isPlainArray(value: unknown): value is readonly unknown[] {
  return Array.isArray(value) && !hasToJson(value);
}

/** Whether the value is an object, of no class, whose JSON is that of its own enumerable properties. */
export function isPlainObject(value: unknown): value is Readonly<Record<string, unknown>> {
  if (typeof value !== "object" || value === null || Array.isArray(value) || hasToJson(value)) return false;
  // Reading `constructor` is several times faster than asking for the prototype, and settles nearly every case.
  if (value.constructor === Object) return true;
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Object.prototype) return true;
  return prototype === null && !isBoxed(value) && !(JSON as RawJsonSupport).isRawJSON?.(value);
}

interface RawJsonSupport {
  isRawJSON?: (value: unknown) => boolean;
}

/** Finds a boxed primitive even when its prototype was replaced. */
export function isBoxed(value: object): boolean {
  const tag = Object.prototype.toString.call(value);
  return tag !== "[object Object]" && /^\[object (Boolean|Number|String)]$/.test(tag);
}

/** Whether `JSON.stringify` leaves the value out of an object, and writes `null` for it in an array. */
export function isOmitted(value: unknown): boolean {
  return value === undefined || typeof value === "symbol" || (typeof value === "function" && !hasToJson(value));
}

/** Whether the value's JSON is `null`, given that it is not omitted. */
export function isNull(value: unknown): boolean {
  return value === null || (typeof value === "number" && !Number.isFinite(value));
}
