import type { Entry } from "./entry.ts";

/**
 * Cuts the turns into threads, in the order of their first turns. Where several turns continue one, the thread goes on
 * with the one that leads furthest, so that a side call does not take the main agent's place.
 */
export function threadsOf(entries: readonly Entry[]): Entry[][] {
  const next = new Map<Entry, { entry: Entry; length: number }>();
  for (const entry of entries.toReversed()) {
    const length = 1 + (next.get(entry)?.length ?? 0);
    const { parent } = entry;
    if (parent && length > (next.get(parent)?.length ?? 0)) next.set(parent, { entry, length });
  }
  return entries
    .filter((entry) => !entry.parent || next.get(entry.parent)!.entry !== entry)
    .map((first) => {
      const thread: Entry[] = [];
      for (let entry: Entry | undefined = first; entry; entry = next.get(entry)?.entry) thread.push(entry);
      return thread;
    });
}
