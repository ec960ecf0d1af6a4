import { isNull, isOmitted, isPlainArray, isPlainObject } from "./plain.ts";
import { MAX_DEPTH } from "./snapshot.ts";

/** A quick guess at a value's identity and size. Only a snapshot proves a match. */
export interface Fingerprint {
  /** 30 bits, equal for values that match one snapshot. */
  hash: number;
  /** About how many characters the value's JSON has. */
  size: number;
  /** True if a part was met that no snapshot can match. */
  opaque: boolean;
}

interface Reading extends Fingerprint {
  /** How many characters of a string, and items of an array, are looked at. */
  readonly samples: number;
  valuesLeft: number;
}

/** Folds a 32-bit integer into a hash. The result stays a small integer, which engines keep unboxed. */
export function mixHash(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

/**
 * Fingerprints a value from lengths and sampled characters, in a time that doesn't grow with its strings. `thorough`
 * reads all of it, for values that the samples can't tell apart.
 */
export function fingerprint(value: unknown, thorough: boolean = false): Fingerprint {
  const limit = thorough ? 0x3fffffff : 0;
  const reading: Reading = { hash: 1, size: 0, opaque: false, samples: limit || 12, valuesLeft: limit || 200 };
  reading.size = read(reading, value, 0);
  return reading;
}

/** Hashes the value into the reading, and returns its size. */
function read(reading: Reading, value: unknown, depth: number): number {
  if (typeof value === "string") {
    reading.hash = hashString(reading.hash, value, reading.samples);
    return value.length + 3;
  }
  if (depth > MAX_DEPTH) reading.valuesLeft = 0;
  if (--reading.valuesLeft < 0) return 16;
  let size = 2;
  if (isPlainObject(value)) {
    for (const key in value) {
      const member = value[key];
      if (isOmitted(member)) continue;
      reading.hash = mixHash(reading.hash, (key.length << 16) | key.charCodeAt(0));
      size += key.length + 3 + read(reading, member, depth + 1);
    }
  } else if (isPlainArray(value)) {
    reading.hash = mixHash(reading.hash, value.length);
    const stride = Math.ceil(value.length / reading.samples);
    for (let index = value.length - 1; index >= 0; index -= stride) {
      size += Math.min(stride, index + 1) * read(reading, value[index], depth + 1);
    }
  } else if (typeof value === "number" || typeof value === "boolean") {
    if (!isNull(value)) reading.hash = mixHash(mixHash(reading.hash, +value), (+value % 1) * 2 ** 30);
    size = 5;
  } else if (value !== null && !isOmitted(value)) {
    reading.opaque = true;
  }
  return size;
}

/** Reads both ends, where ids and counters are (more of them in a longer string), and a few characters between. */
export function hashString(hash: number, text: string, samples: number): number {
  const length = text.length;
  const half = (length + 1) >> 1;
  hash = mixHash(hash, length);
  const stride = Math.max(1, (half / samples) * 2) | 0;
  const end = Math.max(samples, Math.min(length >> 5, 128));
  for (let index = 0; index < half; index += index < end ? 1 : stride) {
    hash = mixHash(hash, (text.charCodeAt(index) << 16) | text.charCodeAt(length - 1 - index));
  }
  return hash;
}
