import { createWriters, type Bytes } from "./text.ts";
import { fillPairTables, fillUnitTable, NOT_IN_TABLE } from "./tables.ts";

/** The most UTF-16 code units that are encoded at once: few enough for their bytes to stay in the processor's cache. */
export const PIECE_LENGTH = 32_768;

/** Both functions give a view of a scratch buffer, which holds only until the next call of either. */
export interface PieceEncoder {
  /** The UTF-8 of a piece of JSON text. */
  verbatim: (piece: string) => Bytes;
  /** The UTF-8 of a piece of a string, as `JSON.stringify` writes it between the quotes. */
  escaped: (piece: string) => Bytes;
}

let shared: PieceEncoder | undefined;

/** The process's one encoder. Its tables and buffers are made on first use. */
export function pieceEncoder(): PieceEncoder {
  return (shared ??= createPieceEncoder());
}

// The buffers and tables are constants of one closure, which lets the compiler build their addresses into the loops.
function createPieceEncoder(): PieceEncoder {
  // A code unit becomes at most six bytes. The loops read and write up to 16 bytes past the end of what counts.
  const input = new Uint8Array(PIECE_LENGTH * 6 + 16);
  const output = new Uint8Array(PIECE_LENGTH * 6 + 16);
  const words = new Int32Array(input.buffer);
  const inputView = new DataView(input.buffer);
  const outputView = new DataView(output.buffer);
  const { writeUtf8, writeUtf16 } = createWriters(input);
  const pairBytes = new Int32Array(0x10000);
  const pairLengths = new Uint8Array(0x10000);
  const unitTable = new Int32Array(0x10000);

  /** Whether any of the input's first `count` words holds a byte below 0x20. */
  function hasControl(count: number): boolean {
    for (let i = 0; i < count; i += 4) {
      const a = words[i]!;
      const b = words[i + 1]!;
      const c = words[i + 2]!;
      const d = words[i + 3]!;
      // Taking 0x20 from each byte sets a top bit that was clear only if some byte was smaller.
      const borrowed =
        ((a - 0x20202020) & ~a) | ((b - 0x20202020) & ~b) | ((c - 0x20202020) & ~c) | ((d - 0x20202020) & ~d);
      if (borrowed & 0x80808080) return true;
    }
    return false;
  }

  /**
   * Escapes the input's first `count` words, two bytes to a look-up, so that no branch depends on where the escapes
   * fall. Each store writes four bytes, and the next overwrites the spare ones. Gives the length, or -1 for `\u00XX`.
   */
  function escapeWords(count: number): number {
    let length = 0;
    for (let i = 0; i < count; i++) {
      const word = inputView.getInt32(i << 2, true);
      const low = word & 0xffff;
      const high = word >>> 16;
      const lowLength = pairLengths[low]!;
      const highLength = pairLengths[high]!;
      if ((lowLength | highLength) >= NOT_IN_TABLE) return -1;
      outputView.setInt32(length, pairBytes[low]!, true);
      length = (length + lowLength) | 0;
      outputView.setInt32(length, pairBytes[high]!, true);
      length = (length + highLength) | 0;
    }
    return length;
  }

  /** The same for code units, which become UTF-8 in the same look-up. A lone surrogate gives -1 too. */
  function escapeUnits(count: number): number {
    let length = 0;
    for (let i = 0; i < count; i++) {
      const unit = inputView.getUint16(i << 1, true);
      const entry = unitTable[unit]!;
      if (entry < NOT_IN_TABLE << 24) {
        outputView.setInt32(length, entry, true);
        length = (length + (entry >> 24)) | 0;
        continue;
      }
      const next = ++i < count ? inputView.getUint16(i << 1, true) : 0;
      if ((unit & 0xfc00) !== 0xd800 || (next & 0xfc00) !== 0xdc00) return -1;
      const point = 0x10000 + ((unit & 0x3ff) << 10) + (next & 0x3ff);
      const bits = ((point << 6) & 0x7000000) | ((point << 4) & 0x3f0000) | ((point << 2) & 0x3f00) | (point & 0x3f);
      outputView.setInt32(length, 0xf0808080 | bits);
      length = (length + 4) | 0;
    }
    return length;
  }

  function fromUtf8(piece: string): Bytes | undefined {
    if (!piece.isWellFormed()) return undefined;
    const length = writeUtf8(piece);
    // Spaces fill up the last words: they need no escape, so each adds exactly one byte to the output.
    input.fill(0x20, length, length + 16);
    const count = (length + 3) >> 2;
    if (!hasControl(count) && !piece.includes('"') && !piece.includes("\\")) return input.subarray(0, length);
    if (pairLengths[0] === 0) fillPairTables(pairBytes, pairLengths);
    const escapedLength = escapeWords(count);
    return escapedLength < 0 ? undefined : output.subarray(0, escapedLength - (count * 4 - length));
  }

  function fromUtf16(byteLength: number): Bytes | undefined {
    if (unitTable[0] === 0) fillUnitTable(unitTable);
    const length = escapeUnits(byteLength >> 1);
    return length < 0 ? undefined : output.subarray(0, length);
  }

  const verbatim = (piece: string): Bytes => input.subarray(0, writeUtf8(piece));

  function escaped(piece: string): Bytes {
    const bytes = writeUtf16 && isDenselyNonAscii(piece) ? fromUtf16(writeUtf16(piece)) : fromUtf8(piece);
    // Lone surrogates and the rare control characters are left to the native encoder.
    return bytes ?? verbatim(JSON.stringify(piece)).subarray(1, -1);
  }

  return { verbatim, escaped };
}

/** Whether a quarter or more of a sample is not ASCII, so that there are far fewer code units than bytes to escape. */
function isDenselyNonAscii(piece: string): boolean {
  let found = 0;
  for (let i = 0; i < 32; i++) if (piece.charCodeAt((i * piece.length) >> 5) > 0x7f) found++;
  return found >= 8;
}
