import type { JsonObject, ProviderName } from "@reprise/apis";
import type { Completion, Usage } from "@reprise/usage-shape";
import type { Turn } from "./turn.ts";

type Awaitable<T> = T | PromiseLike<T>;

/** A provider, as its SDK takes it. */
export interface Upstream {
  /** Such as `https://api.openai.com/v1` or `https://api.anthropic.com`. */
  baseURL: string;
  /** Lent to the agent, which never sees it. Without it, the agent's own credentials pass through. */
  apiKey?: string;
}

/** A model call is refused once one of these is reached. Tokens are summed over turns, cached ones included. */
export interface Limits {
  turns?: number;
  inputTokens?: number;
  outputTokens?: number;
  totalTokens?: number;
}

/** How a session answers, and when it ends. */
export interface SessionOptions<State = unknown> {
  upstream?: Partial<Record<ProviderName, Upstream>>;
  /** Answers Chat Completions in place of an upstream. `signal` aborts when the agent has gone. */
  generate?: (request: JsonObject, context: { signal: AbortSignal }) => Awaitable<Completion>;
  /** How a generated completion writes `NaN` and `Infinity`. Default: `"null"`. */
  nonFinite?: "null" | "constants";
  /** Top-level fields that are forced on every model call. */
  overrides?: Record<string, unknown>;
  limits?: Limits;
  /** Asked before each model call. A reason ends the session. */
  stop?: (session: Session<State>) => Awaitable<string | undefined>;
  /** Answers each completion that calls no tool, and opens a conversation that has no user message. */
  user?: (turn: Turn | undefined) => Awaitable<string | undefined>;
  /** Gets each turn, and is awaited, before the agent has the end of its answer. */
  onTurn?: (turn: Turn) => unknown;
  /** `false` leaves `session.turns` empty, so that a long run takes bounded memory. Default: `true`. */
  keepTurns?: boolean;
  /** What `GET /task` gives. */
  task?: unknown;
  /** The first value of `session.state`. */
  state?: State;
}

/** One agent's place on the server. What it recorded stays readable after it is closed. */
export interface Session<State = unknown> {
  /** `http://127.0.0.1:PORT/s/SECRET`. Whoever has it can use the session. */
  readonly url: string;
  /** The variables that point the SDKs at this session. */
  readonly env: Readonly<Record<string, string>>;
  /** In the order in which they ended. */
  readonly turns: readonly Turn[];
  /** How many turns there were, kept or not. */
  readonly turnCount: number;
  /** The sum over all turns. */
  readonly usage: Readonly<Usage>;
  /** How many turns stated no usage. Token limits cannot see those. */
  readonly unmeteredTurns: number;
  /** What `GET /state` gives and `PUT /state` replaces. */
  state: State;
  /** The key of the limit that ended the session, the reason that `stop` gave, or `"context_length"`. */
  readonly stopReason: string | undefined;
  /** Resolves with `stopReason` as soon as there is one. It stays pending in a session that is never stopped. */
  readonly stopped: Promise<string>;
  /** What a callback last threw, or whatever else last caused a 500. */
  readonly error: unknown;
  /** Refuses further requests and cuts those in flight. Once it resolves, `turns` and `usage` are final. */
  close(): Promise<void>;
}
