import { firstPlace, type Place } from "./difference.ts";
import { type Prompt, type Request, sameUpTo } from "./history.ts";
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

/** Whether `messages`, which hold the anchor of `earlier` at `at`, belong to its conversation. */
function isSameConversation({ thread, anchor, length }: Request, messages: Part[], at: number): boolean {
  const own = thread.messages;
  // An opening message that turns up in the middle of another conversation, as a title call's does, is a quotation.
  if (!own[anchor]!.byModel && messages.slice(0, at).some((part) => part.byModel)) return false;
  const isHeld = (i: number): boolean => own[i] === messages[i + at - anchor];

  let first = anchor;
  while (first > 0 && isHeld(first - 1)) first--;
  let shared = 0;
  for (let i = first; i < length && isHeld(i) && shared < TELLING_BYTES; i++) {
    if (!own[i]!.instructs) shared += sizeOf(own[i]!) - ENVELOPE_BYTES;
  }
  if (shared >= TELLING_BYTES) return true;

  // Short messages are enough if both open alike, and the model has said the same ever since.
  const opening = own.findIndex((part) => !part.instructs);
  return (
    own[opening] === messages.find((part) => !part.instructs) &&
    own.every((part, i) => i > anchor || !part.byModel || isHeld(i))
  );
}

function sharedBytes({ thread, length }: Request, prompt: Prompt): number {
  let bytes = 0;
  thread.lists.forEach((list, field) => {
    const other = prompt.lists[field]!;
    for (let at = 0; at < (list === thread.messages ? length : list.length); at++) {
      if (list[at] === other[at]) bytes += sizeOf(list[at]!);
    }
  });
  return bytes;
}

/** Finds the request that `prompt` continues. `base` is the longest one that it holds whole. */
export function lineageOf(prompt: Prompt, base: Request | undefined): Lineage | undefined {
  const { messages } = prompt;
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
    if (base?.anchor === at && place && sharedBytes(base, prompt) >= sharedBytes(earlier, prompt)) break;
    // After a break, its retries and forks repeat an edit that the provider has cached by now.
    const { thread } = messages[endOf(earlier) - 1]!;
    const isRepeat = thread && sameUpTo(prompt, thread, endOf(earlier));
    // Where prompts branch off, as after a few-shot example, the true origin may be one that has been forgotten.
    const isBranch = forgot && place?.[0] === prompt.rules.conversation && place[1] > at;
    return isRepeat || isBranch ? { earlier } : found;
  }
  return base && { earlier: base };
}
