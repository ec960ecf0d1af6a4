import { plural, type Style, styleOf, table } from "../format.ts";
import type { Report } from "../report.ts";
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
import { fileRows, modelRows } from "../totals-table.ts";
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

function totalsText(rows: string[][], style: Style): string[] {
  return table("lrrrrrrr", rows, style);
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
      ...totalsText(modelRows(report, SUMMARY.rows), style),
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
    totalsText(fileRows(report), style),
    totalsText(modelRows(report, extent.rows), style),
    threadsText(report, extent, style),
    turnsText(report, all, style),
    ...contextTexts(report, extent, style),
    hasTurns ? breaksText(report.prefixBreaks, extent, style) : [],
    fallsText(report.cacheFalls, extent, style),
    callsText(report, extent, style),
  ]);
}
