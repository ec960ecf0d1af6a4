import { fingerprint, isBoxed, isPlainObject } from "@reprise/message-snapshot";
import type { Block, Entry, EntryIndex, EntryList } from "./block.ts";
import type { Budget } from "./budget.ts";
import { Lookup } from "./lookup.ts";
import { Nursery } from "./nursery.ts";
import { assemble, memberJson, type EncodedBody } from "./output.ts";
import type { Sightings } from "./sightings.ts";
import { Slabs } from "./slabs.ts";
import { Survey, type Field } from "./survey.ts";

/** Why the cache left a body to its caller. */
export type Refusal = "not a plain object" | "small body" | "new content" | "cache is full";

/** Below this size the cache's own work is about what it would save. */
const MIN_BODY_SIZE = 8192;

/** The least share of a body that must be known for the rest to be worth taking in. */
const MIN_KNOWN_SHARE = 1 / 3;

/** A request with more than this share of content that was never seen before evicts nothing. */
const MAX_UNSEEN_SHARE = 1 / 4;

/** Content is kept as a snapshot's strings, as JSON text and as bytes. */
const COPIES = 3.3;

/** Turns bodies into bytes, and decides what the cache keeps of them. */
export class Encoder {
  readonly #budget: Budget;
  readonly #sightings: Sightings;
  readonly #index: EntryIndex = new Map();
  readonly #slabs: Slabs;

  constructor(budget: Budget, sightings: Sightings) {
    this.#budget = budget;
    this.#sightings = sightings;
    this.#slabs = new Slabs(budget, this.#index);
  }

  /** @param eager Take a body in at first sight, if there is room to spare. */
  encode(body: unknown, session: string | undefined, eager: boolean): EncodedBody | Refusal {
    if (!isPlainObject(body) || isBoxed(body)) return "not a plain object";
    this.#budget.begin();
    this.#sightings.expire();
    const { request } = this.#budget;
    const seed = session === undefined ? 0 : fingerprint(session, true).hash;
    const survey = new Survey(body, seed, this.#index, this.#sightings);
    if (!eager && survey.size < MIN_BODY_SIZE) return "small body";
    const refusal = this.#refusal(survey, eager);
    if (refusal) {
      this.#sightings.note(survey.missing, request);
      return refusal;
    }

    const nursery = new Nursery(this.#index, session, survey.size - survey.held);
    const lookup = new Lookup(this.#index, session, seed, request, nursery);
    const pieces = piecesOf(survey.fields, lookup);
    // A getter or a toJSON has used this very cache, and may have evicted what was found.
    if (this.#budget.request !== request) return "not a plain object";
    const encoded = assemble(pieces, lookup.reusedBytes);

    const lists = pieces.filter((piece) => typeof piece !== "string");
    const since = sinceFor(survey, this.#markUsed(lists, survey.seenAt));
    for (const { block } of lookup.superseded) if (block.usedAt !== request) this.#budget.remove(block);
    const kept = this.#keep(nursery.blocks, survey.seen > survey.unseen, since);
    if (kept) for (const key of survey.missing) this.#sightings.forget(key);
    else this.#sightings.note(survey.missing, request);
    for (const [previous, entry] of lookup.links) this.#link(previous, entry);
    for (const list of lists) this.#slabs.settle(list, since);
    return encoded;
  }

  #refusal(survey: Survey, eager: boolean): Refusal | undefined {
    const { held, seen, size } = survey;
    if (eager ? held > 0 : held >= size * MIN_KNOWN_SHARE) return undefined;
    if (!eager && held + seen < size * MIN_KNOWN_SHARE) return "new content";
    const since = sinceFor(survey, survey.seenAt);
    return this.#budget.hasRoom((size - held) * COPIES, since) ? undefined : "cache is full";
  }

  /** Marks the blocks that were found, and returns the earliest request that had last used one, or `seenAt`. */
  #markUsed(lists: readonly EntryList[], seenAt: number): number {
    for (const { runs } of lists) {
      for (const { block } of runs) {
        if (block.usedAt === this.#budget.request || !block.kept) continue;
        seenAt = Math.min(seenAt, block.usedAt);
        block.uses++;
        this.#budget.use(block, true);
      }
    }
    return seenAt;
  }

  /** Takes in all of the new blocks, or none. */
  #keep(blocks: readonly Block[], proven: boolean, since: number): boolean {
    const cost = blocks.reduce((sum, block) => sum + block.cost, 0);
    if (!this.#budget.makeRoom(cost, since)) return false;
    for (const block of blocks) {
      block.uses = 1;
      this.#budget.use(block, proven);
      for (const entry of block.entries) {
        if (!this.#index.has(entry.contentKey)) this.#index.set(entry.contentKey, entry);
        this.#sightings.forget(entry.contentKey);
      }
    }
    return true;
  }

  /** Makes an entry its predecessor's successor. The one that it displaces, or a list's first, is found by its path. */
  #link(previous: Entry | undefined, entry: Entry): void {
    if (!entry.block.kept || previous?.block.kept === false) return;
    const fork = previous ? previous.next : entry;
    if (fork?.snapshot !== undefined) this.#index.set(fork.pathKey, fork);
    if (previous) previous.next = entry;
  }
}

/** What `Budget.makeRoom` may evict for a request. One that is largely new could be a one-off, such as an image. */
function sinceFor(survey: Survey, lastSeen: number): number {
  return lastSeen === Infinity || survey.unseen > survey.size * MAX_UNSEEN_SHARE ? 0 : lastSeen;
}

/** The body as literal text, and between the literals the entries of each cached field. */
function piecesOf(fields: readonly Field[], lookup: Lookup): (string | EntryList)[] {
  const pieces: (string | EntryList)[] = [];
  let literal = "{";
  let separator = "";
  for (const { key, value, items } of fields) {
    const json = items ? "" : memberJson(key, value);
    if (json === undefined) continue;
    literal += `${separator}${JSON.stringify(key)}:${json}`;
    separator = ",";
    if (!items) continue;
    const isArray = items === value;
    pieces.push(isArray ? `${literal}[` : literal, lookup.listOf(items));
    literal = isArray ? "]" : "";
  }
  pieces.push(`${literal}}`);
  return pieces;
}
