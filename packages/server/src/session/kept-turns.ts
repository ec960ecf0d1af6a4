import { APIS, type JsonObject } from "@reprise/apis";
import { commonStart, createRequestMapper } from "./map-strings.ts";
import type { Turn } from "./turn.ts";

/** Shorter text takes less room than the copy of the message around it. */
const MIN_SHARED_LENGTH = 256;
/** A conversation with more items than this is stored in runs. */
const MAX_PLAIN_ITEMS = 512;
const RUN_ITEMS = 64;

/** Stores a session's turns so that they take memory for what is new in each, and not for its whole conversation. */
export class KeptTurns {
  readonly #texts = new Map<string, string>();
  /** The runs of items that turns hold, by their last item and then by where they start. */
  readonly #runs = new Map<unknown, Map<number, unknown[]>>();
  readonly #latest: Latest = {};
  /** The list that was stored last. The next one mostly begins with it. */
  #last: { items: unknown[]; runs: unknown[][] } = { items: [], runs: [] };

  /** A message whose cache marker has moved is parsed anew. It is replaced by one that has the first one's strings. */
  readonly #shareText = createRequestMapper((text) => {
    if (text.length < MIN_SHARED_LENGTH) return undefined;
    const known = this.#texts.get(text);
    if (known === undefined) this.#texts.set(text, text);
    return known;
  });

  /** A frozen turn that equals this one. */
  compact(turn: Turn): Turn {
    const request = this.#shareText(turn.request);
    const field = APIS[turn.api].conversationField;
    const items = request[field];
    if (!Array.isArray(items) || items.length <= MAX_PLAIN_ITEMS) return Object.freeze({ ...turn, request });
    // Even a list of shared items takes 8 bytes for each, so the lists of 8,000 turns would take half a gigabyte.
    const runs = this.#runsOf([...items]);
    Object.assign(this.#latest, { runs, request });
    return withJoinedRequest({ ...turn, request: { ...request, [field]: null } }, field, runs, this.#latest);
  }

  #runsOf(items: unknown[]): unknown[][] {
    const runs = this.#last.runs.slice(0, Math.floor(commonStart(items, this.#last.items) / RUN_ITEMS));
    this.#last = { items, runs };
    for (let start = runs.length * RUN_ITEMS; start < items.length; start += RUN_ITEMS) {
      const last = items[start + RUN_ITEMS - 1];
      let run = this.#runs.get(last)?.get(start);
      if (!run || commonStart(run, items.slice(start, start + RUN_ITEMS)) < RUN_ITEMS) {
        run = items.slice(start, start + RUN_ITEMS);
        if (run.length === RUN_ITEMS) this.#runs.set(last, (this.#runs.get(last) ?? new Map()).set(start, run));
      }
      runs.push(run);
    }
    return runs;
  }
}

/** The request that was joined last. A loop that reads one turn's request again and again gets the same object. */
interface Latest {
  runs?: unknown[][];
  request?: JsonObject;
}

function withJoinedRequest(turn: Turn, field: string, runs: unknown[][], latest: Latest): Turn {
  return Object.freeze({
    ...turn,
    get request() {
      if (latest.runs !== runs) {
        Object.assign(latest, {
          runs,
          request: Object.freeze({ ...turn.request, [field]: Object.freeze(runs.flat()) }),
        });
      }
      return latest.request!;
    },
  });
}
