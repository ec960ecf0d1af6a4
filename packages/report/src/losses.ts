import { APIS } from "@reprise/apis";
import type { Usage } from "@reprise/usage-shape";
import { label } from "./format.ts";
import type { Entry } from "./history/entry.ts";

/** A turn that paid again for a part of its prompt. `null` stands for what is not known. */
export interface LossReport {
  turn: number;
  /** The earlier turn, which had sent that part. */
  continues: number;
  /** From the end of that turn to the start of this one. */
  idleMs: number;
  /** What the provider read from its cache in that turn, and wrote to it. */
  cachedBefore: number | null;
  writtenBefore: number | null;
  /** What it read in this one. */
  cachedAfter: number | null;
  /** About how many tokens could have been read from the cache and were not. */
  lostTokens: number | null;
  /** What they cost beyond reading them, in US dollars. */
  cost: number | null;
}

/** A turn with an edit that breaks the prefix. */
export interface BreakReport extends LossReport {
  path: string;
  resentBytes: number;
  before: string;
  after: string;
}

/** Why a turn did not read from the cache what no edit had touched. */
export type FallCause = "no marker" | "marker stopped" | "look-back" | "idle" | "unchanged";

/** A loss that no edit explains. */
export interface FallReport extends LossReport {
  cause: FallCause;
}

export interface Losses {
  prefixBreaks: BreakReport[];
  cacheFalls: FallReport[];
}

/** Providers cache in blocks, so counts waver a little for no reason worth reporting. */
const FALL_BELOW = 0.9;
/** No provider caches less than this. */
const LEAST_CACHED = 1024;

function readIn({ cachedInputTokens = 0 }: Usage): number {
  return cachedInputTokens;
}

/** How many of a call's tokens the provider says that it had in its cache afterwards. */
function heldAfter(usage: Usage): number {
  return readIn(usage) + (usage.cacheWriteTokens ?? 0);
}

function lastMarkerOf({ shape }: Entry): number {
  return shape.markers.reduce((last, marker) => Math.max(last, marker), -Infinity);
}

/** Two turns in a row, in tokens. */
interface Counts {
  /** The size of the earlier prompt, and how much of that fits into the later one. */
  sent: number;
  sentAgain: number;
  /** How much of the earlier prompt the provider says that it had cached. */
  held: number;
  read: number;
}

function countsOf(entry: Entry, earlier: Entry): Counts | undefined {
  const now = entry.passes?.first ?? entry.usage;
  if (!now || !earlier.usage || !(entry.passes ?? earlier.passes)) return undefined;
  // Where the earlier usage is the sum of several passes, its prompt is sized by its share of the later one's bytes.
  const before = earlier.passes?.last;
  const sent = before?.inputTokens ?? Math.round((now.inputTokens * earlier.shape.bytes) / entry.shape.bytes);
  const held = Math.min(heldAfter(before ?? earlier.usage), sent);
  return { sent, sentAgain: Math.min(sent, now.inputTokens), held, read: readIn(now) };
}

/** Whether the provider cached only what these two requests marked. Some that speak the same API cache everything. */
function goesByMarkers(entry: Entry, earlier: Entry, { read, held }: Counts): boolean {
  if (entry.caching.lookBack === undefined || entry.isHeld || earlier.isHeld) return false;
  return (entry.shape.markers.length > 0 || read === 0) && (earlier.shape.markers.length > 0 || held === 0);
}

/** What is wrong with the markers, so that the end of the earlier prompt was never cached or is not asked for. */
function markerFaultOf(entry: Entry, earlier: Entry): FallCause | undefined {
  if (entry.shape.markers.length === 0 || earlier.shape.markers.length === 0) return "no marker";
  const [now, before] = [lastMarkerOf(entry), lastMarkerOf(earlier)];
  const isBehind = now < earlier.shape.blocks - 1 && now < entry.shape.blocks - 1;
  return now <= before && isBehind && !entry.repeats ? "marker stopped" : undefined;
}

function hasExpired(entry: Entry, earlier: Entry): boolean {
  // The cache's clock starts when the prompt is read, not when the answer ends.
  return entry.startedAt - earlier.startedAt > Math.max(earlier.caching.lifetimeMs, earlier.shape.markedForMs);
}

function looksBackTooFar(entry: Entry, earlier: Entry): boolean {
  const cachedUpTo = lastMarkerOf(earlier);
  return !entry.shape.markers.some((marker) => marker >= cachedUpTo && marker - cachedUpTo < entry.caching.lookBack!);
}

/** What a turn lost by its edit, if it has one, and what it lost for another cause. */
interface Verdict {
  byEdit: number | null;
  fall?: { cause: FallCause; tokens: number };
}

