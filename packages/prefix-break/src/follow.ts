import { type ApiName, type Fields, headOf, PROMPT_CACHES } from "@reprise/apis/prompt-cache";
import type { Keeper } from "./contents.ts";
import { type Edit, editOf } from "./difference.ts";
import { measure } from "./digest.ts";
import type { RequestHistory, Strand } from "./history.ts";
import { Cursor, STEM_KEY } from "./keys.ts";
import { predecessorOf } from "./predecessor.ts";
import { BY_MODEL, lengthOf, messagesOf } from "./prompt.ts";
import { readPrompt, type Stamps } from "./read.ts";

/** A request, with what is known about it beside its body. */
export interface Seen {
  readonly api: ApiName;
  readonly body: Fields;
  /** Requests are compared only with those of the same scope. */
  readonly scope: string;
  /** Under this name the history can be told to forget it. */
  readonly session?: string | undefined;
  /** The model, where the body does not name it. */
  readonly model?: string | undefined;
  /** A number by which the caller knows it. */
  readonly number?: number;
  readonly stamps?: Stamps;
}

/** Adds a request to a history. Gives the number of the request that it continues, and its edit if it has one. */
export function follow(history: RequestHistory, keeper: Keeper, seen: Seen): [continues?: number, edit?: Edit] {
  const { api, body, session, number = 0, stamps } = seen;
  const rules = PROMPT_CACHES[api];
  const messages = messagesOf(rules, body);
  if (messages.length === 0 || rules.heldAs?.(body)) return [];

  const scope = `${api} ${seen.scope}`;
  const [seed] = measure(scope);
  const source = { rules, body, scope, seed, head: headOf(rules, body, seen.model), messages, stamps };
  const prompt = readPrompt(source, history, keeper);
  const length = lengthOf(prompt);
  const cursor = new Cursor(prompt, seed);
  const [earlier, end = 0, isWhole] = predecessorOf(prompt, cursor, history, scope) ?? [];
  const edit = earlier && !isWhole ? editOf(earlier, prompt, source, keeper) : undefined;
  const continues = earlier?.number;

  const isRepeat = end === length;
  const extendsStrand = isWhole && end === lengthOf(earlier!.strand.prompt);
  const origin = isWhole ? undefined : earlier?.strand;
  const strand: Strand =
    isRepeat || extendsStrand
      ? earlier!.strand
      : { scope, session, prompt, requests: [], origin, leanBytes: 0, spareBytes: 0 };
  if (extendsStrand) strand.prompt = prompt;

  /** Remembers the first `end` rows of the prompt as a request. */
  function remember(end: number, number: number, waiting: number): void {
    cursor.moveTo(end);
    const atEnd = cursor.keys().slice(0, STEM_KEY);
    const opening = end > cursor.firstModel ? cursor.opening : 0;
    if (opening) while (cursor.authorAt(cursor.at - 1) !== BY_MODEL) cursor.moveTo(cursor.at - 1);
    const keys = atEnd.concat(cursor.keys().slice(STEM_KEY));
    history.add({ strand, end, anchor: cursor.at - 1, keys, opening, number, waiting, ambiguous: 0 });
  }

  if (earlier) earlier.waiting += isRepeat ? 1 : -1;
  // The provider has now cached the earlier request as edited, so a retry or a fork of this one is no break again.
  if (edit) remember(end, continues!, 0);
  if (isRepeat) earlier!.number = number;
  else remember(length, number, 1);
  history.touch(strand);
  return [continues, edit];
}
