import { statesError, type Api } from "@reprise/apis";
import type { Recorder, Result } from "../relay/outcome.ts";
import { estimateTokens } from "../session/estimate.ts";
import type { Reservation } from "../session/ledger.ts";
import type { OpenSession } from "../session/open-session.ts";
import type { Turn } from "../session/turn.ts";

/** What is known of a model call when it starts. */
export interface Started {
  readonly session: OpenSession;
  readonly reservation: Reservation;
  readonly api: Api;
  readonly path: string;
  readonly model: string | undefined;
  /** Called if the call becomes a turn. */
  readonly keepBody: () => void;
}

/** Records one model call exactly once: as a turn if it gave output or usage, and otherwise as a failed call. */
export class Recording implements Recorder {
  upstream: string | undefined;
  status: number | undefined;
  replayed = false;
  turn: Turn | undefined;

  readonly #started: Started;
  readonly #startedAt = Date.now();
  readonly #start = performance.now();
  #isSettled = false;

  constructor(started: Started) {
    this.#started = started;
  }

  closing(): void {
    this.#started.reservation.closing();
  }

  record({ request, response: read, wasCut, lacksFinalUsage }: Result): Promise<unknown> | undefined {
    const { session, reservation, api, model, keepBody } = this.#started;
    const response = read ?? {};
    const stated = api.usage(response);
    // No model call takes no tokens. Gateways write zeros where their own upstream stated nothing.
    const usage = stated && stated.inputTokens + stated.outputTokens > 0 ? stated : undefined;
    const hasOutput = (): boolean => estimateTokens(api.outputOf(response)) > 0;
    const ending = statesError(response) || this.status! >= 300 ? "failed" : api.endingOf(response);
    // An answer that could not be read may hold anything, so it must count toward the limits.
    if (read && !usage && ending !== "finished" && !hasOutput()) return this.fail();

    this.#isSettled = true;
    keepBody();
    const isUnmetered = !usage?.inputTokens || lacksFinalUsage || (usage.outputTokens === 0 && hasOutput());
    const { turn, reported } = session.recordTurn(reservation, {
      api: api.name,
      ...(model !== undefined && { model }),
      ...(this.upstream !== undefined && { upstream: this.upstream }),
      request,
      response,
      ...(usage && { usage }),
      ...(isUnmetered && { unmetered: true }),
      ...(this.replayed && { replayed: true }),
      ...((wasCut || ending === "failed") && { incomplete: true }),
      ...this.#times(),
    });
    this.turn = turn;
    return reported;
  }

  /** Records a failed call, unless the call has been recorded. */
  fail(): undefined {
    if (this.#isSettled) return;
    this.#isSettled = true;
    const { session, reservation, path, model } = this.#started;
    // An agent may try again as soon as it has read an error in a stream.
    reservation.release();
    session.recordCall({ path, status: this.status, failed: true, model, upstream: this.upstream, ...this.#times() });
  }

  #times(): { startedAt: number; durationMs: number } {
    return { startedAt: this.#startedAt, durationMs: performance.now() - this.#start };
  }
}
