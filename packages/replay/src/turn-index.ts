import type { ApiName } from "@reprise/apis";
import { PROMPT_CACHES } from "@reprise/apis/prompt-cache";
import { measure, mix } from "@reprise/prefix-break/internal";
import { conversationDrift, type Difference, settingsDrift } from "./drift.ts";
import { type Asked, hashesOf, hashOf, type RequestPart, PartReader } from "./parts.ts";
import { Phrases } from "./phrases.ts";
import { isOpen, Pool, type Queue } from "./pool.ts";

/** The recorded turn that fits a request best. */
export interface Match {
  readonly turn: number;
  readonly differences: readonly Difference[];
  /** Uses the turn up. */
  take(): void;
}

/** Hashes of a request: what the model has said in it, all of its conversation, and all of its settings. */
type Key = [words: number, conversation: number, settings: number];

interface RecordedRequest extends Queue {
  readonly asked: Asked;
  readonly key: Key;
  /** Whether the last of its turns was cut short. */
  wasCut: boolean;
}

/** The recorded turns of one API. */
export class TurnIndex {
  readonly #api: ApiName;
  readonly #parts: PartReader;
  readonly #phrases = new Phrases();
  readonly #requests = new Map<string, RecordedRequest>();
  readonly #pools = new Map<number, Pool>();

  constructor(api: ApiName) {
    this.#api = api;
    this.#parts = new PartReader(api);
  }

  add(turn: number, asked: Asked, isCut: boolean): void {
    const key = this.#keyOf(asked);
    let recorded = this.#requests.get(key.join());
    if (!recorded) {
      recorded = { asked, key, turns: [], used: 0, wasCut: false, parts: () => this.#partsOf(asked) };
      this.#requests.set(key.join(), recorded);
      if (!this.#pools.has(key[0])) this.#pools.set(key[0], new Pool(this.#phrases));
      this.#pools.get(key[0])!.add(recorded);
    }
    // The agent asked again because its answer was cut. It gets the good answer at once.
    if (recorded.wasCut) recorded.turns.pop();
    recorded.turns.push(turn);
    recorded.wasCut = isCut;
  }

  /** `"used"` if there were turns in which the model had said the same, but each of them has answered. */
  find(asked: Asked): Match | "used" | undefined {
    const key = this.#keyOf(asked);
    const pool = this.#pools.get(key[0]);
    if (!pool) return undefined;
    const same = this.#requests.get(key.join());
    const recorded = same && isOpen(same) ? same : (pool.nearest(() => this.#partsOf(asked)) as RecordedRequest);
    if (!recorded) return "used";

    const [api, parts] = [this.#api, this.#parts];
    const differences = [
      ...(key[2] === recorded.key[2] ? [] : settingsDrift(api, parts.settings(recorded.asked), parts.settings(asked))),
      ...(key[1] === recorded.key[1]
        ? []
        : conversationDrift(api, parts.conversation(recorded.asked), parts.conversation(asked))),
    ];
    return { turn: recorded.turns[recorded.used]!, differences, take: () => recorded.used++ };
  }

  #keyOf(asked: Asked): Key {
    const [said, all] = hashesOf(this.#parts.conversation(asked).parts);
    // Where the provider holds the conversation, its id stands for all that the model wrote before.
    const held = PROMPT_CACHES[this.#api].heldAs?.(asked.request);
    return [held ? mix(said, measure(held)[0]) : said, all, hashOf(this.#parts.settings(asked))];
  }

  #partsOf(asked: Asked): RequestPart[] {
    const fields = [...this.#parts.settings(asked), this.#parts.conversation(asked)];
    return fields.flatMap(({ parts }) => parts.filter((part) => part !== undefined));
  }
}
