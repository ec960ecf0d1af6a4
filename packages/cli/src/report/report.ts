import { addUsage, type Usage } from "@reprise/usage-shape";
import type { Entry } from "./ledger.ts";
import { costOf, totalCost } from "./prices.ts";

/** One turn. Here and below, a cost is an estimate in US dollars, and `null` stands for what is not known. */
export interface TurnReport {
  /** Counted from 1. */
  turn: number;
  api: Entry["api"];
  model: string;
  /** In milliseconds since 1970. */
  startedAt: number;
  durationMs: number;
  usage: Usage | null;
  incomplete: boolean;
  cost: number | null;
}

/** The totals of one model. */
export interface ModelReport {
  model: string;
  turns: number;
  usage: Usage;
  cost: number | null;
}

/** A turn that got less from the provider's cache than the turn that it continues had left there. */
export interface FallReport {
  turn: number;
  continues: number;
  /** From the end of that turn to the start of this one. */
  idleMs: number;
  /** What the provider read from its cache in that turn, and wrote to it. */
  cachedBefore: number | null;
  writtenBefore: number | null;
  /** What it read in this one. */
  cachedAfter: number | null;
  /** About how many tokens were paid for in full again, and what that cost beyond reading them from the cache. */
  lostTokens: number | null;
  cost: number | null;
}

/** A turn with an edit that breaks the prefix. */
export interface BreakReport extends FallReport {
  path: string;
  resentBytes: number;
  before: string;
  after: string;
}

/** What `reprise report --json` prints. */
export interface Report {
  turns: number;
  /** How many turns stated no usage. */
  unmeteredTurns: number;
  usage: Usage;
  /** Of the models with a known price. */
  cost: number | null;
  models: ModelReport[];
  timeline: TurnReport[];
  prefixBreaks: BreakReport[];
  /** Falls with no break to explain them. */
  cacheFalls: FallReport[];
  notes: string[];
}

/** Providers cache in blocks, so counts waver a little for no reason worth reporting. */
const FALL_BELOW = 0.9;

export function totalUsage(turns: readonly { usage: Usage | null }[]): Usage {
  return turns.reduce<Usage>((sum, { usage }) => (usage ? addUsage(sum, usage) : sum), {
    inputTokens: 0,
    outputTokens: 0,
  });
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** How many of a turn's tokens are known to have been in the cache after it. */
function heldAfter({ usage }: Entry): number {
  return (usage?.cachedInputTokens ?? 0) + (usage?.cacheWriteTokens ?? 0);
}

function lostTokensOf({ usage, prefixBreak }: Entry, earlier: Entry): number | null {
  if (!usage || !earlier.usage) return null;
  const cached = usage.cachedInputTokens ?? 0;
  const missed = Math.max(0, Math.min(earlier.usage.inputTokens, usage.inputTokens) - cached);
  // Where the provider shows no caching at all, only the part after the edit can be blamed on it.
  if (!prefixBreak || cached > 0 || heldAfter(earlier) > 0) return missed;
  return Math.min(missed, Math.round((earlier.usage.inputTokens * prefixBreak.resentBytes) / prefixBreak.promptBytes));
}

function fallOf(entry: Entry, earlier: Entry): FallReport {
  const lostTokens = lostTokensOf(entry, earlier);
  const [paid, avoidable] = [costOf(entry), costOf(entry, lostTokens ?? 0)];
  return {
    turn: entry.turn,
    continues: earlier.turn,
    idleMs: Math.max(0, entry.startedAt - earlier.startedAt - earlier.durationMs),
    cachedBefore: earlier.usage?.cachedInputTokens ?? null,
    writtenBefore: earlier.usage?.cacheWriteTokens ?? null,
    cachedAfter: entry.usage?.cachedInputTokens ?? null,
    lostTokens,
    cost: lostTokens === null || paid === null || avoidable === null ? null : Math.max(0, paid - avoidable),
  };
}

/** Sums up and prices a ledger's entries. */
export function reportOf(entries: readonly Entry[], notes: string[]): Report {
  const prefixBreaks: BreakReport[] = [];
  const cacheFalls: FallReport[] = [];
  for (const entry of entries) {
    const { earlier, prefixBreak, usage } = entry;
    if (earlier && prefixBreak) {
      const { path, resentBytes, before, after } = prefixBreak;
      prefixBreaks.push({ ...fallOf(entry, earlier), path, resentBytes, before, after });
    } else if (
      earlier &&
      usage &&
      (usage.cachedInputTokens ?? 0) < FALL_BELOW * Math.min(heldAfter(earlier), usage.inputTokens)
    ) {
      cacheFalls.push(fallOf(entry, earlier));
    }
  }

  const timeline = entries.map((entry): TurnReport => {
    const { turn, api, model, startedAt, durationMs, usage = null, incomplete } = entry;
    return { turn, api, model, startedAt, durationMs, usage, incomplete, cost: costOf(entry) };
  });
  const models = Array.from(
    groupBy(timeline, ({ model }) => model),
    ([model, turns]) => ({
      model,
      turns: turns.length,
      usage: totalUsage(turns),
      cost: totalCost(turns),
    }),
  );
  return {
    turns: timeline.length,
    unmeteredTurns: timeline.filter(({ usage }) => !usage).length,
    usage: totalUsage(timeline),
    cost: totalCost(timeline),
    models: models.sort((a, b) => b.usage.inputTokens - a.usage.inputTokens),
    timeline,
    prefixBreaks,
    cacheFalls,
    notes,
  };
}
