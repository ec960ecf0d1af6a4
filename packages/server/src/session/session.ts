import type { ApiName, JsonObject, ProviderName } from "@reprise/apis";
import type { Completion, Usage } from "@reprise/usage-shape";
import type { CallRecord, Turn } from "./turn.ts";

type Awaitable<T> = T | PromiseLike<T>;

/** A provider, as its SDK takes it. */
export interface Upstream {
  /** Such as `https://api.openai.com/v1` or `https://api.anthropic.com`. */
  baseURL: string;
  /** Lent to the agent, which never sees it. Without it, the agent's own credentials pass through. */
  apiKey?: string;
}

/** A model call is refused once one of these is reached. Tokens are summed over all calls, cached ones included. */
export interface Limits {
  turns?: number;
  inputTokens?: number;
  outputTokens?: number;
  totalTokens?: number;
}

/** What `respond` learns about a model call, and what it can do besides answering. */
export interface RespondContext {
  readonly api: ApiName;
  /** The model that is asked for. Gemini's is not in the request's body. */
  readonly model: string | undefined;
  /** Aborts when the agent has gone. */
  readonly signal: AbortSignal;
  /** Says that the answer comes from a recording. Its turn then has `replayed`. */
  readonly markReplayed: () => void;
  /** Throws an error that reaches the agent as a 400 with this message, which SDKs don't retry. */
  readonly refuse: (message: string, code?: string) => never;
}

/** How a session answers, and when it ends. */
export interface SessionOptions<State = unknown> {
  upstream?: Partial<Record<ProviderName, Upstream>>;
  /** Further base URLs to relay to, by the variable from which the agent reads each. They may speak any of the APIs. */
  via?: Record<string, string>;
  /** Answers a model call with the API's whole answer, which is streamed on request. `undefined` passes the call on. */
  respond?: (request: JsonObject, context: RespondContext) => Awaitable<object | undefined>;
  /** Answers Chat Completions in place of an upstream. `signal` aborts when the agent has gone. */
  generate?: (request: JsonObject, context: { signal: AbortSignal }) => Awaitable<Completion>;
  /** How an answer of `respond` or `generate` writes `NaN` and `Infinity`. Default: `"null"`. */
  nonFinite?: "null" | "constants";
  /** Top-level fields that are forced on every model call. */
  overrides?: Record<string, unknown>;
  limits?: Limits;
  /** Asked before each model call, and each other call that is paid for. A reason ends the session. */
  stop?: (session: Session<State>) => Awaitable<string | undefined>;
  /** Answers each completion that calls no tool, and opens a conversation that has no user message. */
  user?: (turn: Turn | undefined) => Awaitable<string | undefined>;
  /** Gets each turn, and is awaited, before the agent has the end of its answer. */
  onTurn?: (turn: Turn) => unknown;
  /** Gets each request that was no turn: failed model calls, and calls to other routes. */
  onCall?: (call: CallRecord) => unknown;
  /** `false` leaves `session.turns` empty, so that a long run takes bounded memory. Default: `true`. */
  keepTurns?: boolean;
  /** What `GET /task` gives. */
  task?: unknown;
  /** The first value of `session.state`. */
  state?: State;
}

/** One agent's place on the server. What it recorded stays readable after it is closed. */
export interface Session<State = unknown> {
  /** `http://127.0.0.1:PORT/s/SECRET`. Whoever has it can call the models, read the task and write the state. */
  readonly url: string;
  /** The variables that point the SDKs at this session. Their URLs hold another secret, for the models only. */
  readonly env: Readonly<Record<string, string>>;
  /** In the order in which they ended. */
  readonly turns: readonly Turn[];
  /** How many turns there were, kept or not. */
  readonly turnCount: number;
  /** The sum of what all turns and other calls stated. */
  readonly usage: Readonly<Usage>;
  /** How many turns did not state their whole usage. */
  readonly unmeteredTurns: number;
  /** How many model calls gave neither output nor usage. */
  readonly failedCalls: number;
  /** How many requests were relayed to other routes than the models'. */
  readonly otherCalls: number;
  /** How long ago the session was opened or its last request ended. It is 0 while a request is in flight. */
  readonly idleMs: number;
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
