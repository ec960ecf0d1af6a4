import { type ApiName, APIS } from "@reprise/apis";

/**
 * A hash of a text that can be appended to another such hash. So it does not matter how an answer was cut into
 * messages: Google's SDK, for one, keeps each chunk of a stream as a message of its own.
 */
export interface TextHash {
  hash: number;
  /** What the hash of all earlier text is multiplied by when this text follows it. */
  factor: number;
}

/** What one of the model's messages says. The rest of its form depends on how the answer arrived, and does not count. */
export interface Words {
  /** Its text, and the tools that it calls with their arguments. */
  readonly said: TextHash;
  /** The same with its reasoning, and the results of tools that the provider ran. */
  readonly all: TextHash;
}

const BASE = 0x01000193;

/** White space is skipped, since agents trim and reformat what they send back. */
function addText(sum: TextHash, text: string): void {
  let { hash, factor } = sum;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= 32) continue;
    hash = (Math.imul(hash, BASE) + code) | 0;
    factor = Math.imul(factor, BASE);
  }
  Object.assign(sum, { hash, factor });
}

export function append(earlier: number, { hash, factor }: TextHash): number {
  return (Math.imul(earlier, factor) + hash) | 0;
}

export function wordsOf(api: ApiName, message: unknown, digest: number): Words {
  const words = { said: { hash: 0, factor: 1 }, all: { hash: 0, factor: 1 } };
  for (const { kind, name = "", text } of APIS[api].transcript.piecesOf(message)) {
    // An item that only refers to something the model wrote has none of its text, but its id came from the recording.
    const written = kind === "user" ? String(digest) : name + text;
    addText(words.all, written);
    if (kind !== "reasoning" && kind !== "tool result") addText(words.said, written);
  }
  return words;
}
