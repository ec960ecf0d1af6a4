import type { RequestPart } from "./parts.ts";
import type { Phrases } from "./phrases.ts";
import { Roll, vote } from "./roll.ts";

/** The recorded turns that had the very same request. They answer in the order in which they were recorded. */
export interface Queue {
  /** Their numbers. */
  readonly turns: number[];
  /** How many of them have answered. */
  used: number;
  /** Gives the parts of their request. */
  parts(): RequestPart[];
}

/** For each part's digest, the queues that have the part. For each phrase, those rolls of the parts that have it. */
interface Index {
  readonly byPart: Map<number, Roll<Queue>>;
  readonly byPhrase: Map<number, Roll<Roll<Queue>>>;
}

/** How many queues are compared with a request in full. */
const SHORTLIST = 8;
/** How many recorded parts stand in for a part that was never recorded. */
const STAND_INS = 2;

export function isOpen({ turns, used }: Queue): boolean {
  return used < turns.length;
}

function hasOpen(queues: Roll<Queue>): boolean {
  return queues.open(1).length > 0;
}

/** The recorded turns in whose requests the model has said the same. All first turns, for one, are in one pool. */
export class Pool {
  readonly #phrases: Phrases;
  readonly #queues = new Roll(isOpen);
  /** It is made when a large pool first has no exact match. */
  #index: Index | undefined;

  constructor(phrases: Phrases) {
    this.#phrases = phrases;
  }

  add(queue: Queue): void {
    this.#queues.add(queue);
  }

  /** The open queue whose request is most like this one. Among equals it is the one that was recorded first. */
  nearest(partsOf: () => RequestPart[]): Queue | undefined {
    const earliest = this.#queues.open(SHORTLIST);
    const isSmall = this.#queues.length <= SHORTLIST;
    if (isSmall && earliest.length <= 1) return earliest[0];

    const parts = partsOf();
    const candidates = isSmall ? earliest : [...new Set([...earliest.slice(0, 1), ...this.#shortlist(parts)])];
    let [nearest, least] = [earliest[0], Infinity];
    for (const queue of candidates.sort((a, b) => a.turns[a.used]! - b.turns[b.used]!)) {
      const distance = this.#phrases.distance(queue.parts(), parts);
      if (distance < least) [nearest, least] = [queue, distance];
    }
    return nearest;
  }

  /** The queues that have the request's rarest parts, or parts much like them. The time does not grow with the pool. */
  #shortlist(parts: readonly RequestPart[]): Queue[] {
    const { byPart, byPhrase } = (this.#index ??= this.#makeIndex());
    const alike = (part: RequestPart): Roll<Queue>[] =>
      vote(
        this.#phrases.of(part).flatMap((phrase) => byPhrase.get(phrase) ?? []),
        STAND_INS,
      );
    return vote(
      parts.flatMap((part) => byPart.get(part.digest) ?? alike(part)),
      SHORTLIST,
    );
  }

  #makeIndex(): Index {
    const index: Index = { byPart: new Map(), byPhrase: new Map() };
    for (const queue of this.#queues.open(Infinity)) {
      for (const part of queue.parts()) {
        let queues = index.byPart.get(part.digest);
        if (!queues) {
          index.byPart.set(part.digest, (queues = new Roll(isOpen)));
          for (const phrase of this.#phrases.of(part)) {
            if (!index.byPhrase.has(phrase)) index.byPhrase.set(phrase, new Roll(hasOpen));
            index.byPhrase.get(phrase)!.add(queues);
          }
        }
        queues.add(queue);
      }
    }
    return index;
  }
}
