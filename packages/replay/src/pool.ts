import type { Part } from "./parts.ts";
import type { Phrases } from "./phrases.ts";

/** The recorded turns that had the very same request. They answer in the order in which they were recorded. */
export interface Queue {
  /** Their numbers. */
  readonly turns: number[];
  /** How many of them have answered. */
  used: number;
  /** Gives the parts of their request. */
  parts(): Part[];
}

/** Queues in their recorded order. All those before `first` are used up. */
interface QueueList {
  readonly queues: Queue[];
  first: number;
}

/** How many queues are compared with a request in full. */
const SHORTLIST = 8;
/** A part or a phrase that more queues than this have says little about any of them. */
const COMMON = 16;

function isOpen({ turns, used }: Queue): boolean {
  return used < turns.length;
}

/** The queues of a list that are not used up, among the next `count`. */
function openAmong(list: QueueList, count: number): Queue[] {
  while (list.first < list.queues.length && !isOpen(list.queues[list.first]!)) list.first++;
  return list.queues.slice(list.first, list.first + count).filter(isOpen);
}

/** The recorded turns in whose requests the model has said the same. All first turns, for one, are in one pool. */
export class Pool {
  readonly #phrases: Phrases;
  readonly #all: QueueList = { queues: [], first: 0 };
  /** The queues that have a certain part or phrase. It is made when a large pool first has no exact match. */
  #index: Map<number, QueueList> | undefined;

  constructor(phrases: Phrases) {
    this.#phrases = phrases;
  }

  add(queue: Queue): void {
    this.#all.queues.push(queue);
  }

  /** The open queue whose request is most like this one. Among equals it is the one that was recorded first. */
  nearest(partsOf: () => Part[]): Queue | undefined {
    const earliest = openAmong(this.#all, SHORTLIST);
    const isAll = this.#all.queues.length - this.#all.first <= SHORTLIST;
    if (isAll && earliest.length <= 1) return earliest[0];

    const parts = partsOf();
    let [nearest, least] = [earliest[0], Infinity];
    const candidates = isAll ? earliest : [...new Set([earliest[0]!, ...this.#shortlist(parts)])];
    for (const queue of candidates.sort((a, b) => a.turns[a.used]! - b.turns[b.used]!)) {
      const distance = this.#phrases.distance(queue.parts(), parts);
      if (distance < least) [nearest, least] = [queue, distance];
    }
    return nearest;
  }

  /** The queues that share the rarest parts and phrases with a request. The time does not grow with the pool. */
  #shortlist(parts: readonly Part[]): Queue[] {
    const index = (this.#index ??= this.#makeIndex());
    const scores = new Map<Queue, number>();
    for (const part of parts) {
      for (const feature of index.has(part.digest) ? [part.digest] : this.#phrases.of(part)) {
        const list = index.get(feature);
        if (!list) continue;
        const { length } = list.queues;
        for (const queue of openAmong(list, length > COMMON ? 1 : length)) {
          scores.set(queue, (scores.get(queue) ?? 0) + 1 / length);
        }
      }
    }
    const ranked = [...scores].sort(([, a], [, b]) => b - a);
    return ranked.slice(0, SHORTLIST).map(([queue]) => queue);
  }

  #makeIndex(): Map<number, QueueList> {
    const index = new Map<number, QueueList>();
    function post(feature: number, queue: Queue): void {
      const list = index.get(feature);
      if (!list) index.set(feature, { queues: [queue], first: 0 });
      else if (list.queues.at(-1) !== queue) list.queues.push(queue);
    }
    const all = this.#all.queues.map((queue) => ({ queue, parts: queue.parts() }));
    for (const { queue, parts } of all) for (const { digest } of parts) post(digest, queue);
    for (const { queue, parts } of all) {
      for (const part of parts) {
        if (index.get(part.digest)!.queues.length > COMMON) continue;
        for (const phrase of this.#phrases.of(part)) post(phrase, queue);
      }
    }
    return index;
  }
}
