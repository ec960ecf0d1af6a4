import type { Conversation, Owner } from "./conversation.ts";
import type { Sample, SampledField } from "./sample.ts";
import type { Store } from "./store.ts";

/** What the cache can tell about a list from its samples. */
export interface Recognition {
  /** The field's name. */
  readonly key: string;
  readonly keys: readonly number[];
  /** The cached conversation that is most like it. */
  readonly known: Conversation | undefined;
  /** Whether what that one lacks was sent before. Only then is a new conversation worth keeping. */
  readonly isSecondSight: boolean;
  /** False for what may yet be a one-off: a retry, or a prompt that only has some stock messages in it. */
  readonly isProven: boolean;
  /** About how many bytes the list has, and how many of them `known` holds. */
  readonly size: number;
  readonly heldSize: number;
}

const sizeOf = (samples: readonly Sample[]): number => samples.reduce((sum, { size }) => sum + size, 0);

/** Once the top of a list has changed, only its newest items repeat. Two of those vouch for what stands before them. */
const vouch = (samples: readonly Sample[]): boolean => samples.filter(({ isRecent }) => isRecent).length >= 2;

/** Step one: finds a list's conversation, and remembers the list's other keys for the next time. */
export function recognize(store: Store, owner: Owner, { key, samples, size }: SampledField): Recognition {
  const known = store.find(owner, samples);
  const held: Sample[] = [];
  const others: Sample[] = [];
  for (const one of samples) (known?.keys.includes(one.hash) ? held : others).push(one);
  const seen = others.filter(({ hash }) => store.absenceOf(hash) !== undefined);
  const isRepeatedAtOnce = store.absenceOf(samples.at(-1)!.hash) === 1;
  store.see(others.map(({ hash }) => hash));
  const isMostlySeen = 2 * sizeOf(seen) > sizeOf(others);
  const added = others.filter((one) => one.isRecent && samples.indexOf(one) > samples.indexOf(held.at(-1)!));
  return {
    key,
    keys: samples.map(({ hash }) => hash),
    known,
    isSecondSight: isMostlySeen || vouch(seen),
    isProven: isMostlySeen && !isRepeatedAtOnce,
    size,
    heldSize: added.length > 0 && vouch(held) ? size - sizeOf(added) : sizeOf(held),
  };
}
