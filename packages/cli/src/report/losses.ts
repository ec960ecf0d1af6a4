import { printable } from "../printable.ts";
import { totalCost } from "./prices.ts";
import { type BreakReport, type FallReport, groupBy } from "./report.ts";
import { count, dollars, duration, label, plural, type Style } from "./style.ts";

/** How much is listed: paths, breaks under each path, and falls. */
export interface Extent {
  paths: number;
  breaks: number;
  falls: number;
}

interface Loss {
  lostTokens: number | null;
  cost: number | null;
}

function totalLoss(losses: readonly Loss[]): Loss {
  const known = losses.filter(({ lostTokens }) => lostTokens !== null);
  return {
    lostTokens: known.length === 0 ? null : known.reduce((sum, { lostTokens }) => sum + lostTokens!, 0),
    cost: totalCost(losses),
  };
}

function worstFirst(a: Loss & { resentBytes?: number }, b: Loss & { resentBytes?: number }): number {
  const by = (key: keyof typeof a): number => (b[key] ?? 0) - (a[key] ?? 0);
  return by("cost") || by("lostTokens") || by("resentBytes");
}

function lossText({ lostTokens, cost }: Loss): string {
  if (lostTokens === null) return "";
  return `, about ${plural(lostTokens, "token")} uncached${cost === null ? "" : ` (${dollars(cost)} extra)`}`;
}

function cachedText({ cachedBefore, writtenBefore, cachedAfter }: FallReport): string {
  const written = writtenBefore ? ` (+${count(writtenBefore)} written)` : "";
  return `cached ${count(cachedBefore)}${written} → ${count(cachedAfter)}`;
}

function andMore(left: number, noun: string, indent: string, style: Style): string[] {
  return left > 0 ? [style.dim(`${indent}and ${plural(left, `more ${noun}`)}`)] : [];
}

/** By path. An edit that moves along with the conversation has a new index each time, and is one group all the same. */
function groupsOf(breaks: readonly BreakReport[]): Map<string, BreakReport[]> {
  const byPath = groupBy(breaks, ({ path }) => path);
  return groupBy(breaks, ({ path }) =>
    byPath.get(path)!.length > 1 ? path : path.replace(/^(messages|input)\[\d+\]/, "$1[*]"),
  );
}

/** The prefix breaks by path, worst first. */
export function breaksText(breaks: readonly BreakReport[], extent: Extent, style: Style): string[] {
  if (breaks.length === 0) return ["No prefix break."];
  const groups = Array.from(groupsOf(breaks), ([pattern, members]) => ({
    path: members.length === 1 ? members[0]!.path : pattern,
    members: members.sort(worstFirst),
    resentBytes: members.reduce((sum, { resentBytes }) => sum + resentBytes, 0),
    ...totalLoss(members),
  })).sort(worstFirst);

  const excerpt = (json: string): string => (json === "" ? "(nothing)" : printable(json));
  const lines = groups.slice(0, extent.paths).flatMap(({ path, members, ...loss }) => {
    const times = members.length === 1 ? `turn ${members[0]!.turn}` : `${count(members.length)} times`;
    const shown = members.slice(0, extent.breaks);
    const details = shown.flatMap((found) => [
      `    turn ${found.turn} after ${found.continues}${found.path === path ? "" : `, ${label(found.path, 100)}`}: ${cachedText(found)}${members.length > 1 ? lossText(found) : ""}`,
      style.red(`      - ${excerpt(found.before)}`),
      style.green(`      + ${excerpt(found.after)}`),
    ]);
    return [
      `  ${style.yellow(label(path, 100))}: ${times}${lossText(loss) || `, ${plural(loss.resentBytes, "byte")} resent`}`,
      ...details,
      ...(shown.length > 0 ? andMore(members.length - shown.length, "break", "    ", style) : []),
    ];
  });
  return [
    style.bold(plural(breaks.length, "prefix break")),
    ...lines,
    ...andMore(groups.length - extent.paths, "path", "  ", style),
  ];
}

/** The falls in cached tokens that no break explains, worst first. */
export function fallsText(falls: readonly FallReport[], extent: Extent, style: Style): string[] {
  if (falls.length === 0) return [];
  const shown = falls.toSorted(worstFirst).slice(0, extent.falls);
  return [
    `${style.bold(`${plural(falls.length, "fall")} in cached tokens with no break`)}${falls.length > 1 ? lossText(totalLoss(falls)) : ""}`,
    ...shown.map((fall) => `  turn ${fall.turn}, idle ${duration(fall.idleMs)}: ${cachedText(fall)}${lossText(fall)}`),
    ...andMore(falls.length - shown.length, "fall", "  ", style),
  ];
}
