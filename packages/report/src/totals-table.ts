import { cachedShare, costText, count, label } from "./format.ts";
import type { Report, Totals } from "./report.ts";

type Row = [name: string, totals: Totals & { turns: number }];

function cellsOf([name, totals]: Row): string[] {
  const { turns, usage } = totals;
  const counts = [turns, usage.inputTokens, usage.cachedInputTokens ?? 0, usage.cacheWriteTokens ?? 0];
  return [name, ...counts.map(count), cachedShare(usage), count(usage.outputTokens), costText(totals)];
}

function tableOf(noun: string, rows: Row[], report: Report, most: number): string[][] {
  if (rows.length === 0) return [];
  return [
    [noun, "turns", "input", "cache read", "cache write", "cached", "output", "est. cost"],
    ...rows.slice(0, most).map(cellsOf),
    ...(rows.length > most ? [[`and ${count(rows.length - most)} more`]] : []),
    ...(rows.length > 1 ? [cellsOf(["total", report])] : []),
  ];
}

/** The cells of the table of models, under their heading. */
export function modelRows(report: Report, most: number): string[][] {
  return tableOf(
    "model",
    report.models.map((model) => [label(model.model, 48), model]),
    report,
    most,
  );
}

/** The same for files, if there are several. */
export function fileRows(report: Report): string[][] {
  if (report.files.length < 2) return [];
  return tableOf(
    "file",
    report.files.map((file) => [label(file.file, 200), file]),
    report,
    Infinity,
  );
}
