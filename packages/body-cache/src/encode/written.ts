import { cut, joinParts, returnBuffer, textOf, totalLength, type Bytes } from "@reprise/json-bytes/internal";
import { stringBytes } from "@reprise/message-snapshot/internal";
import { notesOf, startOf, type Conversation, type Item } from "./conversation.ts";

/** Where one top-level field's items lie in a body, and which of them the cache holds. */
export interface WrittenField {
  readonly key: string;
  /** Where the first item starts. `ends` count from there. */
  readonly offset: number;
  readonly ends: readonly number[];
  /** It has gaps for the items that the cache doesn't hold. */
  items: readonly (Item | undefined)[];
  /** The conversation that is charged for those items. */
  conversation: Conversation | undefined;
}

/** The items of a top-level array, for whoever looks at a request after the cache has. */
export interface WrittenList {
  /** Absent unless the cache holds the item. It is the same object in every request in which the item is unchanged. */
  held(index: number): object | undefined;
  /** The item's JSON, which is valid until the body is released. */
  bytes(index: number): Bytes;
}

/** A body's bytes. Some of its parts may lie in borrowed buffers, and are valid only until `release`. */
export class WrittenBody {
  parts: Bytes[];
  readonly byteLength: number;
  /** How many of the bytes came from the cache. */
  readonly reusedBytes: number;
  readonly fields: readonly WrittenField[];

  #borrowed: readonly Bytes[];
  #text: string | undefined;

  constructor(parts: Bytes[], reusedBytes: number, fields: WrittenField[], borrowed: Bytes[]) {
    this.parts = parts;
    this.byteLength = totalLength(parts);
    this.reusedBytes = reusedBytes;
    this.fields = fields;
    this.#borrowed = borrowed;
  }

  /** Whether a later request may overwrite this part, once the body is released. */
  isBorrowed(part: Bytes): boolean {
    return this.#borrowed.some(({ buffer }) => buffer === part.buffer);
  }

  /** Hands the borrowed buffers to later requests. Call it only once nothing can read the parts. It may be left out. */
  release(): void {
    if (this.#borrowed.length === 0) return;
    for (const buffer of this.#borrowed) returnBuffer(buffer);
    this.#borrowed = [];
    this.parts = [];
  }

  /** Copies what lies in borrowed buffers and releases them, so that the parts are valid for good. */
  detach(): this {
    const parts = this.parts.map((part) => (this.isBorrowed(part) ? part.slice() : part));
    this.release();
    this.parts = parts;
    return this;
  }

  list(key: string): WrittenList | undefined {
    const field = this.fields.find((candidate) => candidate.key === key);
    if (!field) return undefined;
    const { offset, ends, items } = field;
    return {
      held: (index) => items[index],
      bytes: (index) => joinParts(cut(this.parts, offset + startOf(ends, index), offset + ends[index]!)),
    };
  }

  /** The body as a string. The first call must come before `release`. */
  text(): string {
    return (this.#text ??= textOf(this.parts, 0, this.byteLength));
  }

  /**
   * Makes `text` from the cached items' own texts, and gives a text to each that has none. Engines join strings without
   * copying them, until somebody reads the characters.
   */
  joinText(): void {
    let text = "";
    let done = 0;
    for (const { offset, ends, items } of this.fields) {
      for (let index = 0; index < items.length; index++) {
        const item = items[index];
        if (!item) continue;
        const start = offset + startOf(ends, index);
        const end = offset + ends[index]!;
        const notes = notesOf(item);
        if (notes.text === undefined) notes.cost += stringBytes((notes.text = `,${textOf(this.parts, start, end)}`));
        text += index > 0 && done === start - 1 ? notes.text : textOf(this.parts, done, start) + notes.text.slice(1);
        done = end;
      }
    }
    this.#text = text + textOf(this.parts, done, this.byteLength);
  }
}
