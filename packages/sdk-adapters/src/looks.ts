import { MIN_BODY_SIZE, type Store } from "@reprise/body-cache/internal";
import { mixHash } from "@reprise/message-snapshot/internal";

/** Missing a body of this size loses more than many looks cost: about one for each `BYTES_PER_LOOK` of it. */
const LARGE_BYTES = 512 * 1024;
const BYTES_PER_LOOK = 8192;

/**
 * Decides which bodies to look at on a runtime with a fast encoder. The longer that encoder has been the better choice,
 * the fewer they are, down to one in 32.
 */
class Looks {
  /** How many bodies in a row were left to the SDK, small ones aside. It is negative while a large body still pays for looks. */
  #inVain = 0;
  /** The size of the last body that was looked at in vain. */
  #vainBytes = 0;
  /** Set if the body in hand has been looked at. */
  #gainsFrom: number | undefined;

  isDue(): boolean {
    // The hash keeps conversations that take turns from falling into step with the looks.
    return this.#inVain < 16 || mixHash(0, this.#inVain) % Math.min(32, 1 + (this.#inVain >> 4)) === 0;
  }

  /** Notes a look at the body in hand. It was in vain unless that body turns out to have this size. */
  looked(gainsFrom: number): void {
    this.#gainsFrom = gainsFrom;
  }

  sent(bytes: number): void {
    const gains = bytes >= (this.#gainsFrom ?? Infinity);
    if (!gains && this.#gainsFrom !== undefined) this.#vainBytes = bytes;
    this.#gainsFrom = undefined;
    const paidLooks = bytes >= LARGE_BYTES ? Math.floor(bytes / BYTES_PER_LOOK) : 0;
    // A large body that is unlike those before it may be the start of something that gains.
    if (gains || (paidLooks > 0 && bytes > 2 * this.#vainBytes)) this.#inVain = Math.min(this.#inVain, -paidLooks);
    else if (bytes >= MIN_BODY_SIZE) this.#inVain++;
  }
}

const byStore = new WeakMap<Store, Looks>();

/** The clients that share a cache are judged together. */
export function looksOf(store: Store): Looks {
  return byStore.get(store) ?? byStore.set(store, new Looks()).get(store)!;
}
