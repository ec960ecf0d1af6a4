import { fillPairTables, fillUnitTable, NOT_IN_TABLE } from "./tables.ts";
import { END, MAX_DEPTH, OBJECT, RAW, type Token } from "./tape.ts";
import { createWriters, type Bytes } from "./text.ts";

/** The most UTF-16 code units that are encoded at once: few enough for their bytes to stay in the processor's cache. */
export const PIECE_LENGTH = 32_768;

/** Takes finished bytes. They are a view of a scratch buffer, so it must copy them. */
export type Sink = (bytes: Bytes) => void;

/** Writes JSON as UTF-8. It gathers small things in a scratch buffer, and hands the sink large stretches. */
export interface Writer {
  /** Writes the value whose tokens start at `at`, and returns the position after them. */
  value(tokens: readonly Token[], at: number): number;
  /** Writes what `JSON.stringify` puts between a string's quotes. */
  escaped(text: string): void;
  /** Writes finished JSON. */
  verbatim(json: string): void;
  /** How many bytes have been written. */
  written(): number;
  /** Hands the sink all that has been written. */
  flush(): void;
}

let run: ((sink: Sink, job: (writer: Writer) => void) => void) | undefined;

/** Lends the process's one writer to `job`, which may run a caller's code that writes something else meanwhile. `sink` may not. */
export function write(sink: Sink, job: (writer: Writer) => void): void {
  (run ??= createWriter())(sink, job);
}

/** Where the piece that starts at `start` ends. The halves of a surrogate pair would each be escaped as a lone one. */
export function endOfPiece(text: string, start: number): number {
  const end = start + PIECE_LENGTH;
  return end >= text.length ? text.length : (text.charCodeAt(end - 1) & 0xfc00) === 0xd800 ? end - 1 : end;
}

