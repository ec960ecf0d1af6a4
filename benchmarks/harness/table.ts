import type { Row } from "./row.ts";

/** Lays rows out as aligned text, under one heading for each runtime. */
export function formatTable(rows: Row[]): string {
  const groups = [...Map.groupBy(rows, (row) => row.runtime)];
  return groups
    .map(([runtime, group]) => align([[runtime, "", "ratio (quartiles)", "target"], ...group.map(toCells)]))
    .join("\n\n");
}

function toCells(row: Row): string[] {
  const values = Object.entries(row.values).map(([name, value]) => `${name} ${formatValue(value, row.unit)}`);
  return [row.case, row.metric, formatRatio(row), formatTarget(row), values.join(", ")];
}

function formatRatio({ ratio: { baseline, median, low, high }, target }: Row): string {
  const inverted = median > 0 && (target ? "timesLess" in target : median < 0.8);
  const [middle, from, to] = (inverted ? [1 / median, 1 / high, 1 / low] : [median, low, high]).map(round);
  return `${middle}× ${inverted ? "less than " : ""}${baseline}${low === high ? "" : ` (${from}–${to})`}`;
}

function formatTarget({ target }: Row): string {
  if (!target) return "";
  const bound = "atMost" in target ? `≤ ${round(target.atMost)}` : `≥ ${round(target.timesLess)}`;
  return `${bound}× ${target.met ? "met" : "MISSED"}`;
}

const SCALES: Record<string, Record<string, number>> = {
  ms: { ns: 1e-6, µs: 1e-3, ms: 1, s: 1e3 },
  bytes: { B: 1, KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30 },
};

function formatValue(value: number, unit: string): string {
  const scales = Object.entries(SCALES[unit] ?? { [unit]: 1 });
  const [name, size] = scales.findLast(([, size]) => Math.abs(value) >= size) ?? scales[0]!;
  return `${round(value / size)} ${name}`.trimEnd();
}

function round(value: number): number {
  return Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3));
}

function align(lines: string[][]): string {
  const width = (column: number): number => Math.max(...lines.map((cells) => cells[column]?.length ?? 0));
  return lines
    .map((cells) =>
      cells
        .map((cell, column) => cell.padEnd(width(column)))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
