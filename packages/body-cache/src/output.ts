import type { EntryList } from "./block.ts";

/** A request body, exactly as `JSON.stringify` gives it. */
export interface EncodedBody {
  /** The body's UTF-8, in order. These are views of the cache's own memory: never write to one or transfer it. */
  readonly parts: Uint8Array<ArrayBuffer>[];
  readonly byteLength: number;
  /** How many of the bytes did not have to be serialized. */
  readonly reusedBytes: number;
  /** The body as a string, joined from cached pieces. It costs no copy until its characters are read. */
  text(): string;
}

/** Sending a part costs about as much as copying this many bytes, so shorter neighbours are joined. */
export const MIN_PART_BYTES = 32 * 1024;

const encoder = new TextEncoder();

export function utf8(text: string): Uint8Array<ArrayBuffer> {
  return encoder.encode(text);
}

/** The JSON of a value that stands under a key, which its `toJSON` gets. Absent where it has none. */
export function memberJson(key: string, value: unknown): string | undefined {
  if (typeof value !== "object" && typeof value !== "function" && typeof value !== "bigint")
    return JSON.stringify(value);
  const holder = JSON.stringify({ __proto__: null, [key]: value });
  return holder === "{}" ? undefined : holder.slice(JSON.stringify(key).length + 2, -1);
}

/** Joins a body from literal text and lists of entries. */
export function assemble(pieces: readonly (string | EntryList)[], reusedBytes: number): EncodedBody {
  const ranges: Uint8Array<ArrayBuffer>[] = [];
  let text = "";
  for (const piece of pieces) {
    if (typeof piece === "string") {
      text += piece;
      ranges.push(utf8(piece));
    } else {
      text += piece.text;
      for (const { block, from, start, end } of piece.runs)
        ranges.push(block.bytes.subarray(from === 0 ? start + 1 : start, end));
    }
  }
  return encodedBody(joinShortRanges(ranges), text, reusedBytes);
}

/** Apart from `assemble`, so that `text` closes over nothing else. */
function encodedBody(parts: Uint8Array<ArrayBuffer>[], text: string, reusedBytes: number): EncodedBody {
  return { parts, byteLength: totalLength(parts), reusedBytes, text: () => text };
}

function joinShortRanges(ranges: readonly Uint8Array<ArrayBuffer>[]): Uint8Array<ArrayBuffer>[] {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let start = 0, end; start < ranges.length; start = end) {
    end = start;
    while (end < ranges.length && ranges[end]!.length < MIN_PART_BYTES) end++;
    end = Math.max(end, start + 1);
    parts.push(joinParts(ranges.slice(start, end)));
  }
  return parts;
}

/** The parts as one array of bytes: a copy, unless there is only one. */
export function joinParts(parts: readonly Uint8Array<ArrayBuffer>[]): Uint8Array<ArrayBuffer> {
  if (parts.length === 1) return parts[0]!;
  const joined = new Uint8Array(totalLength(parts));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

function totalLength(parts: readonly Uint8Array[]): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}
