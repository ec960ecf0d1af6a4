import type { Token } from "@reprise/json-bytes/internal";
import { copyString, ownString } from "@reprise/message-snapshot/internal";
import { itemOf, likelyCost, snapshotOf, type Item } from "./conversation.ts";
import { layOut } from "./layout.ts";
import { continues, type Field } from "./match.ts";
import { MIN_LIST_SIZE } from "./sample.ts";
import { TRIAL_SHARE, type Store } from "./store.ts";
import type { WrittenBody, WrittenField } from "./written.ts";

/** The sizes of a body from which a caller gains. */
export interface Thresholds {
  /** A body that the cache saves no work on is left to the caller, unless it has about this many bytes or more. */
  readonly directFrom: number;
  /** Set by a caller whose own encoder is so fast that nothing below this size is worth caching. */
  readonly cacheFrom?: number;
  /** Towards `directFrom`, each item counts as this many bytes more, for an encoder that is slow on each value. */
  readonly itemSize?: number;
}

/** What a caller wants of the cache. */
export interface Wishes extends Thresholds {
  /** Write even a small body, and keep some conversations at first sight. */
  readonly always?: boolean;
  /** Have the body's text ready, and keep the items' texts for the next time. */
  readonly text?: boolean;
}

interface Encoding {
  readonly store: Store;
  readonly wishes: Wishes;
  readonly tokens: readonly Token[];
  readonly written: WrittenBody;
}

/** Keeps a list as it was just written, if it continues a cached conversation or deserves to become one, and fits. */
export function keep({ store, wishes, tokens, written }: Encoding, field: Field, place: WrittenField): void {
  const { list, runs, newSize } = field;
  const { ends } = place;
  if (!list || !(ends.at(-1)! >= MIN_LIST_SIZE)) return;
  const { owner, keys, known } = list;
  if (known && newSize === 0) return store.endTrial(known);

  const replaced = known && continues(field, ends.length, known) ? known : undefined;
  const isOnTrial = !replaced && !list.isProven;
  const cost = replaced
    ? likelyCost(newSize, runs.length, wishes.text)
    : likelyCost(ends.at(-1)!, ends.length, wishes.text);
  const isEager = wishes.always && store.bytes + cost <= store.limit * TRIAL_SHARE;
  if (!(replaced || list.isDue || isEager) || !store.hasRoom(cost, isOnTrial)) return;

  // Copying is the quicker way only for many items at once.
  const copies = !replaced && ends.length > 1;
  const items = place.items.slice() as Item[];
  let index = 0;
  for (const run of runs) {
    if ("source" in run) index = run.to;
    else items[index++] = itemOf(snapshotOf(tokens, run.start, run.end, copies ? copyString : ownString), run.size);
  }
  const parts = layOut(field, written, place);
  const hasCopies = copies || Boolean(known?.hasCopies);
  const conversation = { owner, keys, items, parts, ends, hasCopies, isOnTrial, cost: 0, usedAt: 0, usedMs: 0 };
  if (store.keep(conversation, replaced)) Object.assign(place, { items, conversation });
}
