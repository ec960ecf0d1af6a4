// Digests are 32-bit hashes of every character. They are made to be fast, and not to withstand an attacker: all that a
// collision can do is hide a break.

/** Folds a 32-bit integer into a hash. For any one hash, different integers give different results. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** How many bytes of JSON the current call of {@link measure} has met. */
let size = 0;

/** From this length on, it is faster to have the runtime turn a text into bytes than to read its characters. */
const LONG_TEXT = 64;
const encoder = new TextEncoder();
/** Writing into a `Buffer` is faster than the encoder, and makes no garbage. A character takes at most three bytes. */
const scratch = globalThis.Buffer?.alloc(2 ** 16);

function digestText(text: string): number {
  const { length } = text;
  if (length >= LONG_TEXT) {
    const bytes = scratch && 3 * length <= scratch.length ? scratch : encoder.encode(text);
    const count = bytes === scratch ? scratch.write(text) : bytes.length;
    size += count + 2;
    return digestBytes(bytes, count);
  }
  let hash = length;
  for (let at = 0; at < length; at++) hash = mix(hash, text.charCodeAt(at));
  size += length + 2;
  return hash;
}

function digestValue(value: unknown): number {
  if (typeof value === "string") return digestText(value);
  if (typeof value !== "object" || value === null) {
    size -= 2;
    return ~digestText(JSON.stringify(value) ?? "null");
  }
  let hash = 0;
  size++;
  if (Array.isArray(value)) {
    for (const item of value) hash = mix(hash + 1, digestValue(item));
    size += value.length;
  } else {
    // The members' hashes are added up, so the order of the keys does not count.
    for (const key in value) {
      hash = (hash + mix(digestText(key) + 1, digestValue((value as Record<string, unknown>)[key]))) | 0;
      size += 2;
    }
  }
  return hash;
}

/** The digest of a plain JSON value, whatever the order of its keys, and about how many bytes its JSON has. */
export function measure(value: unknown): [digest: number, size: number] {
  size = 0;
  return [digestValue(value), size];
}

/** The digest of the first `length` of some bytes. It is never 0. */
export function digestBytes(bytes: Uint8Array, length: number = bytes.length): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, length);
  // Four hashes that do not depend on each other keep the processor's multiplier busy.
  let a = length | 0;
  let b = 1;
  let c = 2;
  let d = 3;
  let at = 0;
  for (; at + 16 <= length; at += 16) {
    a = mix(a, view.getInt32(at, true));
    b = mix(b, view.getInt32(at + 4, true));
    c = mix(c, view.getInt32(at + 8, true));
    d = mix(d, view.getInt32(at + 12, true));
  }
  for (; at < length; at++) a = mix(a, bytes[at]!);
  return mix(mix(mix(mix(0, a), b), c), d) | 1;
}
