import { Sightings } from "../sightings.ts";
import { costOf, type Conversation, type Owner } from "./conversation.ts";

/** The share of the budget that remembers the keys of lists which were seen and not kept. */
const SIGHTINGS_SHARE = 1 / 64;

/** The share of the budget for conversations on trial. */
export const TRIAL_SHARE = 1 / 8;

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
  readonly #held = new Set<Conversation>();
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
    for (const conversation of this.#held) {
      if (this.#nowMs - conversation.usedMs <= this.#idleMs && this.#bytes <= this.limit) break;
      this.#evict(conversation);
    }
  }

  /** The owner's conversation that has most of what the samples stand for. It now counts as used. */
  find(owner: Owner, samples: readonly { hash: number; size: number }[]): Conversation | undefined {
    let best: Conversation | undefined;
    let bestScore = 0;
    let last: Conversation | undefined;
    for (const { hash } of samples) {
      const candidate = this.#byKey.get(hash);
      if (candidate === last || candidate === best || candidate?.owner.scope !== owner.scope) continue;
      last = candidate;
      let score = 0;
      for (const sample of samples) if (candidate.keys.includes(sample.hash)) score += sample.size;
      if (score > bestScore) [best, bestScore] = [candidate, score];
    }
    if (best) {
      this.#returned(best.usedAt);
      this.#touch(best);
    }
    return best;
  }

  knows(key: number): boolean {
    return this.#byKey.has(key) || this.#sightings.lastSeen(key) !== undefined;
  }

  /** How many requests ago this key was seen, if it was, and whether its list had been seen before then too. */
  lastSight(key: number): { absence: number; wasSeen: boolean } | undefined {
    const sight = this.#sightings.lastSeen(key);
    return sight === undefined ? undefined : { absence: this.#returned(Math.abs(sight)), wasSeen: sight < 0 };
  }

  see(keys: readonly number[], wasSeen: boolean): void {
    this.#sightings.note(keys, wasSeen ? -this.#request : this.#request);
  }

  /** Whether this many more bytes fit, once what is idle has gone. */
  hasRoom(bytes: number, isOnTrial: boolean = false): boolean {
    return this.#victims(bytes, isOnTrial) !== undefined;
  }

  /** Keeps a conversation, in the place of `replaced` if that is given. If it doesn't fit, nothing changes. */
  keep(conversation: Conversation, replaced: Conversation | undefined): boolean {
    const cost = costOf(conversation);
    const victims = this.#victims(cost - (replaced?.cost ?? 0), conversation.isOnTrial && !replaced);
    if (!victims) return false;
    for (const victim of victims) this.#evict(victim);
    // A key that forks share finds the one that grew last.
    for (const key of conversation.keys) {
      this.#byKey.set(key, conversation);
      this.#sightings.forget(key);
    }
    if (replaced && replaced !== conversation) this.#remove(replaced);
    this.#charge(conversation, cost);
    this.#touch(conversation);
    return true;
  }

  /** Charges for what was added to the items of a held conversation, and lets it go if that doesn't fit. */
  recharge(conversation: Conversation): void {
    if (this.#held.has(conversation) && !this.keep(conversation, conversation)) this.#evict(conversation);
  }

  endTrial(conversation: Conversation): void {
    if (conversation.isOnTrial) this.#trialBytes -= conversation.cost;
    conversation.isOnTrial = false;
  }

  drop(session: string): void {
    for (const conversation of this.#held) if (conversation.owner.session === session) this.#remove(conversation);
  }

  clear(): void {
    for (const conversation of this.#held) this.#remove(conversation);
    this.#sightings.clear();
  }

  #remove(conversation: Conversation): void {
    this.#held.delete(conversation);
    this.#charge(conversation, 0);
    for (const key of conversation.keys) if (this.#byKey.get(key) === conversation) this.#byKey.delete(key);
  }

  #charge(conversation: Conversation, cost: number): void {
    this.#bytes += cost - conversation.cost;
    if (conversation.isOnTrial) this.#trialBytes += cost - conversation.cost;
    conversation.cost = cost;
  }

  #touch(conversation: Conversation): void {
    this.#held.delete(conversation);
    this.#held.add(conversation);
    conversation.usedAt = this.#request;
    conversation.usedMs = this.#nowMs;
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
    for (const conversation of this.#held) {
      const { cost, isOnTrial, usedAt } = conversation;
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
    this.#remove(conversation);
  }
}
