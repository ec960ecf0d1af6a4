import type { Token } from "@reprise/json-bytes/internal";
import { newSize, type Plan } from "./assemble.ts";
import type { Owner } from "./conversation.ts";
import { layOut } from "./layout.ts";
import { continues } from "./match.ts";
import { MIN_LIST_SIZE } from "./sample.ts";
import { itemsOf, shareStrings, witnessOf } from "./snapshots.ts";
import { TRIAL_SHARE, type Store } from "./store.ts";
import type { WrittenBody, WrittenField } from "./written.ts";

/** What a caller wants of the cache. */
export interface Wishes {
  /** Write even a small body, and keep some conversations at first sight. */
  readonly always?: boolean;
  /** A body that the cache saves no work on is left to the caller, unless it has about this many bytes or more. */
  readonly directFrom: number;
  /** Have the body's text ready, and keep the items' texts for the next time. */
  readonly text?: boolean;
}

interface Encoding {
  readonly store: Store;
  readonly owner: Owner;
  readonly wishes: Wishes;
  readonly tokens: readonly Token[];
  readonly written: WrittenBody;
}

/** Keeps a list as it was just written, if it continues a cached conversation or deserves to become one, and fits. */
export function keep({ store, owner, wishes, tokens, written }: Encoding, plan: Plan, place: WrittenField): void {
  const { field, list, known, spans } = plan;
  if (!list || field.size < MIN_LIST_SIZE) return;
  shareStrings(tokens, plan, place.items);
  const newShare = newSize(plan) / field.size;
  if (known && newShare === 0) return store.endTrial(known);

  const replaced = known && continues(spans, known) ? known : undefined;
  const isOnTrial = !replaced && !list.isProven;
  // It errs on the high side, with two bytes a character, so that nothing is copied only to be turned down.
  const cost =
    (replaced ? newShare : 1) * (place.ends.at(-1)! + (wishes.text ? 4 : 2) * field.size + 250 * place.ends.length);
  const isEager = wishes.always && store.bytes + cost <= store.limit * TRIAL_SHARE;
  if (!(replaced || list.isSecondSight || isEager) || !store.hasRoom(cost, isOnTrial)) return;

  const witness = replaced ? replaced.witness : witnessOf(plan);
  const items = itemsOf(tokens, plan, place.items, Boolean(replaced) || !witness);
  const conversation = {
    owner,
    keys: list.keys,
    items,
    parts: layOut(plan, written, place),
    ends: place.ends,
    witness,
  };
  if (store.keep(conversation, replaced, isOnTrial)) Object.assign(place, { items, conversation });
}
