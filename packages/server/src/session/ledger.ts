import { addUsage, type Usage } from "@reprise/usage-shape";
import { unlessAborted } from "../http/abort.ts";
import type { Limits } from "./session.ts";
import type { Turn } from "./turn.ts";

export const LIMIT_KEYS = ["turns", "inputTokens", "outputTokens", "totalTokens"] as const;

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
  usage: Readonly<Usage> = Object.freeze({ inputTokens: 0, outputTokens: 0 });
  stopReason: string | undefined;
  readonly stopped: Promise<string>;

  readonly #limits: Limits;
  readonly #keepTurns: boolean;
  readonly #askStop: (() => Promise<unknown>) | undefined;
  /** Whether admission depends on more than the count of turns. */
  readonly #readsUsage: boolean;
  readonly #reserved = new Set<Reservation>();
  readonly #closing = new Set<Reservation>();
  #waiting: (() => void)[] = [];
  #announceStop!: (reason: string) => void;

  constructor(limits: Limits, keepTurns: boolean, askStop: (() => Promise<unknown>) | undefined) {
    this.#limits = limits;
    this.#keepTurns = keepTurns;
    this.#askStop = askStop;
    this.#readsUsage = askStop !== undefined || LIMIT_KEYS.some((key) => key !== "turns" && limits[key] != null);
    this.stopped = new Promise((resolve) => (this.#announceStop = resolve));
  }

  /** Reserves a turn, or gives undefined if the session is stopped, or stops now. */
  async admit(signal: AbortSignal): Promise<Reservation | undefined> {
    while (!this.#hasEnded() && this.#isUndecided()) {
      await unlessAborted(signal, new Promise<void>((resolve) => this.#waiting.push(resolve)));
    }
    if (this.stopReason !== undefined) return undefined;
    const reservation = this.#reserve();
    if (!this.#askStop) return reservation;

    let admitted = false;
    try {
      const reason = await unlessAborted(signal, this.#askStop());
      if (reason) this.stop(typeof reason === "string" ? reason : "stop");
      admitted = !this.#hasEnded();
      return admitted ? reservation : undefined;
    } finally {
      if (!admitted) reservation.release();
    }
  }

  stop(reason: string): void {
    this.#announceStop((this.stopReason ??= reason));
    this.#wake();
  }

  /** Stops the session if it has reached a limit. */
  #hasEnded(): boolean {
    const { inputTokens, outputTokens } = this.usage;
    const used = { turns: this.count, inputTokens, outputTokens, totalTokens: inputTokens + outputTokens };
    const reached = LIMIT_KEYS.find((key) => used[key] >= (this.#limits[key] ?? Infinity));
    if (reached) this.stop(reached);
    return this.stopReason !== undefined;
  }

  #isUndecided(): boolean {
    return this.count + this.#reserved.size >= (this.#limits.turns ?? Infinity) || this.#closing.size > 0;
  }

  #reserve(): Reservation {
    const reservation: Reservation = {
      closing: () => {
        if (this.#readsUsage && this.#reserved.has(reservation)) this.#closing.add(reservation);
      },
      record: (turn) => {
        this.count++;
        if (this.#keepTurns) this.turns.push(turn);
        if (turn.usage) this.usage = Object.freeze(addUsage(this.usage, turn.usage));
        else this.unmetered++;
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

  #wake(): void {
    for (const resume of this.#waiting.splice(0)) resume();
  }
}
