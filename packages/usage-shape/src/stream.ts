import type { Maybe } from "./usage.ts";

/**
 * Folds the usage of one stream event into that of the events before it, in the provider's own shape. Counts in a
 * stream are cumulative, so for each field, nested ones too, the last value that is not `null` wins.
 *
 * @example
 * let seen = mergeStreamUsage(undefined, messageStart.message.usage);
 * seen = mergeStreamUsage(seen, messageDelta.usage);
 * const usage = fromAnthropicUsage(seen);
 */
export function mergeStreamUsage<Shape extends object>(earlier: Maybe<Shape>, later: Maybe<Shape>): Shape | undefined {
  return (merge(earlier, later) ?? undefined) as Shape | undefined;
}

function merge(earlier: unknown, later: unknown): unknown {
  if (!isRecord(earlier) || !isRecord(later)) return later ?? earlier ?? later;
  const fields = new Map(Object.entries(earlier));
  for (const [key, value] of Object.entries(later)) fields.set(key, merge(fields.get(key), value));
  return Object.fromEntries(fields);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
