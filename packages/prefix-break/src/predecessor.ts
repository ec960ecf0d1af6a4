import type { RequestHistory, EarlierRequest } from "./history.ts";
import { ANCHOR_KEY, type Cursor, MODEL_KEY, PAIR_KEY, STEM_KEY, USER_KEY, WHOLE_KEY, WINDOW } from "./keys.ts";
import { BY_MODEL, BY_PROGRAM, BY_USER, digestAt, lengthOf, type Prompt, sizeAt } from "./prompt.ts";

/**
 * The earlier request that a prompt continues, the row of the prompt at which that request's part of it ends, and
 * whether the prompt holds that request unchanged.
 */
export type Predecessor = [earlier: EarlierRequest, end: number, isWhole?: true];

/** About what `{"role":"assistant","content":""}` takes, which says nothing of a conversation. */
const ENVELOPE_BYTES = 32;
/** Less shared text than this can be chance. */
const TELLING_BYTES = 64;

/** How many rows of the prompt an earlier request has too, with the two lined up at their starts or at their ends. */
function sharedRows(earlier: EarlierRequest, end: number, prompt: Prompt): number {
  const own = earlier.strand.prompt;
  let shared = 0;
  for (let at = 0; at < end; at++) {
    const shift = at < prompt.paths.length ? 0 : earlier.end - end;
    if (digestAt(prompt, at) === digestAt(own, at + shift)) shared++;
  }
  let same = 0;
  while (same < Math.min(end, earlier.end) && digestAt(prompt, same) === digestAt(own, same)) same++;
  return Math.max(shared, same);
}

/**
 * Finds the request that a prompt continues, by going back from its end and looking up the keys at each place.
 *
 * The cursor has to be at the end. The work is linear in the prompt's length: a place has a bounded number of
 * candidates, each is judged in bounded time, and only those of one turn are compared in full.
 */
export function predecessorOf(
  prompt: Prompt,
  cursor: Cursor,
  history: RequestHistory,
  scope: string,
): Predecessor | undefined {
  const length = lengthOf(prompt);
  const isModel = (at: number): boolean => cursor.authorAt(at) === BY_MODEL;
  /** The first row of the model's last answer, or -1. One answer may be several rows. */
  let lastAnswer = cursor.lastModel;
  while (isModel(lastAnswer - 1)) lastAnswer--;
  /** The first row of the answer that follows the cursor. */
  let nextAnswer = length;

  /** Whether the rows before the cursor are those before row `place` of an earlier request, by more than chance. */
  function sharesEnough({ strand, anchor, ambiguous }: EarlierRequest, place: number): boolean {
    let bytes = 0;
    for (let count = 1; count <= WINDOW; count++) {
      const at = cursor.at - count;
      if (digestAt(prompt, at) !== digestAt(strand.prompt, place - count)) return false;
      if (cursor.authorAt(at) !== BY_PROGRAM) bytes += sizeAt(prompt, at) - ENVELOPE_BYTES;
      // An answer that several conversations hold, such as a canned one, says little however long it is.
      const hasOwnAnswer = place - count <= anchor && !(ambiguous & (1 << ANCHOR_KEY));
      if (count > 1 && hasOwnAnswer && bytes >= TELLING_BYTES) return true;
    }
    // Many conversations can end alike, so this counts only for the turn just before.
    return nextAnswer >= lastAnswer && cursor.at - WINDOW >= cursor.firstUser;
  }

  /** Whether the prompt is of the same conversation as a request that was found under one `kind` of key. */
  function continues(earlier: EarlierRequest, kind: number, end: number): boolean {
    const { strand, anchor, opening, waiting, ambiguous } = earlier;
    // A request that goes no further than the earlier one is a retry or a regenerated ending.
    if (end >= length) return false;
    const isAnswered = end <= lastAnswer;
    const isNextTurn = isAnswered && nextAnswer === lastAnswer && waiting > 0;
    // Without the model's words, only the start of a conversation is the same one. A title call quotes a later part.
    if (!opening && !(isAnswered && end <= cursor.firstModel)) return false;
    // Another last message is an edit only if nothing suggests a fork, as after an example that many prompts share.
    const hasLast = digestAt(prompt, end - 1) === digestAt(strand.prompt, earlier.end - 1);
    if (!hasLast && (!isNextTurn || ambiguous & (1 << STEM_KEY))) return false;

    if (kind === STEM_KEY) return true;
    if (kind === USER_KEY) return isNextTurn && opening !== 0 && cursor.authorAt(end - 1) === BY_USER;
    if (kind === MODEL_KEY) return isNextTurn && opening === cursor.opening;
    return sharesEnough(earlier, kind < STEM_KEY ? earlier.end : anchor + 1);
  }

  const candidates = new Map<EarlierRequest, number>();
  for (; cursor.at > prompt.paths.length; cursor.moveTo(cursor.at - 1)) {
    const { at } = cursor;
    if (at < length && isModel(at) && !isModel(at - 1)) {
      if (candidates.size > 0 && at < lastAnswer) break;
      nextAnswer = at;
    }
    // A conversation that is new to the watcher is searched to its start. That far back, a request can be recognised
    // only if its last two messages are unchanged, and one look-up rules out most places.
    const isFarBack = nextAnswer < lastAnswer && at > cursor.firstModel;
    if (isFarBack && history.find(scope, PAIR_KEY, cursor.pair()).length === 0) continue;
    const keys = cursor.keys();
    const [whole] = history.find(scope, WHOLE_KEY, keys[WHOLE_KEY]!);
    if (whole?.end === at && whole.keys[USER_KEY] === keys[USER_KEY]) {
      // One answer added to a request is its next turn, whatever other conversations hold too.
      if (at >= lastAnswer || candidates.size === 0) return [whole, at, true];
      break;
    }
    if (at <= cursor.firstUser) continue;
    for (let kind = USER_KEY; kind <= ANCHOR_KEY; kind++) {
      if (kind >= STEM_KEY && !isModel(at - 1) && at > cursor.firstModel) break;
      for (const earlier of history.find(scope, kind, keys[kind]!)) {
        // Messages after the anchor may have been removed, such as a reminder that always stands last.
        const end = kind < STEM_KEY ? at : Math.min(at + earlier.end - earlier.anchor - 1, nextAnswer);
        if (!candidates.has(earlier) && continues(earlier, kind, end)) candidates.set(earlier, end);
      }
    }
  }

  let best: Predecessor | undefined;
  let most = -1;
  for (const [earlier, end] of candidates) {
    // Among equals, one that still waits is the likelier, and then one of the same length.
    const score = 4 * sharedRows(earlier, end, prompt) + 2 * Number(earlier.waiting > 0) + Number(earlier.end === end);
    if (score > most) [best, most] = [[earlier, end], score];
  }
  return best;
}
