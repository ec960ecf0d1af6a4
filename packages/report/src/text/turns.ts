import { addUsage, type Usage } from "@reprise/usage-shape";
import {
  cachedShare,
  clock,
  count,
  dollars,
  duration,
  nameCounts,
  plural,
  ranges,
  type Style,
  table,
  UNKNOWN,
} from "../format.ts";
import type { Report, TurnReport } from "../report.ts";

/** Up to this many turns get a row each. */
const MAX_UNFOLDED = 40;
/** More are folded into about this many rows, and as many again for turns with a remark. */
const FOLDED_ROWS = 20;

function remarksOf({ timeline, prefixBreaks, cacheFalls }: Report): string[][] {
  const remarks = timeline.map(({ unmetered, incomplete }) => [
    ...(incomplete ? ["cut stream"] : []),
    ...(unmetered ? ["unmetered turn"] : []),
  ]);
  for (const { turn } of cacheFalls) remarks[turn - 1]!.unshift("fall");
  for (const { turn } of prefixBreaks) remarks[turn - 1]!.unshift("break");
  return remarks;
}

/** Cuts the turns into runs of at most `size`. A turn that `standsAlone` is a run of its own. */
function runsOf(turns: TurnReport[], size: number, standsAlone: (turn: TurnReport) => boolean): TurnReport[][] {
  const runs: TurnReport[][] = [];
  for (const turn of turns) {
    const run = runs.at(-1);
    if (run && (turn.turn - 1) % size !== 0 && !standsAlone(turn) && !standsAlone(run[0]!)) run.push(turn);
    else runs.push([turn]);
  }
  return runs;
}

function remarkText(remarks: string[], isFolded: boolean): string {
  const times = (remark: string): number => remarks.filter((other) => other === remark).length;
  return Array.from(new Set(remarks), (remark) => (isFolded ? plural(times(remark), remark) : remark)).join(", ");
}

function threadText(run: TurnReport[]): string {
  const threads = [...new Set(run.map(({ thread }) => thread))];
  return threads.length > 2 ? `${count(threads.length)} of them` : ranges(threads.sort((a, b) => a - b));
}

/** The table of turns. A long one is folded, unless `all` is set. */
export function turnsText(report: Report, all: boolean, style: Style): string[] {
  const { timeline } = report;
  if (timeline.length === 0) return [];
  const remarks = remarksOf(report);
  const size = all || timeline.length <= MAX_UNFOLDED ? 1 : Math.ceil(timeline.length / FOLDED_ROWS);
  const areFew = remarks.filter((list) => list.length > 0).length <= FOLDED_ROWS / 2;
  const start = timeline.reduce((first, { startedAt }) => Math.min(first, startedAt), Infinity);

  const rows = runsOf(timeline, size, ({ turn }) => areFew && remarks[turn - 1]!.length > 0).map((run) => {
    const usage = run.reduce<Usage>((sum, turn) => addUsage(sum, turn.usage), { inputTokens: 0, outputTokens: 0 });
    const figures = [count(usage.inputTokens), cachedShare(usage), count(usage.outputTokens)];
    const remark = remarkText(
      run.flatMap(({ turn }) => remarks[turn - 1]!),
      run.length > 1,
    );
    return [
      ranges(run.map(({ turn }) => turn)),
      threadText(run),
      clock(run[0]!.startedAt - start),
      ...(run.some((turn) => turn.usage) ? figures : figures.map(() => UNKNOWN)),
      duration(run.reduce((sum, turn) => sum + turn.durationMs, 0)),
      dollars(run.some(({ cost }) => cost === null) ? null : run.reduce((sum, { cost }) => sum + cost!, 0)),
      nameCounts(
        run.flatMap(({ tools }) => tools),
        3,
      ),
      remark && style.yellow(remark),
    ];
  });
  const heading = ["turn", "thread", "time", "input", "cached", "output", "duration", "cost", "tools"];
  return [
    style.bold("Turns") + (size > 1 ? " (a range shows its sums; --all lists every turn)" : ""),
    ...table("rrrrrrrrll", [heading, ...rows], style),
  ];
}