function judge(entry: Entry, earlier: Entry): Verdict {
  const counts = countsOf(entry, earlier);
  if (!counts) return { byEdit: null };
  const { sent, sentAgain, held, read } = counts;
  const { prefixBreak, caching } = entry;
  const editedShare = prefixBreak ? prefixBreak.resentBytes / prefixBreak.promptBytes : 0;
  const afterEdit = Math.min(sentAgain, Math.round(sent * editedShare));
  // A replayed turn has the counts of the recording, which knew nothing of a new edit.
  if (entry.replayed) return { byEdit: afterEdit };
  const isStated =
    caching.omitsZero || (entry.usage!.cachedInputTokens ?? earlier.usage!.cachedInputTokens) !== undefined;
  // Where the provider does not tell what it caches, only the part after the edit can be blamed on it.
  if (!isStated) return { byEdit: afterEdit };
  if (entry.upstream !== earlier.upstream || (held === 0 && sent < caching.minTokens)) return { byEdit: 0 };

  const hasMarkers = goesByMarkers(entry, earlier, counts);
  const fault = hasMarkers ? markerFaultOf(entry, earlier) : undefined;
  const isMarkedToItsEnd = lastMarkerOf(earlier) === earlier.shape.blocks - 1;
  const cached = !hasMarkers || isMarkedToItsEnd ? sentAgain : Math.min(held, sentAgain);
  const missed = fault === "no marker" ? 0 : Math.max(0, cached - read);

  if (fault) {
    // With an edit too, better markers would have saved only what precedes it. A token has at least one byte.
    const untouched =
      prefixBreak && fault !== "no marker"
        ? Math.min(sentAgain - afterEdit, prefixBreak.promptBytes - prefixBreak.resentBytes)
        : sentAgain;
    const byEdit = prefixBreak ? missed : 0;
    const tokens = untouched - read - byEdit;
    return { byEdit, fall: tokens >= LEAST_CACHED ? { cause: fault, tokens } : undefined };
  }

  const isExpired = hasExpired(entry, earlier);
  if (prefixBreak && !(isExpired && read === 0)) return { byEdit: missed };
  // Two requests that are in flight together cannot read each other's prompt.
  const isOverlapping = entry.repeats && entry.startedAt < earlier.startedAt + earlier.durationMs;
  if (read >= FALL_BELOW * cached || isOverlapping || earlier.replayed) return { byEdit: 0 };
  const cause = isExpired ? "idle" : hasMarkers && looksBackTooFar(entry, earlier) ? "look-back" : "unchanged";
  return { byEdit: 0, fall: { cause, tokens: missed } };
}

function extraCost({ priced: { promptPrices }, usage }: Entry, lostTokens: number): number | null {
  if (!promptPrices) return lostTokens === 0 ? 0 : null;
  const written = Math.min(lostTokens, usage?.cacheWriteTokens ?? 0);
  const paid = written * promptPrices.cacheWrite + (lostTokens - written) * promptPrices.uncached;
  return Math.max(0, paid - lostTokens * promptPrices.cacheRead);
}

function lossOf(entry: Entry, earlier: Entry, lostTokens: number | null): LossReport {
  return {
    turn: entry.turn,
    continues: earlier.turn,
    idleMs: Math.max(0, entry.startedAt - earlier.startedAt - earlier.durationMs),
    cachedBefore: earlier.usage?.cachedInputTokens ?? null,
    writtenBefore: earlier.usage?.cacheWriteTokens ?? null,
    cachedAfter: entry.usage?.cachedInputTokens ?? null,
    lostTokens,
    cost: lostTokens === null ? null : extraCost(entry, lostTokens),
  };
}

/**
 * Claude Code opens each request with a line that changes, and Anthropic leaves it out of the prompt. Another provider
 * of the same API may not. So where nothing else explains that next to nothing was read, that line is the edit.
 */
function strippedEditOf(entry: Entry, earlier: Entry): Omit<BreakReport, keyof LossReport> | undefined {
  const [now, before] = [entry.stripped, earlier.stripped];
  if (!now || !before || now.text === before.text || readIn(entry.usage!) >= LEAST_CACHED) return undefined;
  if (entry.upstream === new URL(APIS[entry.api].provider.defaultURL).origin) return undefined;
  const excerpt = ({ text }: { text: string }): string => label(JSON.stringify(text), 120);
  return { path: now.path, resentBytes: earlier.shape.bytes, before: excerpt(before), after: excerpt(now) };
}

/** Finds the turns that paid again for what an earlier turn had sent, and why they did. */
export function lossesOf(entries: readonly Entry[]): Losses {
  const losses: Losses = { prefixBreaks: [], cacheFalls: [] };
  for (const entry of entries) {
    const { prefixBreak, parent } = entry;
    // A later run that goes the same way repeats each request of the first. What it could read is its own last prompt.
    const earlier = entry.repeats && parent && hasExpired(entry, entry.earlier!) ? parent : entry.earlier;
    if (!earlier) continue;
    const { byEdit, fall } = judge(entry, earlier);
    if (prefixBreak) {
      const { path, resentBytes, before, after } = prefixBreak;
      losses.prefixBreaks.push({ ...lossOf(entry, earlier, byEdit), path, resentBytes, before, after });
    }
    if (!fall) continue;
    const loss = lossOf(entry, earlier, fall.tokens);
    const edit = fall.cause === "unchanged" && strippedEditOf(entry, earlier);
    if (edit) losses.prefixBreaks.push({ ...loss, ...edit });
    // A model whose cache reads cost as much as other input has no cache to miss.
    else if (loss.cost !== 0) losses.cacheFalls.push({ ...loss, cause: fall.cause });
  }
  return losses;
}
