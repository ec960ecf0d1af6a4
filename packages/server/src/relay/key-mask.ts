import { Buffer } from "node:buffer";
import { spellingsOf } from "../session/keys.ts";

/** Overwrites a key with asterisks wherever it stands in a stream of bytes, also across the chunks' edges. */
export class KeyMask {
  readonly #spellings: string[];
  #held = "";

  constructor(key: string) {
    this.#spellings = spellingsOf(key);
  }

  hide(text: string): string {
    return this.#spellings.reduce((rest, key) => rest.replaceAll(key, "*".repeat(key.length)), text);
  }

  /** Gives what can be passed on. An end that may be the key's beginning waits for the next chunk. */
  push(chunk: Buffer): Buffer {
    const given = this.#held + chunk.toString("latin1");
    const text = this.hide(given);
    const end = Math.min(...this.#spellings.map((key) => startOfPart(text, key)));
    const isUntouched = this.#held === "" && end === text.length && text === given;
    this.#held = text.slice(end);
    return isUntouched ? chunk : Buffer.from(text.slice(0, end), "latin1");
  }

  /** What is held when the stream ends. */
  flush(): Buffer {
    return Buffer.from(this.#held, "latin1");
  }
}

/** Where the longest end of the text starts with which the key begins. */
function startOfPart(text: string, key: string): number {
  for (let at = text.indexOf(key[0]!, text.length - key.length + 1); at >= 0; at = text.indexOf(key[0]!, at + 1)) {
    if (key.startsWith(text.slice(at))) return at;
  }
  return text.length;
}
