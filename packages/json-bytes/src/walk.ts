import { isRawJson, noJsonForm, resolve, unbox } from "./resolve.ts";
import { weigh } from "./weigh.ts";
import { PIECE_LENGTH } from "./writer.ts";

/** A stretch of a value's JSON. */
export interface Part {
  text: string;
  /** `"verbatim"` for finished JSON text, `"escaped"` for the inside of a long string, which is yet to be escaped. */
  write: "verbatim" | "escaped";
}

type Parts = Generator<Part, void>;

/**
 * A value's JSON as a lazy series of parts, with a bounded amount of work for each. It opens only the objects and
 * arrays that it must: whatever is small and plain, runs of array items too, is written by the native encoder.
 */
export function walk(root: unknown, constants: boolean): Parts {
  return new Walk(constants).root(root);
}

class Walk {
  readonly #constants: boolean;
  readonly #ancestors = new Set<object>();
  /** JSON text that is written and not yet handed out. */
  #text = "";

  constructor(constants: boolean) {
    this.#constants = constants;
  }

  *root(root: unknown): Parts {
    const value = settle(root, "");
    if (value === undefined) throw noJsonForm(root);
    if (!this.#writeWhole(value)) yield* this.#open(value);
    yield this.#take();
  }

  #take(): Part {
    const text = this.#text;
    this.#text = "";
    return { text, write: "verbatim" };
  }

  /** Writes a resolved value if that takes one short step. */
  #writeWhole(value: unknown): boolean {
    if (typeof value === "number") this.#text += this.#constants || Number.isFinite(value) ? value : "null";
    else if (weigh(value, PIECE_LENGTH, this.#constants) >= 0 || isRawJson(value)) this.#text += JSON.stringify(value);
    else return false;
    return true;
  }

  /** Writes a long string, an array or an object. */
  *#open(value: unknown): Parts {
    if (typeof value === "string") {
      this.#text += '"';
      yield this.#take();
      yield { text: value, write: "escaped" };
      this.#text = '"';
      return;
    }
    const container = value as Record<string, unknown>;
    if (this.#ancestors.has(container)) throw new TypeError("Cannot write a circular structure as JSON");
    this.#ancestors.add(container);
    yield* Array.isArray(container) ? this.#array(container) : this.#object(container);
    this.#ancestors.delete(container);
  }

  *#object(object: Record<string, unknown>): Parts {
    let separator = "";
    this.#text += "{";
    for (const key of Object.keys(object)) {
      const value = settle(object[key], key);
      if (value === undefined) continue;
      this.#text += separator;
      separator = ",";
      if (!this.#writeWhole(key)) yield* this.#open(key);
      this.#text += ":";
      if (!this.#writeWhole(value)) yield* this.#open(value);
      if (this.#text.length >= PIECE_LENGTH) yield this.#take();
    }
    this.#text += "}";
  }

  *#array(array: unknown[]): Parts {
    const { length } = array;
    this.#text += "[";
    for (let index = 0; index < length;) {
      if (index > 0) this.#text += ",";
      const run = this.#lightRun(array, index, length);
      if (run.length > 0) {
        this.#text += JSON.stringify(run).slice(1, -1);
        index += run.length;
      } else {
        const value = settle(array[index], index++) ?? null;
        if (!this.#writeWhole(value)) yield* this.#open(value);
      }
      if (this.#text.length >= PIECE_LENGTH) yield this.#take();
    }
    this.#text += "]";
  }

  /** As many items from `start` on as the native encoder can take in one short step. */
  #lightRun(array: unknown[], start: number, end: number): unknown[] {
    const run: unknown[] = [];
    // The run is weighed too, since a program may have given every array a `toJSON`.
    let budget = weigh(run, PIECE_LENGTH, false);
    for (let index = start; index < end; index++) {
      const item = array[index];
      budget = weigh(item, budget, this.#constants);
      if (budget < 0) break;
      run.push(item);
    }
    return run;
  }
}

/** The primitive, array or object that is written in a member's place, or `undefined` for none. */
function settle(member: unknown, key: string | number): unknown {
  const value = resolve(member, key);
  const settled = typeof value === "object" && value !== null && !Array.isArray(value) ? unbox(value) : value;
  if (typeof settled === "bigint") throw new TypeError("Cannot write a BigInt as JSON");
  return settled;
}
