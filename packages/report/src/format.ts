import type { Usage } from "@reprise/usage-shape";
import picocolors from "picocolors";
import { groupBy } from "./group-by.ts";
import { printable } from "./printable.ts";

export type Style = ReturnType<typeof picocolors.createColors>;

/** What stands for a figure that is not known. */
export const UNKNOWN = "-";

export function styleOf(color: boolean): Style {
  return picocolors.createColors(color);
}

/** A name from a request, safe to show and of bounded length. */
export function label(text: string, maxLength: number): string {
  return printable(text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text);
}

export function count(value: number | null | undefined): string {
  // `toLocaleString` would take longer to load its data than a small report takes in all.
  return value == null ? UNKNOWN : String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
}

export function dollars(cost: number | null): string {
  return cost === null ? UNKNOWN : `$${cost.toFixed(cost < 0.1 ? 4 : 2).replace(/\B(?=(\d{3})+\.)/g, ",")}`;
}

/** A total's cost, or what it is at least where a part of it is not known. */
export function costText({ cost, knownCost }: { cost: number | null; knownCost: number }): string {
  return cost === null && knownCost > 0 ? `>${dollars(knownCost)}` : dollars(cost);
}

export function percent(part: number, whole: number): string {
  // Rounded down, so that 100% means all.
  return whole > 0 ? `${Math.floor((100 * part) / whole)}%` : UNKNOWN;
}

export function cachedShare({ inputTokens, cachedInputTokens = 0 }: Usage): string {
  return percent(cachedInputTokens, inputTokens);
}

/** Numbers in rising order, such as `1-3, 7-9`. Of many such ranges, the middle ones are left out. */
export function ranges(numbers: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    if (runs.at(-1)?.[1] === number - 1) runs.at(-1)![1] = number;
    else runs.push([number, number]);
  }
  const texts = runs.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`));
  return (texts.length > 4 ? [texts[0], texts[1], "…", texts.at(-1)] : texts).join(", ");
}

/** Names, most frequent first, such as `Read ×3, Bash`. */
export function nameCounts(names: readonly string[], most: number): string {
  const groups = Array.from(groupBy(names, (name) => name)).sort(([, a], [, b]) => b.length - a.length);
  const texts = groups
    .slice(0, most)
    .map(([name, { length }]) => label(name, 32) + (length > 1 ? ` ×${count(length)}` : ""));
  return (groups.length > most ? [...texts, "…"] : texts).join(", ");
}

/** Such as `1:02:03` or `2:03`. */
export function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (value: number): string => String(Math.floor(value) % 60).padStart(2, "0");
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}

/** Such as `4.2s`, `7m 3s` or `2h 5m`. */
export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${(ms / 1000).toFixed(1)}s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

/** Lines of aligned columns, under a dim heading. `alignments` has an `l` or an `r` for each column. */
export function table(alignments: string, rows: string[][], style: Style): string[] {
  const widths = Array.from(alignments, (_, column) =>
    rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    alignments[column] === "l" ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!);
  return rows.map((row, index) => {
    const line = row.map(pad).join("  ").trimEnd();
    return index === 0 ? style.dim(line) : line;
  });
}
