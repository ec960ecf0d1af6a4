import type { Fields, HeadItem, Rules } from "@reprise/apis/prompt-cache";
import type { Keeper } from "./contents.ts";
import type { RequestHistory } from "./history.ts";
import { ANCHOR_KEY, PAIR_KEY, pairKey, singleKey } from "./keys.ts";
import { BY_PROGRAM, COLUMNS, DIGEST, digestAt, MEMORY, type Prompt, readItem, SIZE, STAMP } from "./prompt.ts";

/**
 * Gives, for a top-level field of the body, a function from an item's index to its stamp. A stamp is a number other than
 * 0 that is the same for items with the same JSON, and almost never for others. A field that is no list has one item.
 */
export type Stamps = (key: string) => ((index: number) => number) | undefined;

/** A request, taken apart. */
export interface Source {
  readonly rules: Rules;
  readonly body: Fields;
  /** Requests are compared only with those of the same scope. */
  readonly scope: string;
  /** A hash of the scope, from which all the request's keys start. */
  readonly seed: number;
  readonly head: readonly HeadItem[];
  readonly messages: readonly unknown[];
  readonly stamps: Stamps | undefined;
}

/** After this many messages in common, the guide is taken to be of the same conversation. */
const ENOUGH_MATCHES = 4;

/**
 * Turns a request into a prompt, reading in full only the items that are new.
 *
 * The other rows are copied from a guide: an earlier prompt of the same conversation. The items are read from the last
 * to the first, because that soon leads to the end of the request before, under which the history knows the guide.
 */
export function readPrompt(source: Source, history: RequestHistory, keeper: Keeper): Prompt {
  const { rules, scope, seed, head, messages, stamps } = source;
  const start = head.length;
  const length = start + messages.length;
  const rows = new Int32Array(length * COLUMNS);
  const contents = Array<unknown>(length);
  const prompt = { rows, paths: head.map(({ path }) => path), contents };
  const stampOfMessage = stamps?.(rules.conversation);

  let guide: Prompt = history.latest(scope) ?? prompt;
  /** How many rows further down the guide has the same messages, because some were removed or inserted since. */
  let shift = 0;
  let matched = 0;
  let { room } = history;

  for (let at = length - 1; at >= 0; at--) {
    const headItem = at < start ? head[at] : undefined;
    const item = headItem ? headItem.value : messages[at - start];
    const stamp = (headItem ? stamps?.(headItem.path)?.(headItem.index ?? 0) : stampOfMessage?.(at - start)) ?? 0;
    const row = at * COLUMNS;
    let from = at + shift;
    if (
      holds(guide, from, headItem, item, stamp, keeper) ||
      (shift && holds(guide, (from = at), headItem, item, stamp, keeper))
    ) {
      const known = guide.rows;
      rows[row + DIGEST] = known[from * COLUMNS + DIGEST]!;
      rows[row + SIZE] = known[from * COLUMNS + SIZE]!;
      if (from < guide.contents.length) {
        rows[row + MEMORY] = known[from * COLUMNS + MEMORY]!;
        contents[at] = guide.contents[from];
      }
      matched++;
    } else {
      const [digest, size] = readItem(rules, item, headItem);
      rows[row + DIGEST] = digest;
      rows[row + SIZE] = size;
      // Tools and system prompts are few, and are what changes most often, so they are always kept.
      if (room > 0 || (digest & 3) === BY_PROGRAM) {
        [contents[at], rows[row + MEMORY]] = keeper.keep(item, size);
        room -= rows[row + MEMORY]!;
      }

      if (matched < ENOUGH_MATCHES && !headItem) {
        const [byPair] = history.find(scope, PAIR_KEY, pairKey(seed, digest, digestAt(prompt, at + 1)));
        const [found] = byPair ? [byPair] : history.find(scope, ANCHOR_KEY, singleKey(seed, digest));
        if (found) {
          guide = found.strand.prompt;
          shift = (byPair ? found.end - 2 : found.anchor) - at;
        }
      }
    }
    rows[row + STAMP] = stamp;
  }
  return prompt;
}

/** Whether row `at` of the guide is known to hold this very item, in the same field. */
function holds(
  guide: Prompt,
  at: number,
  head: HeadItem | undefined,
  item: unknown,
  stamp: number,
  keeper: Keeper,
): boolean {
  const { rows, paths, contents } = guide;
  if (at * COLUMNS >= rows.length || (head ? paths[at] !== head.path : at < paths.length)) return false;
  const known = stamp && rows[at * COLUMNS + STAMP];
  if (known) return known === stamp;
  const content = at < contents.length ? contents[at] : undefined;
  return content !== undefined && keeper.holds(content, item);
}
