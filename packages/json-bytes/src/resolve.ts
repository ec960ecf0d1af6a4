/**
 * What `JSON.stringify` makes of a value before it writes it: `toJSON` is called with the key, and a boxed primitive is
 * unboxed. Gives `undefined` for a value with no JSON form.
 */
export function resolve(value: unknown, key: string | number): unknown {
  if (typeof value === "object" ? value !== null : typeof value === "function" || typeof value === "bigint") {
    const { toJSON } = value as { toJSON?: unknown };
    if (typeof toJSON === "function") value = toJSON.call(value, String(key));
  }
  if (typeof value === "object" && value !== null && !Array.isArray(value)) value = unbox(value);
  if (typeof value === "bigint") throw new TypeError("Cannot write a BigInt as JSON");
  return typeof value === "function" || typeof value === "symbol" ? undefined : value;
}

function unbox(value: object): unknown {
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

export function noJsonForm(root: unknown): TypeError {
  return new TypeError(
    `Expected a value with a JSON form, got ${typeof root === "object" ? "none from toJSON" : typeof root}`,
  );
}
