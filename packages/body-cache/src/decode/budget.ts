/** Something that a cache keeps alive, and that its budget may evict. */
export abstract class Resident {
  readonly session: string | undefined;
  /** The bytes charged for it. It must not change while a budget holds it. */
  cost = 0;
  /** The number of the request that used it last. */
  usedAt = 0;
  usedMs = 0;
  /** Whether a second request has wanted its content. */
  proven = false;
  older: Resident = this;
  newer: Resident = this;

  constructor(session: string | undefined) {
    this.session = session;
  }

  /** Whether a budget holds it. */
  get kept(): boolean {
    return this.newer !== this;
  }

  /** Lets go of its content, and leaves every index that finds it. */
  abstract release(): void;
}

/** Closes a ring of residents: its `newer` is the least recently used one. */
class Ring extends Resident {
  override usedAt = Infinity;
  override usedMs = Infinity;
  release(): void {}
}

/** A resident is on trial until a second request wants it. Beyond this share of the budget, those are the first to go. */
const TRIAL_SHARE = 1 / 8;

/**
 * One byte limit over all residents of a cache.
 *
 * Plain LRU never hits once more conversations take turns than fit. Here a request may evict only what went unused
 * since its own conversation was last seen, so those that fit stay.
 */
export class Budget {
  /** The number of the current request, from 1. */
  request = 0;
  bytes = 0;
  /** Residents that were dropped for room or for being idle. */
  evictions = 0;

  readonly #limit: number;
  readonly #idleMs: number;
  readonly #proven = new Ring(undefined);
  readonly #onTrial = new Ring(undefined);
  #trialBytes = 0;
  #nowMs = 0;

  constructor(limit: number, idleMs: number) {
    this.#limit = limit;
    this.#idleMs = idleMs;
  }

  /** Starts a request, and evicts what has been idle for too long: no timer does, so that a cache holds no handle. */
  begin(): void {
    this.request++;
    this.#nowMs = Date.now();
    for (const ring of [this.#onTrial, this.#proven]) {
      while (this.#nowMs - ring.newer.usedMs > this.#idleMs) this.#evict(ring.newer);
    }
  }

  /** Takes a resident in, or marks it as used by this request. Make room for a new one's cost first. */
  use(resident: Resident, proven: boolean): void {
    this.#unlink(resident);
    const ring = proven ? this.#proven : this.#onTrial;
    resident.proven = proven;
    resident.usedAt = this.request;
    resident.usedMs = this.#nowMs;
    resident.older = ring.older;
    resident.newer = ring;
    ring.older = ring.older.newer = resident;
    this.#count(resident, resident.cost);
  }

  remove(resident: Resident): void {
    this.#unlink(resident);
    resident.release();
  }

  clear(): void {
    for (const ring of [this.#onTrial, this.#proven]) while (ring.newer !== ring) this.remove(ring.newer);
  }

  /**
   * Evicts until `bytes` more fit, or evicts nothing and returns false. What this request used is never evicted.
   *
   * @param since The request that last brought this conversation, or 0 for one never seen: it gets only free room.
   */
  makeRoom(bytes: number, since: number): boolean {
    const victims = this.#victims(bytes, since);
    victims?.forEach((victim) => this.#evict(victim));
    return victims !== undefined;
  }

  #victims(bytes: number, since: number): Resident[] | undefined {
    const victims: Resident[] = [];
    let lacking = this.bytes + bytes - this.#limit;
    if (lacking > 0 && (since === 0 || bytes > this.#limit)) return undefined;
    let surplus = this.#trialBytes - this.#limit * TRIAL_SHARE;
    let onTrial = this.#onTrial.newer;
    let proven = this.#proven.newer;
    while (lacking > 0) {
      const inSurplus = surplus > 0 && onTrial.usedAt < this.request;
      const victim = inSurplus || onTrial.usedAt <= proven.usedAt ? onTrial : proven;
      if (!inSurplus && victim.usedAt >= Math.min(since, this.request)) return undefined;
      victims.push(victim);
      lacking -= victim.cost;
      if (victim === proven) {
        proven = victim.newer;
      } else {
        onTrial = victim.newer;
        surplus -= victim.cost;
      }
    }
    return victims;
  }

  #evict(resident: Resident): void {
    this.evictions++;
    this.remove(resident);
  }

  #unlink(resident: Resident): void {
    if (!resident.kept) return;
    resident.older.newer = resident.newer;
    resident.newer.older = resident.older;
    resident.older = resident.newer = resident;
    this.#count(resident, -resident.cost);
  }

  #count(resident: Resident, bytes: number): void {
    this.bytes += bytes;
    if (!resident.proven) this.#trialBytes += bytes;
  }
}
