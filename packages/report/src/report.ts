import type { ApiName } from "@reprise/apis";
import type { CallRecord } from "@reprise/server";
import { addUsage, type Usage } from "@reprise/usage-shape";
import { contextOf, type ContextPart, largestOf } from "./context.ts";
import { groupBy } from "./group-by.ts";
import type { Entry, Origin } from "./history/entry.ts";
import { threadsOf } from "./history/threads.ts";
import { type BreakReport, type FallReport, lossesOf } from "./losses.ts";
import { type Priced, UNMETERED } from "./prices/pricer.ts";
import { addSpending, noSpending, type Spending } from "./prices/rates.ts";
import { NO_MODEL } from "./recorded.ts";
import { type Saving, savingsOf } from "./savings.ts";

/** What some calls add up to. Here and below, a cost is in US dollars, and `null` stands for what is not known. */
export interface Totals {
  usage: Usage;
  /** `null` if the cost of any of the calls is not known. */
  cost: number | null;
  /** The sum of the costs that are known. */
  knownCost: number;
}

/** One turn. */
export interface TurnReport {
  /** Counted from 1. */
  turn: number;
  thread: number;
  api: ApiName;
  model: string;
  /** In milliseconds since 1970. */
  startedAt: number;
  durationMs: number;
  usage: Usage | null;
  /** Whether the answer did not state all of its usage. */
  unmetered: boolean;
  incomplete: boolean;
  replayed: boolean;
  cost: number | null;
  /** The names of the tools that the answer called. */
  tools: string[];
}

/** The totals of one model, with those of other calls to it. */
export interface ModelReport extends Totals {
  model: string;
  turns: number;
}

/** The totals of one trace. */
export interface FileReport extends Totals {
  file: string;
  turns: number;
}

/** A chain of turns that continue one another, such as those of the main agent, or of one sub-agent. */
export interface ThreadReport extends Totals {
  /** Counted from 1. */
  thread: number;
  turns: number[];
  /** The model of its last turn. */
  model: string;
  /** For a sub-agent, the tool call that gave it its task. */
  startedBy: Origin | null;
  /** For a fork, the turn of another thread that it goes on from. */
  forkOf: number | null;
  /** The turn with its largest request, and what that request is made of. */
  largestTurn: number;
  context: ContextPart[];
}

/** The failed or other calls that have one path and one status. */
export interface CallReport extends Totals {
  path: string;
  status: number | null;
  failed: boolean;
  count: number;
}

/** What `reprise report --json` prints. */
export interface Report extends Totals {
  turns: number;
  /** How many turns did not state all of their usage. */
  unmeteredTurns: number;
  replayedTurns: number;
  failedCalls: number;
  otherCalls: number;
  /** What `knownCost` was paid for. */
  spending: Spending;
  savings: Saving[];
  files: FileReport[];
  models: ModelReport[];
  threads: ThreadReport[];
  timeline: TurnReport[];
  prefixBreaks: BreakReport[];
  cacheFalls: FallReport[];
  calls: CallReport[];
  /** What the reader should know, such as which model lacks a price. */
  notes: string[];
}

/** A failed or other call, with its cost. */
export interface CallEntry extends CallRecord {
  readonly priced: Priced;
}

/** Where a file's turns and calls start among all. */
export interface FileStart {
  readonly file: string;
  readonly turn: number;
  readonly call: number;
}

const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0 };

function totalsOf(calls: readonly { usage?: Usage; priced: Priced }[]): Totals {
  const costs = calls.map(({ priced }) => priced.cost.dollars);
  const knownCost = costs.reduce<number>((sum, cost) => sum + (cost ?? 0), 0);
  const usage = calls.reduce((sum, call) => addUsage(sum, call.usage), NO_USAGE);
  return { usage: { ...usage }, cost: costs.includes(null) ? null : knownCost, knownCost };
}

function threadOf(entries: Entry[], index: number): ThreadReport {
  const { startedBy = null, parent } = entries[0]!;
  const largest = largestOf(entries);
  return {
    thread: index + 1,
    turns: entries.map(({ turn }) => turn),
    model: entries.at(-1)!.model,
    ...totalsOf(entries),
    startedBy,
    forkOf: parent?.turn ?? null,
    largestTurn: largest.turn,
    context: contextOf(largest),
  };
}

function callsOf(calls: readonly CallEntry[]): CallReport[] {
  const groups = groupBy(calls, ({ failed, status, path }) => `${failed} ${status} ${path}`);
  return Array.from(groups.values(), (members) => {
    const { path, status = null, failed } = members[0]!;
    return { path, status, failed, count: members.length, ...totalsOf(members) };
  }).sort((a, b) => Number(b.failed) - Number(a.failed) || b.count - a.count);
}

/** Sums up the turns and calls of a history. */
export function reportOf(entries: readonly Entry[], calls: readonly CallEntry[], files: readonly FileStart[]): Report {
  const all = [...entries, ...calls.filter(({ usage, unmetered }) => usage ?? unmetered)];
  const spending = noSpending();
  const reasons = new Set<string>();
  for (const { priced } of all) {
    if (priced.spending) addSpending(spending, priced.spending);
    if (priced.cost.dollars === null && priced.cost.reason !== UNMETERED) reasons.add(priced.cost.reason);
  }

  const chains = threadsOf(entries);
  const threads = chains.map(threadOf);
  const threadByTurn = new Map(threads.flatMap(({ thread, turns }) => turns.map((turn) => [turn, thread] as const)));
  const timeline = entries.map((entry): TurnReport => {
    const {
      turn,
      api,
      model,
      startedAt,
      durationMs,
      usage = null,
      unmetered,
      incomplete,
      replayed,
      priced,
      tools,
    } = entry;
    const [thread, cost] = [threadByTurn.get(turn)!, priced.cost.dollars];
    return { turn, thread, api, model, startedAt, durationMs, usage, unmetered, incomplete, replayed, cost, tools };
  });
  const models = Array.from(
    groupBy(all, ({ model = NO_MODEL }) => model),
    ([model, members]) => ({
      model,
      turns: members.filter((member) => "turn" in member).length,
      ...totalsOf(members),
    }),
  );
  const losses = lossesOf(entries);
  const failedCalls = calls.filter(({ failed }) => failed).length;

  return {
    turns: entries.length,
    unmeteredTurns: entries.filter(({ unmetered }) => unmetered).length,
    replayedTurns: entries.filter(({ replayed }) => replayed).length,
    failedCalls,
    otherCalls: calls.length - failedCalls,
    ...totalsOf(all),
    spending,
    savings: savingsOf(losses, chains),
    files: files.map(({ file, turn, call }, at) => {
      const own = entries.slice(turn, files[at + 1]?.turn);
      return { file, turns: own.length, ...totalsOf([...own, ...calls.slice(call, files[at + 1]?.call)]) };
    }),
    models: models.sort((a, b) => b.usage.inputTokens - a.usage.inputTokens),
    threads,
    timeline,
    ...losses,
    calls: callsOf(calls),
    notes: [...reasons],
  };
}
