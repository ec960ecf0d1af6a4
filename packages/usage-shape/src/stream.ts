import { count, type Maybe } from "./usage.ts";

/**
 * Folds the usage of one stream event into that of the events before it, in the provider's own shape. Counts in a
 * stream are cumulative, so for each field, nested ones too, the last value wins. But neither `null` nor a zero takes
 * back a count, since providers write both for what they don't know.
 *
 * @example
 * let seen = mergeStreamUsage(undefined, messageStart.message.usage);
 * seen = mergeStreamUsage(seen, messageDelta.usage);
 * const usage = fromAnthropicUsage(seen);
 */
export function mergeStreamUsage<Shape extends object>(earlier: Maybe<Shape>, later: Maybe<Shape>): Shape | undefined {
  const merged = merge(earlier, later);
  // An event that accounts for the whole prompt may move its tokens from one of Anthropic's counts to another.
  if (isRecord(merged) && isRecord(earlier) && isRecord(later) && promptOf(later) >= promptOf(earlier)) {
    for (const key of PROMPT_PARTS) if (later[key] === 0) merged[key] = 0;
  }
  return (merged ?? undefined) as Shape | undefined;
}

const PROMPT_PARTS = ["input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"];

function promptOf(usage: Record<string, unknown>): number {
  return PROMPT_PARTS.reduce((total, key) => total + (count(usage[key]) ?? 0), 0);
}

function merge(earlier: unknown, later: unknown): unknown {
  if (later === 0) return count(earlier) ?? 0;
  if (!isRecord(earlier) || !isRecord(later)) return later ?? earlier ?? later;
  const fields = new Map(Object.entries(earlier));
  for (const [key, value] of Object.entries(later)) fields.set(key, merge(fields.get(key), value));
  return Object.fromEntries(fields);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
