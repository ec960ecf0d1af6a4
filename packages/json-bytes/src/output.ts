import { borrowBuffer } from "./pool.ts";
import type { Bytes } from "./text.ts";

/** Sending a part costs about as much as copying this many bytes, so a shorter one is copied. */
export const MIN_PART_BYTES = 64 * 1024;

/** Gathers a body's parts. What is written goes into borrowed buffers, and long cached parts stay where they are. */
export class Output {
  readonly borrowed: Bytes[] = [];

  readonly #parts: Bytes[] = [];
  #buffer: Bytes;
  /** The bytes of `#buffer` that are in no part yet. */
  #start = 0;
  #end = 0;

  /** @param size About how many bytes will be copied. */
  constructor(size: number) {
    this.borrowed.push((this.#buffer = borrowBuffer(size)));
  }

  copy(bytes: Bytes): void {
    if (this.#end + bytes.length > this.#buffer.length) {
      this.#endPart();
      this.borrowed.push((this.#buffer = borrowBuffer(Math.max(bytes.length, 2 * this.#buffer.length))));
      this.#start = this.#end = 0;
    }
    this.#buffer.set(bytes, this.#end);
    this.#end += bytes.length;
  }

  /** Adds bytes that never change. */
  share(bytes: Bytes): void {
    if (bytes.length < MIN_PART_BYTES) return this.copy(bytes);
    this.#endPart();
    this.#parts.push(bytes);
  }

  finish(): Bytes[] {
    this.#endPart();
    return this.#parts;
  }

  #endPart(): void {
    if (this.#end > this.#start) this.#parts.push(this.#buffer.subarray(this.#start, this.#end));
    this.#start = this.#end;
  }
}
