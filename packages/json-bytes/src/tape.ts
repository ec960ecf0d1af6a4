import { resolve, unbox, isRawJson } from "./resolve.ts";

/** Opens an object: pairs of a key and a value follow, then `END`. */
export const OBJECT: unique symbol = Symbol("object");
/** Opens an array: values follow, then `END`. */
export const ARRAY: unique symbol = Symbol("array");
export const END: unique symbol = Symbol("end");
/** The next token is a string of finished JSON. */
export const RAW: unique symbol = Symbol("raw");

/** One step of a value's JSON: a key, a primitive, or one of the four markers. */
export type Token = string | number | boolean | null | symbol;

/** Nesting beyond this is nearly always a cycle. */
export const MAX_DEPTH = 256;

/** Thrown for a fault that was met far down in a value, such as a cycle. Only the native encoder can say where it starts. */
export class Untapeable extends TypeError {}

/**
 * A value as a flat list of tokens, in the order of its JSON. Reading is the only step that runs the caller's code, and
 * it runs each getter and each `toJSON` once, as `JSON.stringify` does. Equal tokens mean equal JSON. The tokens share
 * the value's strings, so reading takes no longer for a long text than for a short one.
 */
export class Tape {
  /** Only the first `length` count. The array is kept between values, so that it need not grow again. */
  readonly tokens: Token[] = [null];
  length = 0;
  /** The characters of all strings on the tape. */
  characters = 0;
  /** Keeps `NaN` and the infinities, which are otherwise `null`. */
  constants = false;
  /** The keys of some very wide objects. Listing those takes longer than all else, so it is done only once. */
  listedKeys: ReadonlyMap<object, readonly string[]> | undefined;

  /** About how many bytes the JSON takes. */
  get size(): number {
    return this.characters + 3 * this.length;
  }

  /** Adds a value that `resolve` has returned, and that is not `undefined`. */
  add(value: unknown, depth: number = 0): void {
    if (typeof value === "string") {
      this.tokens[this.length++] = value;
      this.characters += value.length;
    } else if (typeof value !== "object" || value === null) {
      // This throws the runtime's own error.
      if (typeof value === "bigint") JSON.stringify({ toJSON: () => value });
      this.tokens[this.length++] =
        typeof value === "number" && !Number.isFinite(value) && !this.constants ? null : (value as Token);
    } else if (depth > MAX_DEPTH) {
      this.#addDeep(value);
    } else if (Array.isArray(value)) {
      this.tokens[this.length++] = ARRAY;
      for (let index = 0, length = value.length; index < length; index++) {
        this.add(resolve(value[index], index) ?? null, depth + 1);
      }
      this.tokens[this.length++] = END;
    } else {
      this.#addObject(value as Record<string, unknown>, depth + 1);
    }
  }

  /**
   * As `add`, but adds nothing and gives true if the value's tokens are the `expected` ones. That takes half the time of
   * adding and then comparing. A value that turns out to differ is still read only once.
   */
  addUnless(value: unknown, expected: readonly Token[]): boolean {
    return this.#follow(value, expected, 0, 0) >= 0;
  }

