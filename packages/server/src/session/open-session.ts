import { PROVIDERS } from "@reprise/apis";
import { createBodyDecoder, deepFreeze, type BodyDecoder, type DecodedBody } from "@reprise/body-cache/decode";
import { HttpError, unknownSession } from "../http/http-error.ts";
import { KeptTurns } from "./kept-turns.ts";
import { Keys, keysInQuery } from "./keys.ts";
import { Ledger, type Reservation } from "./ledger.ts";
import type { Session, SessionOptions } from "./session.ts";
import { readSettings, type Destination, type Settings } from "./settings.ts";
import { SimulatedUser } from "./simulated-user.ts";
import type { CallRecord, Turn } from "./turn.ts";
import { Undelivered } from "./undelivered.ts";

/** What a session needs of its server. */
export interface Host {
  readonly url: string;
  /** For the sessions that keep no turns, under one budget. */
  readonly cache: BodyDecoder;
  /** The `onTurn` and `onCall` calls that have not settled. */
  readonly reports: Set<Promise<unknown>>;
  forget(session: OpenSession): void;
}

/** The server's side of a session. Only `view` reaches the user. */
export class OpenSession {
  /** The secret of `session.url`, and that of the URLs in `session.env`, which lead only to the models. */
  readonly secret = crypto.randomUUID();
  readonly agentSecret = crypto.randomUUID();
  readonly keys: Keys;
  readonly settings: Settings;
  readonly ledger: Ledger;
  readonly view: Session;
  readonly user: SimulatedUser | undefined;
  readonly undelivered = new Undelivered();
  /** The upstreams that have rejected being asked for usage. */
  readonly unaskable = new Set<Destination>();
  /** Routes that Reprise did not know to be paid for, until an answer stated usage. */
  readonly paidRoutes = new Set<string>();
  error: unknown;

  readonly #host: Host;
  readonly #cache: BodyDecoder;
  readonly #inFlight = new Map<AbortController, Promise<void>>();
  /** Only in an open session that keeps its turns. */
  #kept: KeptTurns | undefined;
  #activeAt = performance.now();

  constructor(options: SessionOptions, host: Host) {
    this.settings = readSettings(options);
    const { limits, keepTurns = true, stop, user, upstreams } = this.settings;
    this.#host = host;
    // Kept turns hold every message anyway. An eviction would only make them hold it again, once for each turn.
    this.#cache = keepTurns ? createBodyDecoder({ maxBytes: Infinity, idleMs: Infinity }) : host.cache;
    this.#kept = keepTurns ? new KeptTurns() : undefined;
    this.keys = new Keys(
      [...upstreams.values()].flatMap(({ base, apiKey = "" }) => [apiKey, ...keysInQuery(base.search)]),
    );
    this.ledger = new Ledger(limits, keepTurns, stop && (() => this.guard("stop", () => stop(this.view))));
    this.user = user && new SimulatedUser((turn) => this.guard("user", async () => expectText(await user(turn))));
    this.view = viewOf(this, host.url, options.state);
  }

  get idleMs(): number {
    return this.#inFlight.size > 0 ? 0 : performance.now() - this.#activeAt;
  }

  /**
   * Parses a body. Call the result's `keep` if it becomes a turn. The cache of a session that keeps its turns has no
   * bound, so it takes in only what those turns hold anyway.
   */
  decode(bytes: Uint8Array): DecodedBody {
    return this.#cache.decode(bytes, { session: this.secret, keep: this.#cache === this.#host.cache });
  }

  /** Records a turn, and gives it to `onTurn`. Nobody has to await `reported`, which settles when `onTurn` has. */
  recordTurn(
    reservation: Reservation,
    { request, ...rest }: Turn,
  ): { turn: Turn; reported: Promise<unknown> | undefined } {
    const { api, ...redacted } = deepFreeze(this.keys.redact(rest));
    const whole = Object.freeze({ api, request: this.keys.redactRequest(request), ...redacted });
    const turn = this.#kept?.compact(whole) ?? whole;
    reservation.record(turn);
    const { onTurn } = this.settings;
    return { turn, reported: onTurn && this.#report("onTurn", () => onTurn(turn)) };
  }

  /** Records a request that was no turn, and gives it to `onCall`. */
  recordCall(given: CallRecord): void {
    const stated = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    const call = deepFreeze(this.keys.redact(stated)) as unknown as CallRecord;
    this.ledger.recordCall(call);
    const { onCall } = this.settings;
    if (onCall) void this.#report("onCall", () => onCall(call));
  }

  /** Runs a callback of the user's. What it throws is kept, and the agent learns only that it failed. */
  async guard<T>(name: string, callback: () => T): Promise<Awaited<T>> {
    try {
      return await callback();
    } catch (error) {
      throw this.blame(name, error);
    }
  }

  blame(name: string, error: unknown): HttpError {
    this.error = error;
    return new HttpError(500, "callback_failed", `The session's ${name} callback failed.`);
  }

  #report(name: string, callback: () => unknown): Promise<unknown> {
    const reported = this.guard(name, callback);
    const { reports } = this.#host;
    const settled: Promise<unknown> = reported.catch(() => {}).then(() => reports.delete(settled));
    reports.add(settled);
    return reported;
  }

  /** Holds a request until `served` resolves, so that `close` can abort it and wait for it. */
  track(controller: AbortController, served: Promise<void>): void {
    this.#inFlight.set(controller, served);
    void served.then(() => {
      this.#inFlight.delete(controller);
      this.#activeAt = performance.now();
    });
  }

  async close(): Promise<void> {
    this.#host.forget(this);
    for (const controller of this.#inFlight.keys()) controller.abort(unknownSession());
    await Promise.all(this.#inFlight.values());
    this.#cache.drop(this.secret);
    this.#kept = undefined;
    this.undelivered.clear();
    this.user?.clear();
  }
}

function expectText(said: unknown): string | undefined {
  if (said == null || typeof said === "string") return said ?? undefined;
  throw new TypeError(`Expected user to return a string or undefined, got ${typeof said}`);
}

/** The variables that point an agent at the session whose URL for agents this is. */
function envOf({ keyless, upstreams, via }: Settings, url: string): Record<string, string> {
  const env: Record<string, string> = {};
  for (const provider of PROVIDERS) {
    if (keyless.has(provider) || upstreams.has(provider))
      env[provider.baseUrlVariable] = `${url}/${provider.name}${provider.basePath}`;
    if (keyless.has(provider)) env[provider.keyVariable] = "reprise-placeholder";
  }
  // Clients decide by a base URL's end what to add to it, so the path stays as it was.
  for (const [index, { variable, base }] of via.entries()) {
    env[variable] = `${url}/via/${index}${base.pathname === "/" ? "" : base.pathname}${base.search}`;
  }
  return env;
}

function viewOf(session: OpenSession, serverURL: string, state: unknown): Session {
  const { ledger, settings } = session;
  return {
    url: `${serverURL}/s/${session.secret}`,
    env: Object.freeze(envOf(settings, `${serverURL}/s/${session.agentSecret}`)),
    state,
    turns: ledger.turns,
    stopped: ledger.stopped,
    get turnCount() {
      return ledger.count;
    },
    get usage() {
      return ledger.usage;
    },
    get unmeteredTurns() {
      return ledger.unmetered;
    },
    get failedCalls() {
      return ledger.failedCalls;
    },
    get otherCalls() {
      return ledger.otherCalls;
    },
    get idleMs() {
      return session.idleMs;
    },
    get stopReason() {
      return ledger.stopReason;
    },
    get error() {
      return session.error;
    },
    close: () => session.close(),
  };
}