// All that the loops use is a constant of one closure, so that the compiler builds it into them. A constant of the module
// would not do, because bundlers turn those into variables.
function createWriter(): NonNullable<typeof run> {
  /** Below this length, reading a string's characters one by one is faster than a call into the runtime. */
  const SHORT_STRING = 32;
  /** From this length on, a piece is worth a quick look at whether it needs any escape. */
  const LONG_PIECE = 4096;
  /** The scratch buffer is handed on once it holds this many bytes. */
  const FLUSH_AT = 32_768;

  /** Every position in a scratch buffer is below this: a step starts near `FLUSH_AT`, and a code unit takes six bytes at most. */
  const SCRATCH_MASK = 0x3ffff;

  const QUOTE = 0x22;
  const BACKSLASH = 0x5c;
  const COMMA = 0x2c;
  const COLON = 0x3a;
  const OPEN_ARRAY = 0x5b;
  const CLOSE_ARRAY = 0x5d;
  const OPEN_OBJECT = 0x7b;
  const CLOSE_OBJECT = 0x7d;

  const input = new Uint8Array(SCRATCH_MASK + 2049);
  const output = new Uint8Array(SCRATCH_MASK + 2049);
  const words = new Int32Array(input.buffer);
  const inputView = new DataView(input.buffer);
  const outputView = new DataView(output.buffer);
  const { writeUtf8, writeUtf16 } = createWriters(input);
  const pairBytes = new Int32Array(0x10000);
  const pairLengths = new Uint8Array(0x10000);
  const unitTable = new Int32Array(0x10000);
  fillPairTables(pairBytes, pairLengths);
  /** 1 for each code unit that is written as the one byte that it is. */
  const isPlain = new Uint8Array(0x10000).fill(1, 0x20, 0x80);
  isPlain[QUOTE] = isPlain[BACKSLASH] = 0;
  const outerIsObject = new Uint8Array(MAX_DEPTH + 1);
  let sink: Sink | undefined;
  /** The bytes in `output`, and those that went to the sink before them. */
  let used = 0;
  let flushed = 0;
  /** Whether the last long piece had far fewer code units than bytes, as Chinese has. The next is likely to be alike. */
  let isDense = false;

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
   * Escapes the input's first `length` bytes, rounded up to eight, to `at`, two bytes to a look-up, so that no branch depends on where the
   * escapes fall. Each store writes four bytes, and the next overwrites the spare ones. Gives the end, or -1 where the
   * table has no answer.
   */
  function escapeBytes(length: number, at: number): number {
    for (let i = 0; i < length; i += 8) {
      // The masks change nothing. They show the compiler that no position leaves its buffer.
      const first = inputView.getInt32(i & SCRATCH_MASK, true);
      const second = inputView.getInt32((i & SCRATCH_MASK) + 4, true);
      const a = first & 0xffff;
      const b = first >>> 16;
      const c = second & 0xffff;
      const d = second >>> 16;
      const aLength = pairLengths[a]!;
      const bLength = pairLengths[b]!;
      const cLength = pairLengths[c]!;
      const dLength = pairLengths[d]!;
      if ((aLength | bLength | cLength | dLength) >= NOT_IN_TABLE) return -1;
      at &= SCRATCH_MASK;
      outputView.setInt32(at, pairBytes[a]!, true);
      outputView.setInt32((at += aLength), pairBytes[b]!, true);
      outputView.setInt32((at += bLength), pairBytes[c]!, true);
      outputView.setInt32((at += cLength), pairBytes[d]!, true);
      at += dLength;
    }
    return at;
  }

  /** The same for code units, which become UTF-8 in the same look-up. */
  function escapeUnits(count: number, at: number): number {
    for (let i = 0; i < count; i++) {
      const unit = inputView.getUint16(i << 1, true);
      const entry = unitTable[unit]!;
      if (entry < NOT_IN_TABLE << 24) {
        outputView.setInt32(at, entry, true);
        at = (at + (entry >> 24)) | 0;
        continue;
      }
      const next = ++i < count ? inputView.getUint16(i << 1, true) : 0;
      if ((unit & 0xfc00) !== 0xd800 || (next & 0xfc00) !== 0xdc00) return -1;
      const point = 0x10000 + ((unit & 0x3ff) << 10) + (next & 0x3ff);
      const bits = ((point << 6) & 0x7000000) | ((point << 4) & 0x3f0000) | ((point << 2) & 0x3f00) | (point & 0x3f);
      outputView.setInt32(at, 0xf0808080 | bits);
      at = (at + 4) | 0;
    }
    return at;
  }

  /** Copies a text of plain ASCII. Gives the end, or -1 at a character that needs more. */
  function copyShort(text: string, at: number): number {
    for (let i = 0, n = text.length; i < n; i++) {
      const unit = text.charCodeAt(i);
      if (isPlain[unit] !== 1) return -1;
      output[(at + i) & SCRATCH_MASK] = unit;
    }
    return at + text.length;
  }

  function fromUtf8(piece: string): number {
    const length = writeUtf8(piece);
    // Spaces fill up the last eight bytes: they need no escape, so each adds exactly one byte to the output.
    inputView.setInt32(length, 0x20202020);
    inputView.setInt32(length + 4, 0x20202020);
    if (length >= LONG_PIECE && length === piece.length && isClean(piece)) return (pass(input.subarray(0, length)), 0);
    const end = escapeBytes(length, used);
    return end < 0 ? end : end - (-length & 7);
  }

  function isClean(piece: string): boolean {
    input.fill(0x20, piece.length, piece.length + 20);
    return !hasControl((piece.length + 3) >> 2) && !piece.includes('"') && !piece.includes("\\");
  }

  function fromUtf16(piece: string): number {
    if (unitTable[0] === 0) fillUnitTable(unitTable);
    return escapeUnits(writeUtf16(piece) >> 1, used);
  }

  function escapePiece(piece: string): void {
    if (used >= FLUSH_AT) flush();
    const isLong = piece.length >= 256;
    const end = isLong && isDense ? fromUtf16(piece) : fromUtf8(piece);
    if (isLong) isDense = 2 * (end - used) > 3 * piece.length;
    // Lone surrogates and the rare control characters are left to the native encoder.
    if (end < 0) append(1, writeUtf8(JSON.stringify(piece)) - 1);
    else used = end;
  }

  function append(start: number, end: number): void {
    output.set(input.subarray(start, end), used);
    used += end - start;
  }

  function verbatimPiece(piece: string): void {
    if (used >= FLUSH_AT) flush();
    const end = piece.length < SHORT_STRING ? copyShort(piece, used) : -1;
    if (end < 0) append(0, writeUtf8(piece));
    else used = end;
  }

  function inPieces(text: string, writePiece: (piece: string) => void): void {
    for (let start = 0; start < text.length;) writePiece(text.slice(start, (start = endOfPiece(text, start))));
  }

  function escaped(text: string): void {
    if (text.length <= PIECE_LENGTH) escapePiece(text);
    else inPieces(text, escapePiece);
  }

  /** Writes a whole number from 0 on, and gives the end. */
  function digits(number: number, at: number): number {
    for (let rest = number; rest > 9; rest = (rest / 10) | 0) at++;
    let place = at;
    do output[place--] = 0x30 + (number % 10);
    while ((number = (number / 10) | 0) > 0);
    return at + 1;
  }

  /**
   * Every value is written with a comma behind it, which a closing bracket then overwrites. So nothing is flushed just
   * before an `END`. The position is a local, `end`, and `used` is brought up to date only around calls that need it.
   */
  function value(tokens: readonly Token[], at: number): number {
    let end = used;
    let depth = 0;
    let inObject = false;
    let isKey = false;
    do {
      const token = tokens[at++];
      if (end >= FLUSH_AT && token !== END) {
        used = end;
        flush();
        end = 0;
      }
      if (typeof token === "string") {
        output[end++] = QUOTE;
        const copied = token.length < SHORT_STRING ? copyShort(token, end) : -1;
        if (copied < 0) {
          used = end;
          escaped(token);
        }
        end = copied < 0 ? used : copied;
        output[end++] = QUOTE;
        output[end++] = isKey ? COLON : COMMA;
        isKey = inObject && !isKey;
        continue;
      }
      if (typeof token !== "symbol") {
        if (typeof token === "number" && token >= 0 && (token | 0) === token) {
          end = digits(token | 0, end);
        } else {
          used = end;
          verbatimPiece(`${token}`);
          end = used;
        }
      } else if (token === END) {
        if (output[end - 1] === COMMA) end--;
        output[end++] = inObject ? CLOSE_OBJECT : CLOSE_ARRAY;
        inObject = outerIsObject[--depth] === 1;
      } else if (token === RAW) {
        used = end;
        inPieces(tokens[at++] as string, verbatimPiece);
        end = used;
      } else {
        outerIsObject[depth++] = inObject ? 1 : 0;
        isKey = inObject = token === OBJECT;
        output[end++] = inObject ? OPEN_OBJECT : OPEN_ARRAY;
        continue;
      }
      output[end++] = COMMA;
      isKey = inObject;
    } while (depth > 0);
    used = end - 1;
    return at;
  }

  function flush(): void {
    if (used > 0) sink!(output.subarray(0, used));
    flushed += used;
    used = 0;
  }

  /** Hands the sink bytes that need no change, with no copy into `output`. */
  function pass(bytes: Bytes): void {
    flush();
    sink!(bytes);
    flushed += bytes.length;
  }

  const writer: Writer = {
    value,
    escaped,
    verbatim: (json) => (json.length <= PIECE_LENGTH ? verbatimPiece(json) : inPieces(json, verbatimPiece)),
    written: () => flushed + used,
    flush,
  };

  return (target, job) => {
    // A job that this one interrupts is between two values, and goes on where it was.
    flush();
    const [outerSink, outerFlushed] = [sink, flushed];
    sink = target;
    flushed = 0;
    try {
      job(writer);
      flush();
    } finally {
      [sink, flushed, used] = [outerSink, outerFlushed, 0];
    }
  };
}
