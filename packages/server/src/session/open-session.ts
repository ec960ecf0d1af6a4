import { PROVIDERS, type Provider } from "@reprise/apis";
import { createBodyDecoder, type BodyDecoder, type DecodedBody } from "@reprise/body-cache/decode";
import { HttpError, unknownSession } from "../http/http-error.ts";
import { Ledger } from "./ledger.ts";
import type { Session, SessionOptions } from "./session.ts";
import { readSettings, type Settings } from "./settings.ts";
import { SharedText } from "./shared-text.ts";
import { SimulatedUser } from "./simulated-user.ts";
import type { Turn } from "./turn.ts";
import { Undelivered } from "./undelivered.ts";

/** What a session needs of its server. */
export interface Host {
  readonly url: string;
  /** For the sessions that keep no turns or are stopped, under one budget. */
  readonly cache: BodyDecoder;
  /** The `onTurn` calls that have not settled. */
  readonly reports: Set<Promise<unknown>>;
  forget(session: OpenSession): void;
}

/** The server's side of a session. Only `view` reaches the user. */
export class OpenSession {
  readonly secret = crypto.randomUUID();
  readonly settings: Settings;
  readonly ledger: Ledger;
  readonly view: Session;
  readonly user: SimulatedUser | undefined;
  readonly undelivered = new Undelivered();
  /** The providers whose upstream has rejected being asked for usage. */
  readonly unaskable = new Set<Provider>();
  /** Only in an open session that keeps its turns. */
  text: SharedText | undefined;
  error: unknown;

  readonly #host: Host;
  readonly #cache: BodyDecoder;
  readonly #inFlight = new Map<AbortController, Promise<void>>();

  constructor(options: SessionOptions, host: Host) {
    this.settings = readSettings(options);
    const { limits, keepTurns = true, stop, user } = this.settings;
    this.#host = host;
    // Kept turns hold every message anyway. An eviction would only make them hold it again, once for each turn.
    this.#cache = keepTurns ? createBodyDecoder({ maxBytes: Infinity, idleMs: Infinity }) : host.cache;
    this.text = keepTurns ? new SharedText() : undefined;
    this.ledger = new Ledger(limits, keepTurns, stop && (() => this.guard("stop", () => stop(this.view))));
    this.user = user && new SimulatedUser((turn) => this.guard("user", async () => expectText(await user(turn))));
    this.view = viewOf(this, `${host.url}/s/${this.secret}`, options.state);
  }

  decode(bytes: Uint8Array): DecodedBody {
    // What a stopped session is sent becomes no turn, so it must not pile up in a cache that has no bound.
    const cache = this.ledger.stopReason === undefined ? this.#cache : this.#host.cache;
    return cache.decode(bytes, { session: this.secret });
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

  /** Gives a recorded turn to `onTurn`. Nobody has to await the result. */
  report(turn: Turn): Promise<unknown> | undefined {
    const { onTurn } = this.settings;
    if (!onTurn) return undefined;
    const reported = this.guard("onTurn", () => onTurn(turn));
    const { reports } = this.#host;
    const settled: Promise<unknown> = reported.catch(() => {}).then(() => reports.delete(settled));
    reports.add(settled);
    return reported;
  }

  /** Holds a request until `served` resolves, so that `close` can abort it and wait for it. */
  track(controller: AbortController, served: Promise<void>): void {
    this.#inFlight.set(controller, served);
    void served.then(() => this.#inFlight.delete(controller));
  }

  async close(): Promise<void> {
    this.#host.forget(this);
    for (const controller of this.#inFlight.keys()) controller.abort(unknownSession());
    await Promise.all(this.#inFlight.values());
    for (const cache of new Set([this.#cache, this.#host.cache])) cache.drop(this.secret);
    this.text = undefined;
    this.undelivered.clear();
    this.user?.clear();
  }
}

function expectText(said: unknown): string | undefined {
  if (said == null || typeof said === "string") return said ?? undefined;
  throw new TypeError(`Expected user to return a string or undefined, got ${typeof said}`);
}

function viewOf(session: OpenSession, url: string, state: unknown): Session {
  const { ledger, settings } = session;
  const env: Record<string, string> = {};
  for (const provider of PROVIDERS) {
    const keyless = settings.keyless.has(provider);
    if (keyless || settings.upstreams.has(provider))
      env[provider.baseUrlVariable] = `${url}/${provider.name}${provider.basePath}`;
    if (keyless) env[provider.keyVariable] = "reprise-placeholder";
  }
  return {
    url,
    env: Object.freeze(env),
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
    get stopReason() {
      return ledger.stopReason;
    },
    get error() {
      return session.error;
    },
    close: () => session.close(),
  };
}
