import type { CallRecord, Turn } from "@reprise/server";
import type { Trajectory } from "./export/atif-format.ts";
import { atifOf } from "./export/atif.ts";
import { type ExportedThread, messagesOf } from "./export/messages.ts";
import { ConversationLog, type Exchange } from "./history/conversation-log.ts";
import { History } from "./history/history.ts";
import { pageOf } from "./html/page.ts";
import { type Cost, openPriceBook, type Priced, type PricerOptions } from "./prices/pricer.ts";
import { type CallEntry, type FileStart, type Report, reportOf } from "./report.ts";

/** Options of {@link createReporter}. */
export interface ReporterOptions extends PricerOptions {
  /** Whether to keep the text of the conversations, which `toHtml`, `toMessages` and `toAtif` need. Default `false`. */
  keepConversations?: boolean;
}

/** Takes turns and calls one by one, live or from traces, and says what they add up to. */
export interface Reporter {
  /** Takes the next turn, and returns its cost. Its messages and tools must not be edited afterwards. */
  add(turn: Turn): Cost;
  /** Takes a failed or other call, and returns its cost. */
  addCall(call: CallRecord): Cost;
  /** Counts what follows toward a file of this name, which gets totals of its own. */
  startFile(name: string): void;
  /** The cost so far. Once any call's cost is not known, neither is this. */
  readonly cost: Cost;
  /** Sums up all that it has taken. It can take more afterwards. */
  report(): Report;
  /** One HTML page with the report and the conversations, in pieces for `writeFile`. `notes` are shown at its top. */
  toHtml(options?: { notes?: readonly string[] }): Iterable<string>;
  /** Each thread's conversation, in its API's own form. Add no turn until the last has been read. */
  toMessages(): Iterable<ExportedThread>;
  /** The main thread as an ATIF 1.7 trajectory, with the others embedded. Undefined if there is no turn. */
  toAtif(): Trajectory | undefined;
}

/**
 * Loads the bundled price list, and gives a reporter for one history.
 *
 * @example
 * const reporter = await createReporter();
 * for await (const turn of readTrace("run.jsonl")) reporter.add(turn);
 * console.log(reportText(reporter.report()));
 */
export async function createReporter(options: ReporterOptions = {}): Promise<Reporter> {
  const prices = await openPriceBook(options);
  const history = new History();
  const log = options.keepConversations ? new ConversationLog() : undefined;
  const calls: CallEntry[] = [];
  const files: FileStart[] = [];
  let total: Cost = { dollars: 0 };

  function pay({ cost }: Priced): Cost {
    if (total.dollars !== null) total = cost.dollars === null ? cost : { dollars: total.dollars + cost.dollars };
    return cost;
  }

  function exchanges(): readonly Exchange[] {
    if (!log) throw new TypeError("Expected a reporter that was created with keepConversations: true");
    return log.exchanges;
  }

  const report = (): Report => reportOf(history.entries, calls, files);

  return {
    add(turn) {
      const priced = prices.turn(turn);
      const entry = history.add(turn, priced);
      log?.add(entry, turn);
      return pay(priced);
    },
    addCall(recorded) {
      // A query may hold a key.
      const call = { ...recorded, path: recorded.path.split("?", 1)[0]! };
      const priced = prices.call(call);
      calls.push({ ...call, priced });
      return pay(priced);
    },
    startFile: (file) => void files.push({ file, turn: history.entries.length, call: calls.length }),
    get cost() {
      return total;
    },
    report,
    toHtml({ notes = [] } = {}) {
      const result = report();
      return pageOf({ ...result, notes: [...notes, ...result.notes] }, exchanges());
    },
    toMessages: () => messagesOf(report().threads, exchanges()),
    toAtif: () => atifOf(report(), exchanges()),
  };
}
