import { largestOf } from "./context.ts";
import { count, label, plural } from "./format.ts";
import { groupBy } from "./group-by.ts";
import type { Entry } from "./history/entry.ts";
import type { BreakReport, FallCause, Losses } from "./losses.ts";

/** A change to the agent, and what it would have saved. */
export interface Saving {
  /** What to do, in a sentence or two. It quotes nothing from the conversation. */
  change: string;
  /** The turns that it would have made cheaper. */
  turns: number[];
  /** The tokens that they would have read from the cache, or not have sent. */
  tokens: number;
  /** In US dollars. */
  cost: number | null;
}

export interface Loss {
  lostTokens: number | null;
  cost: number | null;
}

const CURES: Record<FallCause, string> = {
  "no marker": "Ask for caching: put a cache marker on the last message. This model caches nothing without one.",
  "marker stopped": "Move the cache marker to the last message in each request. What follows it is never cached.",
  "look-back":
    "Keep a second cache marker where the last request had one. A marker looks back over only so many blocks.",
  idle: "Ask the provider to keep the cache longer, or pause less. It expired between two turns.",
  unchanged:
    "Send a conversation's requests with one cache key and session, to one backend. They missed the cache unedited.",
};

/** A tool result is worth a remark once it has this many tokens and this share of a request. */
const LARGE_RESULT_TOKENS = 2000;
const LARGE_RESULT_SHARE = 0.2;

/** The sum of some losses. Its cost is known only if that of each is. */
export function totalLoss(losses: readonly Loss[]): Loss {
  const known = losses.filter(({ lostTokens }) => lostTokens !== null);
  if (known.length === 0) return { lostTokens: null, cost: null };
  return {
    lostTokens: known.reduce((sum, { lostTokens }) => sum + lostTokens!, 0),
    cost: known.some(({ cost }) => cost === null) ? null : known.reduce((sum, { cost }) => sum + cost!, 0),
  };
}

/** Sorts by cost where all costs are known, and otherwise by tokens. */
export function worstFirst<Item extends Loss>(losses: readonly Item[]): Item[] {
  const isPriced = losses.every(({ cost, lostTokens }) => cost !== null || lostTokens === null);
  return losses.toSorted(
    (a, b) => (isPriced && (b.cost ?? 0) - (a.cost ?? 0)) || (b.lostTokens ?? 0) - (a.lostTokens ?? 0),
  );
}

/** By path. An edit that moves along with the conversation has a new index each time, and is one group all the same. */
export function breakGroupsOf(breaks: readonly BreakReport[]): { path: string; members: BreakReport[] }[] {
  const byPath = groupBy(breaks, ({ path }) => path);
  const groups = groupBy(breaks, ({ path }) => (byPath.get(path)!.length > 1 ? path : path.replace(/\[\d+\]/, "[*]")));
  return Array.from(groups, ([pattern, members]) => ({
    path: members.length > 1 ? pattern : members[0]!.path,
    members,
  }));
}

type Draft = Loss & Pick<Saving, "change" | "turns">;

function draftOf(change: string, losses: readonly (Loss & { turn: number })[]): Draft {
  return { change, turns: losses.map(({ turn }) => turn).sort((a, b) => a - b), ...totalLoss(losses) };
}

/** The tokens of a turn's largest tool result. */
function resultTokensOf({ usage, shape: { largestResult, bytes } }: Entry): number {
  return usage && largestResult ? Math.round((usage.inputTokens * largestResult.bytes) / bytes) : 0;
}

/** What it cost to carry each result that is a large part of a thread's largest request. */
function largeResults(threads: readonly (readonly Entry[])[]): Draft[] {
  const carried = threads.flatMap((thread) => {
    const largest = largestOf(thread);
    const result = largest.shape.largestResult;
    const least = Math.max(LARGE_RESULT_TOKENS, LARGE_RESULT_SHARE * (largest.usage?.inputTokens ?? 0));
    if (!result || resultTokensOf(largest) < least) return [];
    return thread
      .filter(({ shape, usage, replayed }) => shape.largestResult === result && usage && !replayed)
      .map((entry) => ({
        result,
        turn: entry.turn,
        tokens: resultTokensOf(entry),
        usage: entry.usage!,
        prices: entry.priced.promptPrices,
      }));
  });
  return Array.from(
    groupBy(carried, ({ result }) => result),
    ([{ name, turn }, members]) => {
      const losses = members.map(({ turn, tokens, usage, prices }, at) => {
        // It is new in the first turn. Later misses of the cache are losses of their own, so they are not counted here.
        const price =
          at > 0 && usage.cachedInputTokens ? "cacheRead" : usage.cacheWriteTokens ? "cacheWrite" : "uncached";
        return { turn, lostTokens: tokens, cost: prices ? tokens * prices[price] : null };
      });
      const which = `${name ? `of ${label(name, 48)}` : "of a tool"}${turn === undefined ? "" : ` from turn ${turn}`}`;
      const size = `It has about ${count(members[0]!.tokens)} tokens, and was sent in ${plural(members.length, "turn")}.`;
      return draftOf(`Shorten the result ${which}. ${size}`, losses);
    },
  );
}

/** The changes that would have saved something, the one that saves most first. */
export function savingsOf({ prefixBreaks, cacheFalls }: Losses, threads: readonly (readonly Entry[])[]): Saving[] {
  const drafts = [
    ...breakGroupsOf(prefixBreaks).map(({ path, members }) =>
      draftOf(
        `Stop changing the request at ${label(path, 100)}. All that follows an edit is paid for in full again.`,
        members,
      ),
    ),
    ...Array.from(
      groupBy(cacheFalls, ({ cause }) => cause),
      ([cause, falls]) => draftOf(CURES[cause], falls),
    ),
    ...largeResults(threads),
  ];
  return worstFirst(drafts.filter(({ lostTokens, cost }) => lostTokens && cost !== 0)).map(
    ({ change, turns, lostTokens, cost }) => ({ change, turns, tokens: lostTokens!, cost }),
  );
}
