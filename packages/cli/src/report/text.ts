import { breaksText, type Extent, fallsText } from "./losses.ts";
import type { ModelReport, Report } from "./report.ts";
import { cachedShare, count, dollars, label, plural, type Style, table } from "./style.ts";
import { turnsText } from "./turns.ts";

const SUMMARY: Extent = { paths: 5, breaks: 0, falls: 3 };
const USUAL: Extent = { paths: 20, breaks: 3, falls: 10 };
const ALL: Extent = { paths: Infinity, breaks: Infinity, falls: Infinity };

function totalsText(report: Report, style: Style): string[] {
  const { models, unmeteredTurns } = report;
  const row = ({ model, turns, usage, cost }: ModelReport): string[] => [
    label(model, 48),
    ...[turns, usage.inputTokens, usage.cachedInputTokens ?? 0, usage.cacheWriteTokens ?? 0].map(count),
    cachedShare(usage),
    count(usage.outputTokens),
    dollars(cost),
  ];
  const rows = [
    ["model", "turns", "input", "cache read", "cache write", "cached", "output", "est. cost"],
    ...models.map(row),
    ...(models.length > 1 ? [row({ ...report, model: "total" })] : []),
  ];
  const isPartlyPriced =
    report.cost !== null && models.some(({ cost, usage }) => cost === null && usage.inputTokens > 0);
  return [
    ...table("lrrrrrrr", rows, style),
    ...(isPartlyPriced ? ["The total cost leaves out the models that have no known price."] : []),
    ...(unmeteredTurns > 0 ? [`${plural(unmeteredTurns, "turn")} gave no usage, which the totals leave out.`] : []),
  ];
}

function join(sections: string[][]): string {
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** What `run` prints at the end. It quotes nothing from the conversation. */
export function summaryText(report: Report, style: Style): string {
  return join([
    [style.bold(`reprise: ${plural(report.turns, "turn")}`), ...totalsText(report, style)],
    [...breaksText(report.prefixBreaks, SUMMARY, style), ...fallsText(report.cacheFalls, SUMMARY, style)],
  ]);
}

/** What `report` prints. */
export function reportText(report: Report, all: boolean, style: Style): string {
  if (report.turns === 0) return "The trace holds no turns.";
  const extent = all ? ALL : USUAL;
  return join([
    totalsText(report, style),
    turnsText(report, all, style),
    breaksText(report.prefixBreaks, extent, style),
    fallsText(report.cacheFalls, extent, style),
  ]);
}
