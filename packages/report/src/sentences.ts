// What the text and the HTML page say in the same words.
import type { ContextPart } from "./context.ts";
import { cachedShare, count, dollars, duration, label, plural, ranges } from "./format.ts";
import type { FallCause, FallReport, LossReport } from "./losses.ts";
import type { Spending } from "./prices/rates.ts";
import type { CallReport, Report, ThreadReport } from "./report.ts";
import type { Loss, Saving } from "./savings.ts";

const SPENT_ON: Record<keyof Spending, string> = {
  uncached: "uncached input",
  cacheRead: "cache reads",
  cacheWrite: "cache writes",
  output: "output",
  fees: "fees",
  stated: "what answers stated",
};

const CAUSES: Record<FallCause, string> = {
  "no marker": "no cache marker",
  "marker stopped": "the cache marker stopped moving",
  "look-back": "the cache marker cannot look back that far",
  idle: "the cache expired",
  unchanged: "the request did not change",
};

export function costSentence({ cost, knownCost }: Report): string {
  return cost === null
    ? `Cost unknown${knownCost > 0 ? `, at least ${dollars(knownCost)}` : ""}`
    : `Cost ${dollars(cost)}`;
}

export function extentSentence({ turns, threads, usage }: Report): string {
  const cached = usage.inputTokens > 0 ? ` ${cachedShare(usage)} of the input came from the cache.` : "";
  return `${plural(turns, "turn")} in ${plural(threads.length, "thread")}.${cached}`;
}

/** Where the money went, if any did. */
export function spendingSentences({ spending }: Report): string[] {
  const parts = (Object.entries(spending) as [keyof Spending, number][])
    .filter(([, cost]) => cost > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([kind, cost]) => `${SPENT_ON[kind]} ${dollars(cost)}`);
  return parts.length > 0 ? [`Spent on ${parts.join(", ")}.`] : [];
}

/** What the totals lack, or count in a special way. */
export function caveatsOf({ unmeteredTurns, replayedTurns, notes }: Report, mostNotes: number): string[] {
  return [
    ...(replayedTurns > 0
      ? [`${plural(replayedTurns, "turn")} ${replayedTurns > 1 ? "were" : "was"} replayed, and cost nothing.`]
      : []),
    ...(unmeteredTurns > 0
      ? [`${plural(unmeteredTurns, "turn")} gave no usage, or only a part. The totals lack the rest.`]
      : []),
    ...notes.slice(0, mostNotes).map((note) => label(note, 1000)),
    ...(notes.length > mostNotes ? [`And ${plural(notes.length - mostNotes, "more note")}.`] : []),
  ];
}

export function savingAmount({ cost, tokens }: Saving): string {
  return cost === null ? plural(tokens, "token") : dollars(cost);
}

export function turnsLabel(turns: readonly number[]): string {
  return `${turns.length === 1 ? "turn" : "turns"} ${ranges(turns)}`;
}

/** What a thread is to the others, or nothing. */
export function roleOf({ startedBy, forkOf }: ThreadReport): string {
  if (startedBy) return `sub-agent, started by ${label(startedBy.tool, 32)} in turn ${startedBy.turn}`;
  return forkOf === null ? "" : `fork after turn ${forkOf}`;
}

export function partName({ kind, name }: ContextPart): string {
  return name === undefined ? kind : `${kind}: ${label(name, 32)}`;
}

export function partRemark({ largest }: ContextPart): string {
  if (!largest) return "";
  return `largest result: ${count(largest.tokens)}${largest.turn === null ? "" : `, from turn ${largest.turn}`}`;
}

/** Starts with a comma, and is empty where the loss is not known. */
export function lossPhrase({ lostTokens, cost }: Loss): string {
  if (lostTokens === null) return "";
  if (lostTokens === 0) return ", no tokens lost";
  return `, about ${plural(lostTokens, "token")} uncached${cost === null ? "" : ` (${dollars(cost)} extra)`}`;
}

export function cachedPhrase({ cachedBefore, writtenBefore, cachedAfter }: LossReport): string {
  const written = writtenBefore ? ` (+${count(writtenBefore)} written)` : "";
  return `cached ${count(cachedBefore)}${written} → ${count(cachedAfter)}`;
}

export function causePhrase(cause: FallCause): string {
  return CAUSES[cause];
}

export function idlePhrase({ cause, idleMs }: FallReport): string {
  return cause === "idle" || cause === "unchanged" ? `, idle ${duration(idleMs)}` : "";
}

export function callsHeading({ failedCalls, otherCalls }: Report): string {
  const parts = [
    failedCalls > 0 && plural(failedCalls, "failed call"),
    otherCalls > 0 && plural(otherCalls, "other call"),
  ];
  return parts.filter(Boolean).join(", ");
}

export function callPhrase({ path, status, failed, count: times, usage, cost }: CallReport): string {
  const tokens = usage.inputTokens + usage.outputTokens;
  const outcome =
    status === null ? "no answer" : failed && status < 400 ? `an error inside a ${status}` : `status ${status}`;
  const paid = tokens > 0 ? `, ${plural(tokens, "token")}${cost === null ? "" : ` (${dollars(cost)})`}` : "";
  return `${count(times)} × ${label(path, 80)}: ${failed ? "failed with " : ""}${outcome}${paid || (failed ? "" : ", no usage stated")}`;
}
