import { hashString } from "@reprise/message-snapshot/internal";
import { likelyCost, type Conversation, type Owner } from "./conversation.ts";
import { sampleField, type Body, type SampledField, type SkipReason } from "./sample.ts";
import type { Store } from "./store.ts";

/** What the cache can tell about a list from its samples. */
export interface List extends Pick<SampledField, "size" | "count" | "isKept"> {
  readonly owner: Owner;
  readonly keys: readonly number[];
  /** The cached conversation that is most like it. */
  known: Conversation | undefined;
  /** Whether what that one lacks was sent before. Only then is a new conversation worth keeping. */
  isDue: boolean;
  /** Whether it was due the last time too. */
  readonly isThirdSight: boolean;
  /** False for what may yet be a one-off: a retry, or a prompt that only has some stock messages in it. */
  readonly isProven: boolean;
  /** About how many of its bytes `known` holds. */
  readonly heldSize: number;
}

/** A body's lists by their names, and about how many bytes they have: in all, as numbers, and in the cache. */
export interface Survey {
  readonly lists: Map<string, List>;
  size: number;
  numberSize: number;
  heldSize: number;
}

/** Once the top of a list has changed, only its newest items repeat. This many of those vouch for what is before them. */
const VOUCHERS = 2;

/** A caller that can serialize by itself is better off doing so, unless this share of the body is known. */
const MIN_KNOWN_SHARE = 1 / 3;

/** Step one: finds out what the cache knows of a body, from a few of its items. It runs none of the body's getters. */
export function survey(store: Store, body: Body, owner: Owner): Survey {
  store.beginRequest();
  const scope = hashString(0, owner.scope, Infinity);
  const found: Survey = { lists: new Map(), size: 0, numberSize: 0, heldSize: 0 };
  for (const key of Object.keys(body)) {
    const field = sampleField(body, key, scope, store);
    if (!field) continue;
    found.size += field.size;
    found.numberSize += field.numberSize;
    // A number's place in a snapshot is larger than its bytes.
    if (2 * field.numberSize >= field.size) continue;
    const list = recognize(store, owner, field);
    found.lists.set(key, list);
    found.heldSize += list.heldSize;
  }
  return found;
}

/** A survey for a caller that needs the text, or else why it had better serialize the body by itself. */
export function surveyForText(store: Store, body: Body, owner: Owner): Survey | SkipReason {
  const found = survey(store, body, owner);
  return whyNotWrite(found) ?? whyNotCache(store, found, true) ?? found;
}

/** Any runtime writes numbers faster than Reprise. */
export function whyNotWrite({ size, numberSize }: Survey): SkipReason | undefined {
  return 2 * numberSize > size ? "mostly numbers" : undefined;
}

/** Why the cache would save too little on a body, now and the next time, if it would. */
export function whyNotCache(store: Store, found: Survey, text: boolean): SkipReason | undefined {
  const lacking = found.size * MIN_KNOWN_SHARE - found.heldSize;
  if (lacking < 0) return undefined;
  let [due, cost] = [0, 0];
  for (const { isDue, size, heldSize, count } of found.lists.values()) {
    if (isDue) [due, cost] = [due + size - heldSize, cost + likelyCost(size - heldSize, count, text)];
  }
  return due <= lacking ? "new content" : store.hasRoom(cost) ? undefined : "cache is full";
}

/** Weighs what is known of a list, and remembers its other keys for the next time. */
function recognize(store: Store, owner: Owner, field: SampledField): List {
  const { samples, size, count, isKept } = field;
  const known = store.find(owner, samples);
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
  const isDue = seen > unseen || recentSeen >= VOUCHERS;
  store.see(others, isDue);
  const keys = samples.map(({ hash }) => hash);
  const isProven = seen > unseen && absence !== 1;
  const heldSize = added > 0 && recentHeld >= VOUCHERS ? size - added : held;
  return { owner, keys, size, count, isKept, known, isDue, isThirdSight, isProven, heldSize };
}
