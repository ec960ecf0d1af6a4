/**
 * The value that `JSON.stringify` writes in a member's place: `toJSON` is called with the key. Gives `undefined` for a
 * value with no JSON form.
 */
export function resolve(value: unknown, key: string | number): unknown {
  if (typeof value === "object" ? value !== null : typeof value === "function" || typeof value === "bigint") {
    const { toJSON } = value as { toJSON?: unknown };
    if (typeof toJSON === "function") value = toJSON.call(value, String(key));
  }
  return typeof value === "function" || typeof value === "symbol" ? undefined : value;
}

/** The primitive that a boxed one is written as. Any other object is returned as it is. */
export function unbox(value: object): unknown {
  if (Object.prototype.toString.call(value) === "[object Object]") return value;
  // Only `valueOf` tells a box for certain: `instanceof` misses one from another realm, and a tag can be set.
  for (const box of [Number, String, Boolean, BigInt]) {
    let primitive: unknown;
    try {
      primitive = (box.prototype.valueOf as () => unknown).call(value);
    } catch {
      continue;
    }
    return box === Number || box === String ? box(value) : primitive;
  }
  return value;
}

export function isRawJson(value: unknown): boolean {
  return (JSON as { isRawJSON?: (value: unknown) => boolean }).isRawJSON?.(value) ?? false;
}

export function noJsonForm(root: unknown): TypeError {
  return new TypeError(
    `Expected a value with a JSON form, got ${typeof root === "object" ? "none from toJSON" : typeof root}`,
  );
}
