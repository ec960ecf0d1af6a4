import { plural, type Style } from "../format.ts";

/** How many of each thing the text lists. */
export interface Extent {
  savings: number;
  notes: number;
  /** Rows of models, of files, of threads and of calls. */
  rows: number;
  /** Threads whose context is shown, and parts of each. */
  contexts: number;
  parts: number;
  /** Paths that broke, and single losses under each path or cause. */
  paths: number;
  losses: number;
}

export const SUMMARY: Extent = { savings: 3, notes: 5, rows: 10, contexts: 0, parts: 0, paths: 5, losses: 0 };
export const USUAL: Extent = { savings: 3, notes: 10, rows: 12, contexts: 3, parts: 8, paths: 20, losses: 3 };
export const ALL = Object.fromEntries(Object.keys(USUAL).map((key) => [key, Infinity])) as unknown as Extent;

export function andMore(left: number, noun: string, indent: string, style: Style): string[] {
  return left > 0 ? [style.dim(`${indent}and ${plural(left, `more ${noun}`)}`)] : [];
}
