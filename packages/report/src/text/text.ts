import { cachedShare, costText, count, label, plural, type Style, styleOf, table } from "../format.ts";
import type { Report, Totals } from "../report.ts";
import {
  callPhrase,
  callsHeading,
  caveatsOf,
  costSentence,
  extentSentence,
  savingAmount,
  spendingSentences,
  turnsLabel,
} from "../sentences.ts";
import { ALL, andMore, type Extent, SUMMARY, USUAL } from "./extent.ts";
import { breaksText, fallsText } from "./losses.ts";
import { contextTexts, threadsText } from "./threads.ts";
import { turnsText } from "./turns.ts";

/** Options of {@link summaryText}. */
export interface SummaryOptions {
  /** Whether to use a terminal's colours. Default `false`. */
  color?: boolean;
}

/** Options of {@link reportText}. */
export interface TextOptions extends SummaryOptions {
  /** Whether to list every turn, thread and loss, however many there are. Default `false`. */
  all?: boolean;
}

type Row = [name: string, totals: Totals & { turns: number }];

function totalsText(noun: string, rows: Row[], report: Report, most: number, style: Style): string[] {
  if (rows.length === 0) return [];
  const cells = ([name, totals]: Row): string[] => {
    const { turns, usage } = totals;
    const counts = [turns, usage.inputTokens, usage.cachedInputTokens ?? 0, usage.cacheWriteTokens ?? 0];
    return [name, ...counts.map(count), cachedShare(usage), count(usage.outputTokens), costText(totals)];
  };
  return table(
    "lrrrrrrr",
    [
      [noun, "turns", "input", "cache read", "cache write", "cached", "output", "est. cost"],
      ...rows.slice(0, most).map(cells),
      ...(rows.length > most ? [[`and ${count(rows.length - most)} more`]] : []),
      ...(rows.length > 1 ? [cells(["total", report])] : []),
    ],
    style,
  );
}

function modelsText(report: Report, { rows }: Extent, style: Style): string[] {
  return totalsText(
    "model",
    report.models.map((model) => [label(model.model, 48), model]),
    report,
    rows,
    style,
  );
}

function filesText(report: Report, style: Style): string[] {
  if (report.files.length < 2) return [];
  return totalsText(
    "file",
    report.files.map((file) => [label(file.file, 200), file]),
    report,
    Infinity,
    style,
  );
}

function savingsText({ savings }: Report, extent: Extent, style: Style): string[] {
  if (savings.length === 0) return [];
  const shown = savings.slice(0, extent.savings);
  return [
    style.bold("What would save most"),
    ...shown.flatMap((saving) => [
      `  ${style.yellow(savingAmount(saving))} in ${turnsLabel(saving.turns)}`,
      `    ${saving.change}`,
    ]),
  ];
}

function callsText(report: Report, { rows }: Extent, style: Style): string[] {
  if (report.calls.length === 0) return [];
  return [
    style.bold(callsHeading(report)),
    ...report.calls.slice(0, rows).map((call) => `  ${callPhrase(call)}`),
    ...andMore(report.calls.length - rows, "kind", "  ", style),
  ];
}

function join(sections: string[][]): string {
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** The few lines that `reprise run` prints at the end. They quote nothing from the conversation. */
export function summaryText(report: Report, { color = false }: SummaryOptions = {}): string {
  const style = styleOf(color);
  const { turns, prefixBreaks, cacheFalls } = report;
  return join([
    [
      style.bold(`reprise: ${plural(turns, "turn")}`),
      ...modelsText(report, SUMMARY, style),
      ...caveatsOf(report, SUMMARY.notes),
    ],
    turns > 0 ? [...fallsText(cacheFalls, SUMMARY, style), ...breaksText(prefixBreaks, SUMMARY, style)] : [],
    callsText(report, SUMMARY, style),
  ]);
}

/**
 * What `reprise report` prints.
 *
 * @example
 * console.log(reportText(reporter.report(), { color: process.stdout.isTTY }));
 */
export function reportText(report: Report, { all = false, color = false }: TextOptions = {}): string {
  const style = styleOf(color);
  const extent = all ? ALL : USUAL;
  const hasTurns = report.turns > 0;
  const opening = hasTurns
    ? `${style.bold(costSentence(report))}, for ${extentSentence(report)}`
    : "The trace holds no turns.";
  return join([
    [opening, ...spendingSentences(report), ...caveatsOf(report, extent.notes)],
    savingsText(report, extent, style),
    filesText(report, style),
    modelsText(report, extent, style),
    threadsText(report, extent, style),
    turnsText(report, all, style),
    ...contextTexts(report, extent, style),
    hasTurns ? breaksText(report.prefixBreaks, extent, style) : [],
    fallsText(report.cacheFalls, extent, style),
    callsText(report, extent, style),
  ]);
}
