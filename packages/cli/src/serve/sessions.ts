import { join } from "node:path";
import type { Cost, Pricer } from "@reprise/report";
import type { Server, Session, SessionOptions } from "@reprise/server";
import { openTrace, type Trace } from "@reprise/trace";
import { say } from "../printable.ts";
import { RequestError } from "./request-error.ts";
import type { Upstreams } from "./upstreams.ts";

/** What a driver may choose for a session. Upstreams and keys are never its to choose. */
export const FIELDS = ["limits", "overrides", "task", "state"] as const;
export type SessionFields = Pick<SessionOptions, (typeof FIELDS)[number]>;

export interface SessionsOptions {
  upstreams: Upstreams;
  pricer: Pricer;
  folder: string;
  /** Text that must not reach a trace. */
  secrets: readonly string[];
  idleMs: number;
}

/** The results of sessions that were closed as idle are kept, in case their driver was only slow. */
const MAX_ABANDONED = 1000;
const MAX_SWEEP_MS = 60_000;

interface Served {
  readonly session: Session;
  trace?: Trace;
  cost: Cost;
  /** When the driver last asked about it. */
  askedAt: number;
  wasIdle?: true;
}

function statusOf({ session, trace, cost, wasIdle }: Served): object {
  const { turnCount, unmeteredTurns, failedCalls, otherCalls, usage, state = null } = session;
  const stopReason = session.stopReason ?? (wasIdle ? "idle" : null);
  const notes = [cost.dollars === null && cost.reason, trace?.error?.message].filter(Boolean);
  return { turnCount, usage, cost: cost.dollars, stopReason, state, failedCalls, otherCalls, unmeteredTurns, notes };
}

/** The sessions that drivers have opened, each with its trace and its cost. */
export class Sessions {
  readonly #server: Server;
  readonly #options: SessionsOptions;
  readonly #open = new Map<string, Served>();
  readonly #abandoned = new Map<string, Served>();
  readonly #sweeper: NodeJS.Timeout;

  constructor(server: Server, options: SessionsOptions) {
    this.#server = server;
    this.#options = options;
    this.#sweeper = setInterval(() => this.#closeIdle(), Math.min(options.idleMs / 4, MAX_SWEEP_MS));
  }

  /** The URL of this process's own API. */
  get url(): string {
    return this.#server.url;
  }

  tracePath(id: string): string {
    return join(this.#options.folder, `${id}.jsonl`);
  }

  async open(fields: SessionFields): Promise<{ id: string; url: string; env: Record<string, string> }> {
    const { upstreams, pricer, secrets } = this.#options;
    const pay = (cost: Cost): void => {
      const sum = served.cost.dollars;
      if (sum !== null) served.cost = cost.dollars === null ? cost : { dollars: sum + cost.dollars };
    };
    let session: Session;
    try {
      session = this.#server.open({
        ...fields,
        ...upstreams.options,
        keepTurns: false,
        onTurn(turn) {
          served.trace!.record(turn);
          pay(pricer.costOf(turn));
        },
        onCall(call) {
          served.trace!.recordCall(call);
          pay(pricer.costOf(call));
        },
      });
    } catch (error) {
      throw new RequestError(400, `${(error as Error).message}.`);
    }

    // The id is not the session's secret, so that it can name files and stand in logs.
    const id = crypto.randomUUID();
    const served: Served = { session, cost: { dollars: 0 }, askedAt: performance.now() };
    try {
      served.trace = await openTrace(this.tracePath(id), { secrets });
      if (served.trace.error) await served.trace.close();
    } catch (error) {
      await session.close();
      throw error;
    }
    this.#open.set(id, served);
    const env = { ...session.env };
    for (const [alias, variable] of upstreams.aliases) env[alias] = env[variable]!;
    return { id, url: session.url, env };
  }

  status(id: string): object {
    const served = this.#find(id);
    served.askedAt = performance.now();
    return statusOf(served);
  }

  async close(id: string): Promise<object> {
    const served = this.#find(id);
    await this.#finish(served);
    this.#open.delete(id);
    this.#abandoned.delete(id);
    return statusOf(served);
  }

  async closeAll(): Promise<void> {
    clearInterval(this.#sweeper);
    await Promise.all([...this.#open.values()].map((served) => this.#finish(served)));
  }

  #find(id: string): Served {
    const served = this.#open.get(id) ?? this.#abandoned.get(id);
    if (!served) throw new RequestError(404, "There is no session with this id. It may have been closed.");
    return served;
  }

  /** Closing the session records the calls that it cuts, so the trace is closed after it. */
  async #finish({ session, trace }: Served): Promise<void> {
    await session.close();
    await trace!.close().catch((error: Error) => say(error.message));
  }

  #closeIdle(): void {
    for (const [id, served] of this.#open) {
      if (Math.min(served.session.idleMs, performance.now() - served.askedAt) < this.#options.idleMs) continue;
      served.wasIdle = true;
      this.#open.delete(id);
      this.#abandoned.set(id, served);
      if (this.#abandoned.size > MAX_ABANDONED) this.#abandoned.delete(this.#abandoned.keys().next().value!);
      void this.#finish(served);
    }
  }
}
