import type { Bytes } from "./text.ts";

// Fresh memory costs a page fault for every 4 KB that is written, which is as dear as writing the JSON itself. So the
// buffers that requests are written into are used again.

/** The most that the pool keeps. */
export const POOL_BYTES = 64 * 1024 * 1024;
const POOL_BUFFERS = 64;
const SMALLEST = 16 * 1024;

/** Only a weak reference holds the free buffers, so a collection takes them back from a process that has gone quiet. */
let pool: WeakRef<Bytes[]> | undefined;

/** A buffer of at least this size, and at most four times that. It may hold an earlier request's bytes. */
export function borrowBuffer(size: number): Bytes {
  const free = pool?.deref() ?? [];
  const wanted = Math.max(size, SMALLEST);
  const at = free.findLastIndex(({ length }) => length >= wanted && length <= 4 * wanted);
  // The spare quarter lets a growing conversation keep its buffer for a while.
  return at < 0 ? new Uint8Array(wanted + (wanted >>> 2)) : free.splice(at, 1)[0]!;
}

/** Takes a buffer back. Nothing may read it afterwards. One that never comes back is simply collected. */
export function returnBuffer(buffer: Bytes): void {
  let free = pool?.deref();
  if (!free) pool = new WeakRef((free = []));
  free.push(buffer);
  let bytes = free.reduce((sum, { length }) => sum + length, 0);
  while (bytes > POOL_BYTES || free.length > POOL_BUFFERS) bytes -= free.shift()!.length;
}
