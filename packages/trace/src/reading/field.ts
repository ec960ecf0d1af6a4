import { isObject } from "@reprise/apis/json";
import { type Expansion, MAX_LIST_ITEMS } from "../expansion.ts";
import { cut, EMPTY, forEachLeaf, join, type Rope, ropeOf } from "../rope.ts";
import { expect, freeze, isCount } from "./values.ts";

const NOT_TO_EXPAND = "copies that stay in proportion to the file's size";

/** What one top-level field held in each turn so far, in memory that grows only with the file. */
export class FieldDecoder {
  readonly #name: string;
  readonly #expansion: Expansion;
  readonly #values = new Map<unknown, unknown>();
  /** Each turn's list, as indexes into `#items` and `#sizes`. */
  readonly #lists = new Map<unknown, Rope>();
  readonly #items: unknown[] = [];
  readonly #sizes: number[] = [];

  constructor(name: string, expansion: Expansion) {
    this.#name = name;
    this.#expansion = expansion;
  }

  /** Keeps a value that is written out in this turn, for later turns to refer to. */
  keep(value: unknown, turn: number): unknown {
    freeze(value);
    this.#values.set(turn, value);
    return value;
  }

  valueIn(turn: unknown): unknown {
    expect(this.#values.has(turn), `"${this.#name}" to be the same as in a turn that has it`);
    return this.#values.get(turn);
  }

  /** The list that a turn's segments stand for. */
  list(segments: readonly unknown[], turn: number): readonly unknown[] {
    let rope = EMPTY;
    for (const segment of segments) {
      rope = join(rope, Array.isArray(segment) ? this.#copied(segment) : this.#added(segment));
      expect(rope.length <= MAX_LIST_ITEMS, `at most ${MAX_LIST_ITEMS} items in "${this.#name}"`);
    }
    expect(this.#expansion.addItems(rope.length), NOT_TO_EXPAND);
    this.#lists.set(turn, rope);
    return this.#expand(rope);
  }

  #copied([turn, start, count]: readonly unknown[]): Rope {
    const source = this.#lists.get(turn);
    expect(
      source !== undefined && isCount(start) && isCount(count) && start + count <= source.length,
      `"${this.#name}" to copy items that exist`,
    );
    return cut(source, start, start + count);
  }

  #added(segment: unknown): Rope {
    expect(isObject(segment) && Array.isArray(segment.new), `"${this.#name}" to hold copies and new items`);
    return ropeOf(
      segment.new.map((item) => {
        this.#sizes.push(freeze(item));
        return this.#items.push(item) - 1;
      }),
    );
  }

  #expand(rope: Rope): readonly unknown[] {
    const items = this.#items;
    const sizes = this.#sizes;
    // oxlint-disable-next-line unicorn/no-new-array -- This runs for every message of every turn, and `push` is slower.
    const list = new Array<unknown>(rope.length);
    let length = 0;
    let characters = 0;
    forEachLeaf(rope, (ids) => {
      let sum = 0;
      for (let at = 0, to = length; at < ids.length; at++, to++) {
        const id = ids[at]!;
        list[to] = items[id];
        sum += sizes[id]!;
      }
      length += ids.length;
      characters += sum;
    });
    expect(this.#expansion.addCharacters(characters), NOT_TO_EXPAND);
    return Object.freeze(list);
  }
}
