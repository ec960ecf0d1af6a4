import { type ApiName, isApiName, type JsonObject } from "@reprise/apis";
import type { Drift } from "./drift.ts";
import { TurnIndex } from "./turn-index.ts";

/** What a replay needs of a turn. The turns of a trace and of a session fit it. */
export interface ReplayTurn {
  readonly api: ApiName;
  readonly request: JsonObject;
  readonly response: JsonObject;
  readonly model?: string | undefined;
  readonly incomplete?: boolean | undefined;
}

/** Options of {@link createReplay}. */
export interface ReplayOptions {
  /** Makes a request with any drift a miss. */
  strict?: boolean | undefined;
  /** Sends a miss to the session's upstream, where it would otherwise get an error. */
  live?: boolean | undefined;
  /** Only this many turns answer, from the start of the recording. */
  until?: number | undefined;
}

/** A request that no recorded turn answered. */
export interface Miss {
  /** Which of the replay's requests it was, counted from 1. */
  readonly request: number;
  /** Why, in a sentence that quotes no message. */
  readonly message: string;
  /** The recorded turn that would have answered, but for `strict` or `until`. */
  readonly turn?: number;
  /** Where it first drifted, if that is why it missed. */
  readonly path?: string;
}

/** What a replay uses of the context that the server gives to `respond`. */
export interface ReplayContext {
  readonly api: ApiName;
  readonly model?: string | undefined;
  readonly markReplayed?: () => void;
  readonly refuse?: (message: string, code?: string) => never;
}

/** Answers requests from recorded turns, and keeps count. Each turn answers once. */
export interface Replay {
  /** Pass this to `server.open({ respond })`. */
  readonly respond: (request: JsonObject, context: ReplayContext) => JsonObject | undefined;
  /** How many recorded turns there are, as far as `until`. */
  readonly total: number;
  /** The numbers of the turns that have answered, in the order in which they did. */
  readonly replayed: readonly number[];
  /** Each difference once, at the first turn that had it. */
  readonly drift: readonly Drift[];
  readonly misses: readonly Miss[];
}

function check(turns: unknown, options: ReplayOptions): void {
  if (!(Symbol.iterator in Object(turns)) || typeof turns === "string") {
    throw new TypeError(
      "Expected an array of turns. Collect those of a trace first: await Array.fromAsync(readTrace(path))",
    );
  }
  const name = Object.keys(options).find((key) => !["strict", "live", "until"].includes(key));
  if (name) throw new TypeError(`Expected the options strict, live and until, got ${name}`);
  const { until } = options;
  if (until !== undefined && !(Number.isInteger(until) && until >= 0)) {
    throw new RangeError(`Expected until to be a whole number, 0 or more, got ${until}`);
  }
}

/**
 * Creates a replay of recorded turns. A request is matched by what the model has written in it so far, since that came
 * from the recording. Among several such turns, the unused one with the most similar request answers.
 *
 * @example
 * const replay = createReplay(await Array.fromAsync(readTrace("run.jsonl")));
 * const session = server.open({ respond: replay.respond });
 */
export function createReplay(turns: Iterable<ReplayTurn>, options: ReplayOptions = {}): Replay {
  check(turns, options);
  const { strict, live, until = Infinity } = options;
  const indexes = new Map<ApiName, TurnIndex>();
  const answers: JsonObject[] = [];
  // Turns after `until` are matched too. Otherwise their requests would take the answers of similar, earlier turns.
  for (const turn of turns) {
    if (!isApiName(turn?.api) || !turn.request || !turn.response) {
      throw new TypeError(`Expected turn ${answers.length + 1} to have an api, a request and a response`);
    }
    if (!indexes.has(turn.api)) indexes.set(turn.api, new TurnIndex(turn.api));
    indexes.get(turn.api)!.add(answers.push(turn.response), turn, turn.incomplete === true);
  }

  const replayed: number[] = [];
  const drift: Drift[] = [];
  const misses: Miss[] = [];
  const told = new Set<string>();

  function respond(request: JsonObject, context: ReplayContext): JsonObject | undefined {
    function miss(reason: string, place?: Pick<Miss, "turn" | "path">): undefined {
      const message = `No recorded turn answers this request: ${reason}.`;
      misses.push({ request: replayed.length + misses.length + 1, message, ...place });
      if (live) return undefined;
      context.refuse?.(message, "replay_miss");
      throw new Error(message);
    }

    const { api, model } = context;
    const index = indexes.get(api);
    if (!index) return miss(`the recording has no turn of the ${api} API`);
    const match = index.find({ api, request, model });
    if (!match) return miss("the recording has no request in which the model had written the same");
    if (match === "used") return miss("each turn that fits it has answered already");

    const { turn, differences } = match;
    if (turn > until) {
      match.take();
      return miss(`it is turn ${turn}, and the replay ends after turn ${until}`, { turn });
    }
    if (strict && differences.length > 0) {
      const { path } = differences[0]!.describe();
      return miss(`it differs from turn ${turn} at ${path}, and the replay is strict`, { turn, path });
    }
    for (const difference of differences) {
      if (!told.has(difference.id)) drift.push({ turn, ...difference.describe() });
      told.add(difference.id);
    }
    match.take();
    replayed.push(turn);
    context.markReplayed?.();
    return answers[turn - 1];
  }

  return { respond, total: Math.min(answers.length, until), replayed, drift, misses };
}
