import { mix } from "./digest.ts";
import { authorAt, BY_MODEL, BY_PROGRAM, BY_USER, digestAt, lengthOf, type Prompt } from "./prompt.ts";

// The kinds of key under which the history knows a request. Each leaves out another part of the request, so whatever a
// later request edits, one of them is likely to be left as it was. These four are taken at the request's end:

/** Every item. */
export const WHOLE_KEY = 0;
/** The user's messages. */
export const USER_KEY = 1;
/** The last {@link WINDOW} messages. */
export const WINDOW_KEY = 2;
/** The last two messages. */
export const PAIR_KEY = 3;

// These three are taken after the request's anchor: the last message that the model wrote in it, or its last message if
// the model wrote none.

/** The user's and the model's messages as far as the anchor. */
export const STEM_KEY = 4;
/** The model's messages. */
export const MODEL_KEY = 5;
/** The anchor alone. */
export const ANCHOR_KEY = 6;

/** This many messages in a row are too many to be the same by chance, however short or common they are. */
export const WINDOW = 6;

export function singleKey(seed: number, digest: number): number {
  return mix(seed, digest);
}

export function pairKey(seed: number, first: number, second: number): number {
  return mix(singleKey(seed, first), second);
}

// The product of these two is 1 in 32-bit arithmetic, so an item that was folded into a hash can be taken out again.
const FACTOR = 0x01000193;
const INVERSE = 0x359c449b;

/** A place between two rows of a prompt, with hashes of all that stands before it. It starts at the end. */
export class Cursor {
  /** How many rows stand before it. */
  at: number;
  /** The row of the user's first message. What the model seems to say before that is a greeting from the program. */
  readonly firstUser: number;
  /** The rows of the model's first and last message, or the prompt's length and -1 if it wrote none. */
  readonly firstModel: number;
  readonly lastModel: number;
  /** A hash of the user's messages before the model's first. */
  readonly opening: number;
  readonly #prompt: Prompt;
  readonly #seed: number;
  /** One hash for each author. */
  readonly #hashes: number[];

  constructor(prompt: Prompt, seed: number) {
    const length = lengthOf(prompt);
    let program = seed;
    let user = seed;
    let model = seed;
    let firstUser = length;
    let firstModel = length;
    let lastModel = -1;
    let opening = 0;
    for (let at = 0; at < length; at++) {
      const digest = digestAt(prompt, at);
      if ((digest & 3) === BY_USER) {
        if (at < firstUser) firstUser = at;
        user = (Math.imul(user, FACTOR) + digest) | 0;
      } else if ((digest & 3) === BY_MODEL && at > firstUser) {
        if (at < firstModel) {
          firstModel = at;
          opening = user;
        }
        lastModel = at;
        model = (Math.imul(model, FACTOR) + digest) | 0;
      } else {
        program = (Math.imul(program, FACTOR) + (digest ^ at)) | 0;
      }
    }
    this.at = length;
    this.firstUser = firstUser;
    this.firstModel = firstModel;
    this.lastModel = lastModel;
    this.opening = opening;
    this.#prompt = prompt;
    this.#seed = seed;
    this.#hashes = [program, user, model];
  }

  /** Who wrote a row, counting a greeting as the program's. */
  authorAt(at: number): number {
    return at < this.firstUser ? BY_PROGRAM : authorAt(this.#prompt, at);
  }

  moveTo(target: number): void {
    const hashes = this.#hashes;
    while (this.at !== target) {
      const goesBack = this.at > target;
      const at = goesBack ? --this.at : this.at++;
      const author = this.authorAt(at);
      const digest = digestAt(this.#prompt, at) ^ (author === BY_PROGRAM ? at : 0);
      const hash = hashes[author]!;
      hashes[author] = goesBack ? Math.imul(hash - digest, INVERSE) : (Math.imul(hash, FACTOR) + digest) | 0;
    }
  }

  pair(): number {
    return pairKey(this.#seed, digestAt(this.#prompt, this.at - 2), digestAt(this.#prompt, this.at - 1));
  }

  /** The value that each kind of key has here, in the order of their numbers. */
  keys(): number[] {
    const [program, user, model] = this.#hashes as [number, number, number];
    const before = (count: number): number => digestAt(this.#prompt, this.at - count);
    const dialogue = mix(user + 1, model);
    let window = this.#seed;
    for (let count = 1; count <= WINDOW; count++) window = mix(window, before(count));
    return [mix(dialogue, program), user, window, this.pair(), dialogue, model, singleKey(this.#seed, before(1))];
  }
}