  /** Compares a value with the tokens from `at` on, and gives the position after them, or -1 once it has begun to add. */
  #follow(value: unknown, expected: readonly Token[], at: number, depth: number): number {
    const token = expected[at];
    if (token === value) return at + 1;
    if (token === ARRAY && Array.isArray(value)) {
      at++;
      for (let index = 0, length = value.length; index < length; index++) {
        const item = resolve(value[index], index) ?? null;
        if (at < 0) this.add(item, depth + 1);
        else at = this.#follow(item, expected, at, depth + 1);
      }
    } else if (token === OBJECT && isCommonObject(value)) {
      const first = ++at;
      for (const key in value) {
        if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
        const member = value[key];
        if (at < 0) {
          this.#addMember(key, member, depth + 1);
        } else if (typeof member === "string" && expected[at] === key && expected[at + 1] === member) {
          at += 2;
        } else {
          const resolved = resolve(member, key);
          if (resolved === undefined) continue;
          if (expected[at] === key) at = this.#follow(resolved, expected, at + 1, depth + 1);
          else at = this.#diverge(expected, at, key, resolved, depth + 1);
        }
      }
      // A boxed primitive that was given a plain prototype has no members.
      if (at === first && unbox(value) !== value) return this.#diverge(expected, first - 1, undefined, value, depth);
    } else {
      return this.#diverge(expected, at, undefined, value, depth);
    }
    if (at >= 0 && expected[at] === END) return at + 1;
    if (at >= 0) this.#diverge(expected, at);
    this.tokens[this.length++] = END;
    return -1;
  }

  /** Adds the tokens that were as expected, and then the key and the value that were not. */
  #diverge(expected: readonly Token[], count: number, key?: string, value?: unknown, depth?: number): -1 {
    for (let at = 0; at < count; at++) {
      const token = (this.tokens[this.length++] = expected[at] as Token);
      if (typeof token === "string") this.characters += token.length;
    }
    if (key !== undefined) this.add(key);
    if (value !== undefined) this.add(value, depth);
    return -1;
  }

  /** Takes the tokens from `start` on off the tape, and lets go of their strings. `characters` still counts them. */
  rewind(start: number): void {
    // A loop is several times faster than `fill`.
    for (let at = start, { tokens, length } = this; at < length; at++) tokens[at] = 0;
    this.length = start;
  }

  clear(): void {
    this.rewind(0);
    this.characters = 0;
    this.constants = false;
    this.listedKeys = undefined;
  }

  #addObject(object: Record<string, unknown>, depth: number): void {
    const { tokens, length: start } = this;
    // Reading `constructor` settles nearly every object, and is several times faster than the exact tests.
    if (object.constructor !== Object && this.#addSpecial(object)) return;
    tokens[this.length++] = OBJECT;
    const keys = this.listedKeys?.get(object);
    if (keys) {
      for (const key of keys) this.#addMember(key, object[key], depth);
    } else {
      // Engines make `for…in` with this very check free of allocations and lookups.
      for (const key in object) {
        if (Object.prototype.hasOwnProperty.call(object, key)) this.#addMember(key, object[key], depth);
      }
    }
    // A boxed primitive that was given a plain prototype has no keys, or those of its characters.
    if (this.length === start + 1 || tokens[start + 1] === "0") {
      const end = this.length;
      this.length = start;
      if (this.#addSpecial(object)) return void tokens.fill(null, this.length, end);
      this.length = end;
    }
    tokens[this.length++] = END;
  }

  #addMember(key: string, member: unknown, depth: number): void {
    const { tokens, length } = this;
    if (typeof member === "string") {
      tokens[length] = key;
      tokens[length + 1] = member;
      this.length = length + 2;
      this.characters += key.length + member.length;
      return;
    }
    const value = resolve(member, key);
    if (value === undefined) return;
    tokens[this.length++] = key;
    this.characters += key.length;
    this.add(value, depth);
  }

  /** Adds a boxed primitive or raw JSON, if the object is one. */
  #addSpecial(object: object): boolean {
    const primitive = unbox(object);
    if (primitive !== object) this.add(primitive);
    else if (isRawJson(object)) this.#addRaw(JSON.stringify(object));
    else return false;
    return true;
  }

  #addDeep(value: object): void {
    try {
      // Its own `toJSON` has been called already, and the native encoder calls none on what a `toJSON` returns.
      this.#addRaw(JSON.stringify({ toJSON: () => value }));
    } catch (cause) {
      throw cause instanceof TypeError ? new Untapeable(cause.message) : cause;
    }
    if (this.constants) throw new RangeError(`Expected at most ${MAX_DEPTH} levels of nesting with constants`);
  }

  #addRaw(json: string): void {
    this.tokens[this.length++] = RAW;
    this.add(json);
  }
}

function isCommonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && value.constructor === Object && !Array.isArray(value);
}

/** The tape of the last value, empty. Only a weak reference holds it, since a huge value makes it large. */
let spare: WeakRef<Tape> | undefined;

/** Lends an empty tape to `use`. A `toJSON` that encodes something itself gets another. */
export function withTape<Result>(use: (tape: Tape) => Result): Result {
  const held = spare;
  const kept = held?.deref();
  const tape = kept ?? new Tape();
  spare = undefined;
  try {
    return use(tape);
  } finally {
    tape.clear();
    spare = kept ? held : new WeakRef(tape);
  }
}
