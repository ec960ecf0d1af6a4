import type { Store } from "@reprise/body-cache/internal";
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
  #hopedFor = Infinity;

  isDue(): boolean {
    // The hash keeps conversations that take turns from falling into step with the looks.
    return this.#inVain < 16 || mixHash(0, this.#inVain) % Math.min(32, 1 + (this.#inVain >> 4)) === 0;
  }

  /** Says that the look at the body in hand was not in vain, if that body turns out to have this size. */
  hopeFor(bytes: number): void {
    this.#hopedFor = bytes;
  }

  sent(bytes: number): void {
    if (bytes >= LARGE_BYTES) this.#inVain = Math.min(this.#inVain, -Math.floor(bytes / BYTES_PER_LOOK));
    else if (bytes >= this.#hopedFor) this.#inVain = Math.min(this.#inVain, 0);
    else if (bytes >= BYTES_PER_LOOK) this.#inVain++;
    this.#hopedFor = Infinity;
  }
}

const byStore = new WeakMap<Store, Looks>();

/** The clients that share a cache are judged together. */
export function looksOf(store: Store): Looks {
  return byStore.get(store) ?? byStore.set(store, new Looks()).get(store)!;
}
