import type { Conversation, Owner } from "./conversation.ts";
import type { SampledField } from "./sample.ts";
import type { Store } from "./store.ts";

/** What the cache can tell about a list from its samples. */
export interface Recognition {
  readonly owner: Owner;
  readonly keys: readonly number[];
  readonly isKept: boolean;
  /** The cached conversation that is most like it. */
  readonly known: Conversation | undefined;
  /** Whether what that one lacks was sent often enough before. Only then is a new conversation worth keeping. */
  readonly isDue: boolean;
  /** False for what may yet be a one-off: a retry, or a prompt that only has some stock messages in it. */
  readonly isProven: boolean;
  /** About how many of its bytes `known` holds. */
  readonly heldSize: number;
}

/** Once the top of a list has changed, only its newest items repeat. This many of those vouch for what is before them. */
const VOUCHERS = 2;

/**
 * Step one: weighs what is known of a list, and remembers its other keys for the next time.
 *
 * @param isPatient Whether to wait for a third sight, where taking a list in costs far more than not caching it.
 */
export function recognize(
  store: Store,
  owner: Owner,
  { samples, size, isKept }: SampledField,
  known: Conversation | undefined,
  isPatient: boolean,
): Recognition {
  const others: number[] = [];
  /** The sizes that the samples stand for: those that are held, the recent ones behind the last of those, and the others. */
  let [held, added, seen, unseen] = [0, 0, 0, 0];
  let [recentHeld, recentSeen] = [0, 0];
  let isThirdSight = false;
  let absence: number | undefined;
  for (const sample of samples) {
    const isHeld = known?.keys.includes(sample.hash);
    const sight = isHeld ? undefined : store.lastSight(sample.hash);
    absence = sight?.absence;
    if (isHeld) {
      held += sample.size;
      recentHeld += Number(sample.isRecent);
      added = 0;
      continue;
    }
    others.push(sample.hash);
    if (sample.isRecent) added += sample.size;
    if (sight) seen += sample.size;
    else unseen += sample.size;
    if (sight && sample.isRecent) [recentSeen, isThirdSight] = [recentSeen + 1, sight.wasSeen];
  }
  const wasSeen = seen > unseen || recentSeen >= VOUCHERS;
  store.see(others, wasSeen);
  return {
    owner,
    keys: samples.map(({ hash }) => hash),
    isKept,
    known,
    isDue: wasSeen && (isThirdSight || !isPatient),
    isProven: seen > unseen && absence !== 1,
    heldSize: added > 0 && recentHeld >= VOUCHERS ? size - added : held,
  };
}
