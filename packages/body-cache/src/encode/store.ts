import { Sightings } from "../sightings.ts";
import { costOf, type Conversation, type Owner } from "./conversation.ts";
import type { Sample } from "./sample.ts";

/** The share of the budget that remembers the keys of lists which were seen and not kept. */
const SIGHTINGS_SHARE = 1 / 64;

/** The share of the budget for conversations on trial: those that may be one-offs, until they grow or return once more. */
export const TRIAL_SHARE = 1 / 8;

interface Tenancy {
  cost: number;
  isOnTrial: boolean;
  /** The number and the time of the request that used it last. */
  usedAt: number;
  usedMs: number;
}

/**
 * The cached conversations, under one byte limit. Step four is here: evicting what has gone idle.
 *
 * A plain LRU never hits once more conversations take turns than fit, because each pushes out one that is about to
 * return. Here a conversation makes room only once it has been away twice as long as any other lately was. So those
 * that fit stay, and the others are written directly.
 */
export class Store {
  /** What `stats` shows. Whoever sends a body counts it. */
  readonly totals = { evictions: 0, requests: 0, sentBytes: 0, reusedBytes: 0 };
  /** The most that the conversations may take. */
  limit: number;

  readonly #idleMs: number;
  readonly #sightings: Sightings;
  /** In the order of their last use. */
  readonly #held = new Map<Conversation, Tenancy>();
  readonly #byKey = new Map<number, Conversation>();
  #bytes = 0;
  #trialBytes = 0;
  #request = 0;
  #nowMs = 0;
  /** The longest that a list was lately away before it returned, in requests. Each request takes one off. */
  #longestAbsence = 0;

  constructor(maxBytes: number, idleMs: number) {
    this.limit = maxBytes * (1 - SIGHTINGS_SHARE);
    this.#idleMs = idleMs;
    this.#sightings = new Sightings(maxBytes * SIGHTINGS_SHARE, idleMs);
  }

  get bytes(): number {
    return this.#bytes + this.#sightings.bytes;
  }

  count(sentBytes: number, reusedBytes: number): void {
    this.totals.requests++;
    this.totals.sentBytes += sentBytes;
    this.totals.reusedBytes += reusedBytes;
  }

  beginRequest(): void {
    this.#request++;
    this.#longestAbsence = Math.max(1, this.#longestAbsence - 1);
    this.expire();
  }

  /** Evicts what has been unused for `idleMs`, or exceeds the limit. No timer does, so that a cache holds no handle. */
  expire(): void {
    this.#nowMs = Date.now();
    this.#sightings.expire();
    for (const [conversation, { usedMs }] of this.#held) {
      if (this.#nowMs - usedMs <= this.#idleMs && this.#bytes <= this.limit) break;
      this.#evict(conversation);
    }
  }

  /** The owner's conversation that has most of what the samples stand for. It now counts as used. */
  find(owner: Owner, samples: readonly Sample[]): Conversation | undefined {
    let best: Conversation | undefined;
    let bestScore = 0;
    for (const candidate of new Set(samples.map(({ hash }) => this.#byKey.get(hash)))) {
      if (candidate?.owner.scope !== owner.scope) continue;
      const score = samples.reduce((sum, { hash, size }) => sum + (candidate.keys.includes(hash) ? size : 0), 0);
      if (score > bestScore) [best, bestScore] = [candidate, score];
    }
    if (best) {
      const { cost, isOnTrial, usedAt } = this.#held.get(best)!;
      this.#returned(usedAt);
      this.#hold(best, cost, isOnTrial);
    }
    return best;
  }

  knows(key: number): boolean {
    return this.#byKey.has(key) || this.#sightings.lastSeen(key) !== undefined;
  }

  /** How many requests ago this key was seen, if it was. */
  absenceOf(key: number): number | undefined {
    const seenAt = this.#sightings.lastSeen(key);
    return seenAt === undefined ? undefined : this.#returned(seenAt);
  }

  see(keys: readonly number[]): void {
    this.#sightings.note(keys, this.#request);
  }

  /** Whether this many more bytes fit, once what is idle has gone. */
  hasRoom(bytes: number, isOnTrial: boolean = false): boolean {
    return this.#victims(bytes, isOnTrial) !== undefined;
  }

  /** Keeps a conversation, in the place of `replaced` if that is given. If it doesn't fit, nothing changes. */
  keep(conversation: Conversation, replaced: Conversation | undefined, isOnTrial: boolean): boolean {
    const cost = costOf(conversation);
    const victims = this.#victims(cost - ((replaced && this.#held.get(replaced)?.cost) ?? 0), isOnTrial && !replaced);
    if (!victims) return false;
    for (const victim of victims) this.#evict(victim);
    if (replaced) this.remove(replaced);
    this.#hold(conversation, cost, isOnTrial);
    return true;
  }

  /** Charges for what was added to the items of a held conversation, and lets it go if that doesn't fit. */
  recharge(conversation: Conversation): void {
    const tenancy = this.#held.get(conversation);
    if (tenancy && !this.keep(conversation, conversation, tenancy.isOnTrial)) this.#evict(conversation);
  }

  endTrial(conversation: Conversation): void {
    const tenancy = this.#held.get(conversation);
    if (tenancy?.isOnTrial) this.#hold(conversation, tenancy.cost, false);
  }

  remove(conversation: Conversation): void {
    this.#release(conversation);
    for (const key of conversation.keys) if (this.#byKey.get(key) === conversation) this.#byKey.delete(key);
  }

  drop(session: string): void {
    for (const conversation of this.#held.keys()) if (conversation.owner.session === session) this.remove(conversation);
  }

  clear(): void {
    for (const conversation of this.#held.keys()) this.remove(conversation);
    this.#sightings.clear();
  }

  #release(conversation: Conversation): void {
    const { cost = 0, isOnTrial } = this.#held.get(conversation) ?? {};
    this.#held.delete(conversation);
    this.#bytes -= cost;
    if (isOnTrial) this.#trialBytes -= cost;
  }

  #hold(conversation: Conversation, cost: number, isOnTrial: boolean): void {
    this.#release(conversation);
    this.#held.set(conversation, { cost, isOnTrial, usedAt: this.#request, usedMs: this.#nowMs });
    this.#bytes += cost;
    if (isOnTrial) this.#trialBytes += cost;
    // A key that forks share finds the one that was used last.
    for (const key of conversation.keys) this.#byKey.set(key, conversation);
  }

  #returned(lastAt: number): number {
    this.#longestAbsence = Math.max(this.#longestAbsence, this.#request - lastAt);
    return this.#request - lastAt;
  }

  #victims(bytes: number, forTrial: boolean): Conversation[] | undefined {
    const victims: Conversation[] = [];
    let lacking = this.#bytes + bytes - this.limit;
    // One conversation that is larger than the whole share may still be tried, beside a few small lists.
    const share = this.limit * TRIAL_SHARE;
    let surplus = forTrial ? this.#trialBytes + Math.min(bytes, 0.75 * share) - share : 0;
    for (const [conversation, { cost, isOnTrial, usedAt }] of this.#held) {
      if ((lacking <= 0 && surplus <= 0) || this.#request - usedAt <= 2 * this.#longestAbsence) break;
      if (lacking <= 0 && !isOnTrial) continue;
      victims.push(conversation);
      lacking -= cost;
      if (isOnTrial) surplus -= cost;
    }
    return lacking > 0 || surplus > 0 ? undefined : victims;
  }

  #evict(conversation: Conversation): void {
    this.totals.evictions++;
    this.remove(conversation);
  }
}
