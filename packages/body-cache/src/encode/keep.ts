import type { Token } from "@reprise/json-bytes/internal";
import { copyString, ownString } from "@reprise/message-snapshot/internal";
import type { List } from "./admit.ts";
import { itemOf, likelyCost, type Item } from "./conversation.ts";
import { layOut } from "./layout.ts";
import type { Match } from "./match.ts";
import { MIN_LIST_SIZE } from "./sample.ts";
import { TRIAL_SHARE, type Store } from "./store.ts";
import type { WrittenBody, WrittenField } from "./written.ts";

/** What a caller wants of the cache. */
export interface Wishes {
  /** Keep some conversations at first sight. */
  readonly isEager?: boolean;
  /** Have the body's text ready, and keep the items' texts for the next time. */
  readonly text?: boolean;
}

/** Whether it is worth preparing for `keep`. The list's size is an estimate, and may be three times too high. */
export function mayKeep(store: Store, { known, isDue, size, count }: List, { isEager, text }: Wishes): boolean {
  return Boolean(known || isEager || (isDue && store.hasRoom(likelyCost(size / 3, count, text))));
}

/** A body that has just been written, with the tokens of its new items. */
interface Encoding {
  readonly store: Store;
  readonly body: WrittenBody;
  readonly tokens: readonly Token[];
  readonly wishes: Wishes;
}

/** Keeps a list as it was just written, if it continues a cached conversation or deserves to become one, and fits. */
export function keep({ store, body, tokens, wishes }: Encoding, field: WrittenField & Match, list: List): void {
  const { ends, bounds, reusedBytes, isNext } = field;
  const { owner, keys, known } = list;
  const size = ends.at(-1) ?? 0;
  if (size < MIN_LIST_SIZE) return;
  if (bounds.length === 1) return known && store.endTrial(known);

  const isOnTrial = !isNext && !list.isProven;
  const cost = likelyCost(isNext ? size - reusedBytes : size, isNext ? bounds.length : ends.length, wishes.text);
  const isEager = wishes.isEager && store.bytes + cost <= store.limit * TRIAL_SHARE;
  if (!(isNext || list.isDue || isEager) || !store.hasRoom(cost, isOnTrial)) return;

  // Copying is the quicker way only for many items at once.
  const copies = !isNext && ends.length > 1;
  const items = field.items.slice() as Item[];
  for (let index = 0, at = 0; index < items.length; index++) {
    items[index] ??= itemOf(tokens, bounds[at]!, bounds[++at]!, copies ? copyString : ownString);
  }
  const parts = layOut(body, field.offset, size);
  const hasCopies = copies || Boolean(known?.hasCopies);
  const conversation = { owner, keys, items, parts, ends, hasCopies, isOnTrial, cost: 0, usedAt: 0, usedMs: 0 };
  if (store.keep(conversation, isNext ? known : undefined)) Object.assign(field, { items, conversation });
}
