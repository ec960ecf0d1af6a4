class Point {
  x = 1;
  get y(): number {
    return 2;
  }
}

const rawJson = (JSON as { rawJSON?: (text: string) => unknown }).rawJSON;

/** Values on which a hand-written serializer or comparer tends to differ from `JSON.stringify`. Each call makes one anew. */
export const awkwardValues: Readonly<Record<string, () => unknown>> = {
  escapes: () => '"\\/\b\f\n\r\t\u0000\u001f\u007f\u2028\u2029',
  "non-Latin text": () => "é ÿ Ā Привет 日本語 😀 \ufffd \ufeff",
  "lone surrogates": () => ["\ud800", "a\udc00b", "\udc00\ud800", "😀".slice(0, 1), { "\ud83d": 1 }],
  undefined: () => undefined,
  "omitted members": () => ({ a: undefined, b: () => 1, c: Symbol("c"), [Symbol("d")]: 1, e: 1 }),
  "omitted items": () => [undefined, () => 1, Symbol("c")],
  function: () => () => 1,
  "function with toJSON": () => Object.assign(() => 1, { toJSON: () => "function" }),
  null: () => null,
  NaN: () => NaN,
  numbers: () => [-0, 0, Infinity, -Infinity, 1e21, 1e-7, 0.1 + 0.2, 2 ** 53, -(2 ** 31), 5e-324],
  "empty containers": () => [{}, [], "", [[]], { "": {} }],
  Date: () => new Date(1e12),
  "invalid Date": () => new Date(NaN),
  "class instance": () => new Point(),
  "built-in objects": () => [new Map([[1, 2]]), new Set([1]), /a/, new Error("e"), new Uint8Array([1, 2])],
  "boxed string": () => Object("boxed"),
  "boxed primitives": () => [Object(1), Object(false), Object(NaN)],
  "boxed, with no prototype": () => Object.setPrototypeOf(Object(true), null),
  "boxed, with a plain prototype": () => Object.setPrototypeOf(Object(true), Object.prototype),
  "raw JSON": () => rawJson?.("12345678901234567890") ?? null,
  "like raw JSON": () => Object.assign(Object.create(null), { rawJSON: "12345678901234567890" }),
  "__proto__ key": () => JSON.parse('{"__proto__":{"a":1},"b":2}'),
  "constructor key": () => ({ constructor: "c", hasOwnProperty: 1, toJSON: "not a function" }),
  "integer keys": () => ({ b: 1, 2: 2, a: 3, 1: 4, "-1": 5, "01": 6 }),
  "null prototype": () => Object.assign(Object.create(null), { a: 1 }),
  "inherited member": () => Object.assign(Object.create({ inherited: 1 }), { own: 2 }),
  "hidden member": () => Object.defineProperty({ a: 1 }, "b", { value: 2 }),
  getter: () => Object.defineProperty({}, "a", { get: () => 1, enumerable: true }),
  proxy: () => new Proxy({ 1: 1, a: 2 }, { ownKeys: () => ["a", "1"] }),
  holes: () => Object.assign([1], { 3: 4, length: 6, extra: "ignored" }),
  toJSON: () => ({ a: 1, toJSON: (key: string) => `key ${key}` }),
  "hidden toJSON": () => Object.defineProperty({ a: 1 }, "toJSON", { value: () => "hidden" }),
  "toJSON that gives nothing": () => ({ toJSON: () => undefined }),
  "array with toJSON": () => Object.assign([1], { toJSON: () => "array" }),
  "array with its own iterator": () => Object.assign([1, 2], { [Symbol.iterator]: () => [3].values() }),
  "deep nesting": () => Array.from({ length: 300 }).reduce<unknown>((inner) => [inner], 0),
};
