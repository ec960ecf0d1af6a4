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
  /** The newest list in full, with the size of each item and their sum. The next list is written over it. */
  readonly #newest = { turn: 0, items: [] as unknown[], sizes: [] as number[], characters: 0 };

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

  /** The list that a turn's segments stand for. One that `isReused` is valid only until the next call. */
  list(segments: readonly unknown[], turn: number, isReused: boolean = false): readonly unknown[] {
    let rope = EMPTY;
    const changes: [part: Rope, start: number][] = [];
    for (const segment of segments) {
      const isCopy = Array.isArray(segment);
      const part = isCopy ? this.#copied(segment) : this.#added(segment);
      // Most lists leave most of the one before in its place, and that part needs no work.
      if (!(isCopy && segment[0] === this.#newest.turn && segment[1] === rope.length))
        changes.push([part, rope.length]);
      rope = join(rope, part);
      expect(rope.length <= MAX_LIST_ITEMS, `at most ${MAX_LIST_ITEMS} items in "${this.#name}"`);
    }
    expect(this.#expansion.addItems(rope.length), NOT_TO_EXPAND);
    this.#lists.set(turn, rope);

    const newest = this.#newest;
    newest.turn = turn;
    for (const [part, start] of changes) this.#overwrite(part, start);
    for (const size of newest.sizes.splice(rope.length)) newest.characters -= size;
    newest.items.length = rope.length;
    expect(this.#expansion.addCharacters(newest.characters), NOT_TO_EXPAND);
    return isReused ? newest.items : Object.freeze(newest.items.slice());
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

  #overwrite(part: Rope, start: number): void {
    const { items, sizes } = this.#newest;
    let next = start;
    forEachLeaf(part, (ids) => {
      let growth = 0;
      for (let from = 0, to = next; from < ids.length; from++, to++) {
        const size = this.#sizes[ids[from]!]!;
        growth += to < sizes.length ? size - sizes[to]! : size;
        sizes[to] = size;
        items[to] = this.#items[ids[from]!];
      }
      next += ids.length;
      this.#newest.characters += growth;
    });
  }
}
