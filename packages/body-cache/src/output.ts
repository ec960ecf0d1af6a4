import type { Entry } from "./block.ts";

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

/** Joins a body from literal text and runs of entries. */
export function assemble(pieces: readonly (string | readonly Entry[])[], reusedBytes: number): EncodedBody {
  const ranges: Uint8Array<ArrayBuffer>[] = [];
  let text = "";
  for (const piece of pieces) {
    if (typeof piece === "string") {
      text += piece;
      ranges.push(utf8(piece));
    } else {
      text += joinEntries(piece, ranges);
    }
  }
  return encodedBody(joinShortRanges(ranges), text, reusedBytes);
}

/** Apart from `assemble`, so that `text` closes over nothing else. */
function encodedBody(parts: Uint8Array<ArrayBuffer>[], text: string, reusedBytes: number): EncodedBody {
  return { parts, byteLength: totalLength(parts), reusedBytes, text: () => text };
}

/** Where the entries that lie one behind the other in memory, from `start` on, end. */
export function endOfRun(entries: readonly Entry[], start: number): number {
  let last = entries[start]!;
  let end = start + 1;
  for (; end < entries.length; end++) {
    const entry = entries[end]!;
    if (entry.block !== last.block || entry.offset !== last.offset + last.byteLength) break;
    last = entry;
  }
  return end;
}

/** Adds the entries' ranges and returns their text, both without the first comma. */
function joinEntries(entries: readonly Entry[], ranges: Uint8Array<ArrayBuffer>[]): string {
  let text = entries[0]?.text.slice(1) ?? "";
  for (let at = 1; at < entries.length; at++) text += entries[at]!.text;
  for (let start = 0, end; start < entries.length; start = end) {
    end = endOfRun(entries, start);
    const first = entries[start]!;
    const last = entries[end - 1]!;
    ranges.push(first.block.bytes.subarray(first.offset + (start === 0 ? 1 : 0), last.offset + last.byteLength));
  }
  return text;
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
