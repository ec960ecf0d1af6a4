import type { Turn } from "@reprise/server";
import { type Copy, isObject, MAX_ITEMS, RecentLists, type Segment } from "./format.ts";

const APIS: readonly unknown[] = ["chat", "responses", "anthropic"] satisfies Turn["api"][];

/** `concat` is far faster than `flat`, but a call takes only so many arguments. */
const MAX_ARGUMENTS = 10_000;

function expect(holds: boolean, expected: string): asserts holds {
  if (!holds) throw new RangeError(`expected ${expected}`);
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isUsage(usage: unknown): boolean {
  if (!isObject(usage) || !("inputTokens" in usage && "outputTokens" in usage)) return false;
  return Object.values(usage).every((count) => Number.isFinite(count) && (count as number) >= 0);
}

function freeze(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  for (const inner of Object.values(Object.freeze(value))) freeze(inner);
}

function lengthOf(segment: Segment): number {
  return Array.isArray(segment) ? segment[2] : segment.new.length;
}

/** What one top-level field held in each turn, in no more memory than the file takes for it. */
class FieldDecoder {
  readonly values = new Map<unknown, unknown>();
  readonly #lists = new Map<unknown, { segments: Segment[]; length: number }>();
  readonly #recent = new RecentLists<unknown>();

  list(name: string, segments: unknown[], turn: number): readonly unknown[] {
    let length = 0;
    for (const segment of segments) {
      if (Array.isArray(segment)) {
        const [from, start, count] = segment as unknown[];
        const available = this.#lists.get(from)?.length ?? -1;
        expect(isCount(start) && isCount(count) && start + count <= available, `"${name}" to copy items that exist`);
      } else expect(isObject(segment) && Array.isArray(segment.new), `"${name}" to hold copies and new items`);
      length += lengthOf(segment as Segment);
    }
    expect(length <= MAX_ITEMS, `at most ${MAX_ITEMS} items in "${name}"`);
    this.#lists.set(turn, { segments: segments as Segment[], length });
    // Most lists add to the one before. They share its array, which only ever grows, so its first items stay true.
    const [first] = segments as Segment[];
    const earlier = Array.isArray(first) ? this.#recent.get(first[0]) : undefined;
    const start = earlier && earlier.length === lengthOf(first!) ? earlier.length : 0;
    const rest = this.#expand([turn, start, length - start]);
    const items = start > 0 ? earlier! : rest;
    if (start > 0) for (const item of rest) items.push(item);
    this.#recent.add(turn, items);
    // V8 copies from a frozen array item by item, so the one that later turns copy from is not handed out.
    return Object.freeze(items.slice());
  }

  /** Follows copies back until they end in new items or a recent list. A chain is as long as a conversation. */
  #expand(whole: Copy): unknown[] {
    const pieces: (readonly unknown[])[] = [];
    const pending: Segment[] = [whole];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (!Array.isArray(next)) {
        pieces.push(next.new);
        continue;
      }
      const [turn, start, count] = next;
      const recent = this.#recent.get(turn);
      if (recent) {
        pieces.push(count === recent.length ? recent : recent.slice(start, start + count));
        continue;
      }
      // Last to first, so that they come off the stack in order.
      const { segments, length } = this.#lists.get(turn)!;
      let offset = length;
      for (const segment of segments.toReversed()) {
        offset -= lengthOf(segment);
        const from = Math.max(start - offset, 0);
        const to = Math.min(start + count - offset, lengthOf(segment));
        if (from >= to) continue;
        pending.push(
          Array.isArray(segment) ? [segment[0], segment[1] + from, to - from] : { new: segment.new.slice(from, to) },
        );
      }
    }
    return pieces.length <= MAX_ARGUMENTS ? ([] as unknown[]).concat(...pieces) : pieces.flat();
  }
}

/** Turns the lines of one trace, in order, into turns. What is wrong with a line is thrown as a `RangeError`. */
export class Decoder {
  readonly #fields = new Map<string, FieldDecoder>();
  #turn = 0;

  turn(line: unknown): Turn {
    const turn = ++this.#turn;
    expect(isObject(line) && isCount(line.turn), "a turn");
    expect(line.turn === turn, `turn ${turn}, got turn ${line.turn}`);
    const { api, request, same = {}, response, usage, incomplete, startedAt, durationMs } = line;
    expect(APIS.includes(api), `"api" to be one of ${APIS.join(", ")}`);
    expect(typeof startedAt === "number" && !Number.isNaN(+new Date(startedAt)), `"startedAt" to be a time`);
    expect(typeof durationMs === "number", `"durationMs" to be a number`);
    expect(usage === undefined || isUsage(usage), `"usage" to hold token counts`);
    expect(isObject(request) && isObject(response) && isObject(same), `"request", "response" and "same" to be objects`);
    // Turns share their messages, so an edit to one would change others.
    freeze(line);

    const fields = Object.entries(request).map(([name, value]) => {
      const field = this.#fields.get(name) ?? new FieldDecoder();
      this.#fields.set(name, field);
      if (Array.isArray(value)) return [name, field.list(name, value, turn)];
      if (!Object.hasOwn(same, name)) return [name, field.values.set(turn, value).get(turn)];
      expect(field.values.has(same[name]), `"${name}" to be the same as in a turn that has it`);
      return [name, field.values.get(same[name])];
    });
    return Object.freeze({
      api,
      request: Object.freeze(Object.fromEntries(fields)),
      response,
      ...(usage !== undefined && { usage }),
      ...(incomplete === true && { incomplete }),
      startedAt,
      durationMs,
    }) as Turn;
  }
}
