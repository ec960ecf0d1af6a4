import type { Bytes } from "./text.ts";

// A long run of bytes is a list of parts, which are views of several buffers.

export function totalLength(parts: readonly Uint8Array[]): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}

/** The bytes from `start` to `end`, as views. */
export function cut(parts: readonly Bytes[], start: number, end: number): Bytes[] {
  const views: Bytes[] = [];
  for (let index = 0, offset = 0; offset < end; offset += parts[index++]!.length) {
    const part = parts[index]!;
    const from = Math.max(start - offset, 0);
    const to = Math.min(end - offset, part.length);
    if (from < to) views.push(to - from === part.length ? part : part.subarray(from, to));
  }
  return views;
}

/** A copy of the parts, in a buffer of its own. */
export function copyParts(parts: readonly Uint8Array[]): Bytes {
  const joined = new Uint8Array(totalLength(parts));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** The parts as one array of bytes: a copy, unless there is only one. */
export function joinParts(parts: readonly Uint8Array<ArrayBuffer>[]): Uint8Array<ArrayBuffer> {
  return parts.length === 1 ? parts[0]! : copyParts(parts);
}

const decoder = /* @__PURE__ */ new TextDecoder();

/** The text of the bytes from `start` to `end`, which are the edges of JSON values. */
export function textOf(parts: readonly Bytes[], start: number, end: number): string {
  return decoder.decode(joinParts(cut(parts, start, end)));
}
