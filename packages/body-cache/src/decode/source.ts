import { mixHash } from "@reprise/message-snapshot/internal";

export const QUOTE = 0x22;
export const COMMA = 0x2c;
export const COLON = 0x3a;
export const OPEN_ARRAY = 0x5b;
export const CLOSE_ARRAY = 0x5d;
export const OPEN_OBJECT = 0x7b;
export const CLOSE_OBJECT = 0x7d;
const BACKSLASH = 0x5c;

export const HASH_STEP = 16;

/** A parsed value takes up to 30 times its bytes, so a body's size alone bounds neither memory nor time. Keys count too. */
const MAX_VALUES = 1_000_000;
/** Far below the depth at which `JSON.stringify` and `structuredClone` overflow the stack. */
const MAX_DEPTH = 512;

// A byte-order mark stays in the text, since `JSON.parse` refuses one.
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** Whether a value that starts with this byte shows its own end, so that no longer value starts with all its bytes. */
export function isDelimited(first: number | undefined): boolean {
  return first === OPEN_OBJECT || first === QUOTE || first === OPEN_ARRAY;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** JSON text as bytes. It finds where values end and validates nothing: `JSON.parse` gets every range that it finds. */
export class JsonSource {
  readonly bytes: Uint8Array;
  /** How many values have been passed so far, counted by the commas, colons and brackets that announce them. */
  values = 0;
  readonly #view: DataView;
  /** Where the runtime has `Buffer`, its comparison is many times faster than a loop. */
  readonly #buffer: Buffer | undefined;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.#view = viewOf(bytes);
    this.#buffer = globalThis.Buffer?.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  parse(start: number, end: number): unknown {
    return JSON.parse(utf8.decode(this.bytes.subarray(start, end)));
  }

  count(values: number): void {
    if ((this.values += values) > MAX_VALUES) {
      throw new RangeError(`Expected at most ${MAX_VALUES} JSON keys and values, got more`);
    }
  }

  skipSpace(at: number): number {
    for (let byte; (byte = this.bytes[at]) === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09;) at++;
    return at;
  }

  /** Where the value at `at` ends, if it is well formed. It lies within `outer` arrays and objects. */
  endOfValue(at: number, outer = 0): number {
    const { bytes } = this;
    const { length } = bytes;
    if (!isDelimited(bytes[at])) {
      for (let byte; (byte = bytes[at]!) > 0x20 && byte !== COMMA && (byte | 0x20) !== CLOSE_OBJECT;) at++;
      return at;
    }
    // Setting the bit 0x20 turns square brackets into curly ones.
    let depth = 0;
    do {
      const byte = bytes[at++]!;
      if (byte === QUOTE) at = this.#endOfString(at);
      else if (byte === COMMA || byte === COLON) this.count(1);
      else if ((byte | 0x20) === CLOSE_OBJECT) depth--;
      else if ((byte | 0x20) === OPEN_OBJECT) {
        if (++depth + outer > MAX_DEPTH)
          throw new RangeError(`Expected JSON nested at most ${MAX_DEPTH} deep, got deeper`);
        this.count(1);
      }
    } while (depth > 0 && at < length);
    return Math.min(at, length);
  }

  /** Skips four bytes at a time while none is a quote. A quote ends the string unless an odd run of `\` precedes it. */
  #endOfString(at: number): number {
    const { bytes } = this;
    const view = this.#view;
    const { length } = bytes;
    while (at < length) {
      for (; at + 4 <= length; at += 4) {
        const word = view.getInt32(at, true) ^ 0x22222222;
        if ((word - 0x01010101) & ~word & 0x80808080) break;
      }
      while (at < length && bytes[at] !== QUOTE) at++;
      let run = at++;
      while (bytes[run - 1] === BACKSLASH) run--;
      if ((at - run) & 1) break;
    }
    return at;
  }

  /** A small integer from all the bytes of a range, which has at least `HASH_STEP` of them. */
  hash(seed: number, start: number, end: number): number {
    const view = this.#view;
    let hash = seed ^ (end - start);
    for (let next = start; next < end; next += HASH_STEP) {
      const at = Math.min(next, end - HASH_STEP);
      // These two do not wait for the hash so far, so the processor works on several steps at once.
      const low = mixHash(mixHash(1, view.getInt32(at, true)), view.getInt32(at + 4, true));
      const high = mixHash(mixHash(2, view.getInt32(at + 8, true)), view.getInt32(at + 12, true));
      hash = mixHash(hash, low + high);
    }
    return hash;
  }

  /** Whether exactly these bytes stand at `at`. */
  holds(expected: Uint8Array, at: number): boolean {
    const { length } = expected;
    if (at + length > this.bytes.length) return false;
    if (this.#buffer) return this.#buffer.compare(expected, 0, length, at, at + length) === 0;
    const mine = this.#view;
    const theirs = viewOf(expected);
    let index = 0;
    while (index + 4 <= length && mine.getInt32(at + index, true) === theirs.getInt32(index, true)) index += 4;
    while (index < length && this.bytes[at + index] === expected[index]) index++;
    return index === length;
  }
}

/** Throws a `RangeError` for JSON that has too many values or is nested too deep, without parsing any of it. */
export function checkJsonLimits(bytes: Uint8Array): void {
  const source = new JsonSource(bytes);
  source.endOfValue(source.skipSpace(0));
}
