import type { Prices, Report, Reporter } from "@reprise/report";
import type { SessionOptions } from "@reprise/server";
import type { Trace } from "@reprise/trace";
import type { RunOptions } from "./options.ts";

/** Takes a run's calls: it records them, adds them up, and stops the session at the limits. */
export class Meter {
  readonly #options: RunOptions;
  readonly #trace: Trace | undefined;
  readonly #prices: Prices | undefined;
  /** Made for the first call, since loading the price list would keep the command waiting. */
  #reporter: Promise<Reporter> | undefined;
  #unknownCost: string | undefined;

  constructor(options: RunOptions, trace: Trace | undefined, prices: Prices | undefined) {
    this.#options = options;
    this.#trace = trace;
    this.#prices = prices;
  }

  get sessionOptions(): SessionOptions {
    const { maxTurns, maxTotalTokens, maxCost } = this.#options;
    return {
      keepTurns: false,
      limits: { turns: maxTurns, totalTokens: maxTotalTokens },
      stop: maxCost === undefined ? undefined : () => this.#stopAt(maxCost),
      onTurn: async (turn) => {
        this.#trace?.record(turn);
        (await this.#load()).add(turn);
      },
      onCall: async (call) => {
        this.#trace?.recordCall(call);
        (await this.#load()).addCall(call);
      },
    };
  }

  /** What the calls add up to, if there was any. */
  async report(): Promise<Report | undefined> {
    return (await this.#reporter)?.report();
  }

  /** Says which flag is behind a session's `stopReason`. */
  explainStop(stopReason: string): string {
    const { maxTurns, maxTotalTokens, maxCost } = this.#options;
    if (stopReason === "turns") return `Stopped by --max-turns ${maxTurns}.`;
    if (stopReason === "totalTokens") return `Stopped by --max-total-tokens ${maxTotalTokens}.`;
    if (!this.#unknownCost) return `Stopped by --max-cost ${maxCost}.`;
    return `Stopped by --max-cost ${maxCost}, because the cost is not known. ${this.#unknownCost}`;
  }

  #load(): Promise<Reporter> {
    const prices = this.#prices;
    return (this.#reporter ??= import("@reprise/report").then(({ createReporter }) => createReporter({ prices })));
  }

  async #stopAt(maxCost: number): Promise<"cost" | undefined> {
    const cost = (await this.#reporter)?.cost ?? { dollars: 0 };
    if (cost.dollars === null) this.#unknownCost = cost.reason;
    return cost.dollars === null || cost.dollars >= maxCost ? "cost" : undefined;
  }
}
