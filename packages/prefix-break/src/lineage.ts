import { firstPlace, type Place } from "./difference.ts";
import { listsOf, type Prompt, type Request, sameUpTo } from "./history.ts";
import { type Part, sizeOf } from "./parts.ts";

/** The request that a prompt continues, and where it first differs from that. */
export interface Lineage {
  readonly earlier: Request;
  readonly place?: Place;
}

/** About what `{"role":"assistant","content":""}` takes, which says nothing of a conversation. */
const ENVELOPE_BYTES = 32;
/** Less shared text than this can be chance. */
const TELLING_BYTES = 64;

const isByModel = (part: Part): boolean => part.byModel;

/** What tells conversations apart up to a message: all that the model wrote, and what it first answered. */
function outlineOf(messages: Part[], last: number): Part[] {
  const head = messages.slice(0, last + 1);
  const answer = head.findIndex(isByModel);
  return head.filter((part, at) => (answer < 0 || at < answer ? !part.instructs : part.byModel));
}

/** Whether `messages`, which hold the anchor of `earlier` at `at`, belong to its conversation. */
function isSameConversation({ thread, anchor, length }: Request, messages: Part[], at: number): boolean {
  const own = thread.messages;
  // An opening message that turns up in the middle of another conversation, as a title call's does, is a quotation.
  if (!own[anchor]!.byModel && messages.slice(0, at).some(isByModel)) return false;
  const isHeld = (i: number): boolean => own[i] === messages[i + at - anchor];

  // The model may say "Done." in any branch of a conversation. One that goes on otherwise, unanswered, is a fork.
  const isShort = sizeOf(own[anchor]!) - ENVELOPE_BYTES < TELLING_BYTES;
  if (isShort && !isHeld(length - 1) && !messages.slice(at + 1).some(isByModel)) return false;

  let first = anchor;
  while (first > 0 && isHeld(first - 1)) first--;
  let shared = 0;
  for (let i = first; i < length && isHeld(i) && shared < TELLING_BYTES; i++) {
    if (!own[i]!.instructs) shared += sizeOf(own[i]!) - ENVELOPE_BYTES;
  }
  if (shared >= TELLING_BYTES) return true;

  // Short messages are enough if both open alike, and the model has said the same ever since.
  const [a, b] = [outlineOf(own, anchor), outlineOf(messages, at)];
  return a.length === b.length && a.every((part, i) => part === b[i]);
}

function sharedBytes(earlier: Request, prompt: Prompt): number {
  let bytes = 0;
  listsOf(earlier).forEach((list, field) => {
    list.forEach((part, at) => (bytes += part === prompt.lists[field]![at] ? sizeOf(part) : 0));
  });
  return bytes;
}

/** After a break, its retries and forks repeat an edit that the provider has cached by now. */
function isRepeat(prompt: Prompt, [field, at]: Place, length: number): boolean {
  const edited = prompt.lists[field]![at];
  if (edited?.holders === 0) return false;
  // Any one part may have been used by another conversation since.
  const threads = new Set([edited, ...prompt.messages].map((part) => part?.thread));
  return [...threads].some((thread) => thread && sameUpTo(prompt, thread, length));
}

/** Finds the request that `prompt` continues. `base` is the longest one that it holds whole. */
export function lineageOf(prompt: Prompt, base: Request | undefined): Lineage | undefined {
  const { messages } = prompt;
  // One answer added to a waiting request is its next turn, whatever the model has also said in another conversation.
  const isNextTurn =
    base && !base.continued && messages.slice(base.length, messages.findLastIndex(isByModel)).every(isByModel);
  if (isNextTurn) return { earlier: base };
  for (let at = messages.length - 1; at >= (base?.anchor ?? 0); at--) {
    const { anchored, forgot } = messages[at]!;
    if (!anchored) continue;
    const endOf = (request: Request): number => at + request.length - request.anchor;
    const candidates = anchored.filter(
      (request) =>
        endOf(request) < messages.length &&
        endOf(request) > (base?.length ?? 0) &&
        isSameConversation(request, messages, at),
    );
    if (candidates.length === 0) continue;

    let best = -1;
    let found!: Lineage;
    // Newest first. Among equals, one that was not edited is the likelier origin.
    for (const earlier of candidates) {
      const bytes = candidates.length > 1 ? sharedBytes(earlier, prompt) : 0;
      if (bytes < best || (bytes === best && !found.place)) continue;
      const place = firstPlace(earlier, prompt);
      if (bytes > best || !place) found = { earlier, place };
      best = bytes;
    }

    const { earlier, place } = found;
    if (!place) return found;
    if (base?.anchor === at && sharedBytes(base, prompt) >= sharedBytes(earlier, prompt)) break;
    // Where prompts branch off, as after a few-shot example, the true origin may be one that has been forgotten.
    const isBranch = forgot && place[0] === prompt.rules.conversation && place[1] > at;
    return isBranch || isRepeat(prompt, place, endOf(earlier)) ? { earlier } : found;
  }
  return base && { earlier: base };
}
