import { BUFFER_IS_NATIVE, BUFFER_IS_POOLED, NodeBuffer } from "./runtime.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

const encoder = /* @__PURE__ */ new TextEncoder();

/** A text's UTF-8, as a plain `Uint8Array` everywhere, since a `Buffer`'s `slice` and `toJSON` mean something else. */
export function encodeText(text: string): Bytes {
  if (!NodeBuffer) return encoder.encode(text);
  if (!BUFFER_IS_POOLED && text.length < 32_768) return encoder.encode(text);
  // The largest size that `Buffer` takes from its pool.
  const slabSize = (NodeBuffer.poolSize >>> 1) - 1;
  if (text.length * 3 + LONGEST_CHARACTER <= slabSize) return encodeInSlab(text, slabSize);
  const bytes = NodeBuffer.from(text);
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** A buffer of its own that the caller overwrites, so it need not be cleared first. */
export function allocate(size: number): Bytes {
  return new Uint8Array(NodeBuffer?.allocUnsafeSlow(size).buffer ?? new ArrayBuffer(size));
}

const LONGEST_CHARACTER = 4;

/**
 * Small results are cut from a slab, whose `buffer` is read once: that getter costs as much as writing a kilobyte. The
 * slab comes from `Buffer`'s own pool, which the runtime guards against being transferred away with one result.
 */
let slab: { bytes: Buffer; buffer: ArrayBuffer; offset: number; used: number } | undefined;

/** Relies on the text fitting into an empty slab. */
function encodeInSlab(text: string, slabSize: number): Bytes {
  if (slab && slab.used + text.length < slab.bytes.length) {
    const start = slab.used;
    const length = slab.bytes.write(text, start);
    // `write` stops at a character that does not fit, so room for one more proves that it wrote them all.
    if (start + length + LONGEST_CHARACTER <= slab.bytes.length) {
      slab.used += length;
      return new Uint8Array(slab.buffer, slab.offset + start, length);
    }
  }
  const bytes = NodeBuffer!.allocUnsafe(slabSize);
  slab = { bytes, buffer: bytes.buffer, offset: bytes.byteOffset, used: 0 };
  return encodeInSlab(text, slabSize);
}

/** An equal string with characters of its own, in one piece. */
export function flatCopy(text: string): string {
  return [text.slice(0, 1), text.slice(1)].join("");
}

/** Writes a text to the start of a buffer that has room for it, and counts the bytes. */
type Write = (text: string) => number;

/** The quick ways that this runtime has of writing text into `target`. UTF-16 is little-endian. */
export function createWriters(target: Bytes): { writeUtf8: Write; writeUtf16: Write } {
  const buffer = BUFFER_IS_NATIVE ? NodeBuffer?.from(target.buffer) : undefined;
  if (buffer) return { writeUtf8: (text) => buffer.write(text), writeUtf16: (text) => buffer.write(text, "utf16le") };
  const view = new DataView(target.buffer);
  return {
    writeUtf8: (text) => encoder.encodeInto(text, target).written,
    writeUtf16(text) {
      // V8 reads a slice of a string three times slower than a copy.
      const copy = flatCopy(text);
      const { length } = copy;
      for (let at = 0; at < length; at++) view.setUint16(at << 1, copy.charCodeAt(at), true);
      return 2 * length;
    },
  };
}
