import { mix } from "@reprise/prefix-break/internal";
import type { RequestPart } from "./parts.ts";

/** Of a longer text, such as an image, only this many characters at each end are read. */
const END_LENGTH = 32_768;

function isLetter(code: number): boolean {
  return code > 127 || (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122);
}

function phrasesIn(json: string): number[] {
  const text = json.length > 2 * END_LENGTH ? json.slice(0, END_LENGTH) + json.slice(-END_LENGTH) : json;
  const phrases = new Set<number>();
  let [previous, word] = [0, 0];
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    if (isLetter(code)) word = mix(word + 1, code);
    // Chinese and Japanese put no spaces between words, so each of their characters is taken for a word.
    if (word === 0 || (isLetter(code) && code < 0x2e80)) continue;
    phrases.add(mix(previous + 1, word) >> 2);
    [previous, word] = [word, 0];
  }
  return [...phrases];
}

/** Measures how alike requests are. A phrase is the hash of two words that follow each other. */
export class Phrases {
  readonly #byDigest = new Map<number, number[]>();

  of(part: RequestPart): readonly number[] {
    let phrases = this.#byDigest.get(part.digest);
    if (!phrases) this.#byDigest.set(part.digest, (phrases = phrasesIn(JSON.stringify(part.normal()) ?? "")));
    return phrases;
  }

  /** How many phrases only one of two requests has, in the parts that they do not share. */
  distance(first: readonly RequestPart[], second: readonly RequestPart[]): number {
    const [a, b] = [this.#outside(first, second), this.#outside(second, first)];
    let shared = 0;
    for (const phrase of a) if (b.has(phrase)) shared++;
    return a.size + b.size - 2 * shared;
  }

  #outside(parts: readonly RequestPart[], others: readonly RequestPart[]): Set<number> {
    const digests = new Set(others.map(({ digest }) => digest));
    const phrases = new Set<number>();
    for (const part of parts) if (!digests.has(part.digest)) for (const phrase of this.of(part)) phrases.add(phrase);
    return phrases;
  }
}
