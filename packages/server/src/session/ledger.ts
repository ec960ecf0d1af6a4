import { APIS } from "@reprise/apis";
import { addUsage, type Usage } from "@reprise/usage-shape";
import { unlessAborted } from "../http/abort.ts";
import { estimateTokens } from "./estimate.ts";
import type { Limits } from "./session.ts";
import type { CallRecord, Turn } from "./turn.ts";

const TOKEN_KEYS = ["inputTokens", "outputTokens", "totalTokens"] as const;
export const LIMIT_KEYS = ["turns", ...TOKEN_KEYS] as const;

/** The right to one turn. */
export interface Reservation {
  /** The model has finished, and the agent may know. Its next call waits until this one's usage is in. */
  closing(): void;
  record(turn: Turn): void;
  /** Gives the turn back, unless it was recorded. */
  release(): void;
}

/** A session's turns and usage, and whether it may have another. */
export class Ledger {
  readonly turns: Turn[] = [];
  count = 0;
  unmetered = 0;
  failedCalls = 0;
  otherCalls = 0;
  usage: Readonly<Usage> = Object.freeze({ inputTokens: 0, outputTokens: 0 });
  stopReason: string | undefined;
  readonly stopped: Promise<string>;

  readonly #limits: Limits;
  readonly #keepTurns: boolean;
  readonly #askStop: (() => Promise<unknown>) | undefined;
  readonly #limitsTokens: boolean;
  /** The tokens that unmetered turns probably used beyond what they stated. */
  readonly #estimated = { inputTokens: 0, outputTokens: 0 };
  readonly #reserved = new Set<Reservation>();
  readonly #closing = new Set<Reservation>();
  #waiting: (() => void)[] = [];
  #announceStop!: (reason: string) => void;

  constructor(limits: Limits, keepTurns: boolean, askStop: (() => Promise<unknown>) | undefined) {
    this.#limits = limits;
    this.#keepTurns = keepTurns;
    this.#askStop = askStop;
    this.#limitsTokens = TOKEN_KEYS.some((key) => limits[key] != null);
    this.stopped = new Promise((resolve) => (this.#announceStop = resolve));
  }

  /** Reserves a turn, or gives undefined if the session is stopped, or stops now. */
  async admit(signal: AbortSignal): Promise<Reservation | undefined> {
    while (!this.#hasEnded(LIMIT_KEYS) && this.#isUndecided()) await this.#change(signal);
    if (this.stopReason !== undefined) return undefined;
    const reservation = this.#reserve();
    if (!this.#askStop) return reservation;

    let admitted = false;
    try {
      admitted = await this.#mayGoOn(signal, LIMIT_KEYS);
      return admitted ? reservation : undefined;
    } finally {
      if (!admitted) reservation.release();
    }
  }

  /** Whether the session may make a paid call that is no turn. */
  async admitOther(signal: AbortSignal): Promise<boolean> {
    while (!this.#hasEnded(TOKEN_KEYS) && this.#closing.size > 0) await this.#change(signal);
    return this.stopReason === undefined && this.#mayGoOn(signal, TOKEN_KEYS);
  }

  recordCall({ failed, usage }: CallRecord): void {
    if (failed) this.failedCalls++;
    else this.otherCalls++;
    if (usage) this.usage = Object.freeze(addUsage(this.usage, usage));
  }

  stop(reason: string): void {
    this.#announceStop((this.stopReason ??= reason));
    this.#wake();
  }

  async #mayGoOn(signal: AbortSignal, keys: readonly (keyof Limits)[]): Promise<boolean> {
    const reason = this.#askStop && (await unlessAborted(signal, this.#askStop()));
    if (reason) this.stop(typeof reason === "string" ? reason : "stop");
    return !this.#hasEnded(keys);
  }

  /** Stops the session if it has reached one of these limits. */
  #hasEnded(keys: readonly (keyof Limits)[]): boolean {
    const { inputTokens, outputTokens } = addUsage(this.usage, this.#estimated);
    const used = { turns: this.count, inputTokens, outputTokens, totalTokens: inputTokens + outputTokens };
    const reached = keys.find((key) => used[key] >= (this.#limits[key] ?? Infinity));
    if (reached) this.stop(reached);
    return this.stopReason !== undefined;
  }

  #isUndecided(): boolean {
    return this.count + this.#reserved.size >= (this.#limits.turns ?? Infinity) || this.#closing.size > 0;
  }

  #reserve(): Reservation {
    const reservation: Reservation = {
      closing: () => {
        if ((this.#limitsTokens || this.#askStop) && this.#reserved.has(reservation)) this.#closing.add(reservation);
      },
      record: (turn) => {
        this.count++;
        if (this.#keepTurns) this.turns.push(turn);
        if (turn.usage) this.usage = Object.freeze(addUsage(this.usage, turn.usage));
        if (turn.unmetered) this.#estimate(turn);
        reservation.release();
      },
      release: () => {
        this.#closing.delete(reservation);
        if (this.#reserved.delete(reservation)) this.#wake();
      },
    };
    this.#reserved.add(reservation);
    return reservation;
  }

  #estimate(turn: Turn): void {
    this.unmetered++;
    if (!this.#limitsTokens) return;
    const { inputTokens = 0, outputTokens = 0 } = turn.usage ?? {};
    if (inputTokens === 0) this.#estimated.inputTokens += estimateTokens(turn.request);
    const written = estimateTokens(APIS[turn.api].outputOf(turn.response));
    this.#estimated.outputTokens += Math.max(0, written - outputTokens);
  }

  /** Resolves when a reservation has ended, or the session has stopped. */
  #change(signal: AbortSignal): Promise<void> {
    return unlessAborted(signal, new Promise<void>((resolve) => this.#waiting.push(resolve)));
  }

  #wake(): void {
    for (const resume of this.#waiting.splice(0)) resume();
  }
}
