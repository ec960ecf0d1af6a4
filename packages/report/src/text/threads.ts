import { cachedShare, costText, count, label, percent, plural, ranges, type Style, table } from "../format.ts";
import type { Report, ThreadReport } from "../report.ts";
import { partName, partRemark, roleOf } from "../sentences.ts";
import { andMore, type Extent } from "./extent.ts";

const BAR_WIDTH = 24;

/** The threads that cost most, or else that sent most, in their own order. */
export function largestThreads({ threads, cost }: Report, most: number): ThreadReport[] {
  return threads
    .toSorted((a, b) => (cost !== null && b.knownCost - a.knownCost) || b.usage.inputTokens - a.usage.inputTokens)
    .slice(0, most)
    .sort((a, b) => a.thread - b.thread);
}

/** The table of threads, if there is more than one. */
export function threadsText(report: Report, extent: Extent, style: Style): string[] {
  if (report.threads.length < 2) return [];
  const rows = largestThreads(report, extent.rows).map((thread) => [
    `${thread.thread}`,
    ranges(thread.turns),
    label(thread.model, 32),
    count(thread.usage.inputTokens),
    cachedShare(thread.usage),
    count(thread.usage.outputTokens),
    costText(thread),
    roleOf(thread),
  ]);
  return [
    style.bold("Threads"),
    ...table("rllrrrrl", [["thread", "turns", "model", "input", "cached", "output", "cost"], ...rows], style),
    ...andMore(report.threads.length - extent.rows, "smaller thread", "", style),
  ];
}

/** What fills the context of the largest threads: one section for each. */
export function contextTexts(report: Report, extent: Extent, style: Style): string[][] {
  const threads = largestThreads(report, extent.contexts).filter(({ context }) => context.length > 0);
  return threads.map(({ thread, largestTurn, context }) => {
    const total = context.reduce((sum, { tokens }) => sum + tokens, 0);
    const rows = context
      .slice(0, extent.parts)
      .map((part) => [
        partName(part),
        count(part.tokens),
        percent(part.tokens, total),
        ["█".repeat(total && Math.round((BAR_WIDTH * part.tokens) / total)), partRemark(part)]
          .filter(Boolean)
          .join(" "),
      ]);
    return [
      `${style.bold(`Context of thread ${thread}`)} at its largest: ${plural(total, "token")} in turn ${largestTurn}`,
      ...table("lrrl", [["part", "tokens", "share"], ...rows], style),
      ...andMore(context.length - extent.parts, "part", "", style),
    ];
  });
}
