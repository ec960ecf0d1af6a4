import type { Change } from "./difference.ts";

/** How many characters stand before the change in an excerpt, and how many it has in all. */
const CONTEXT = 24;
const LENGTH = 72;

function excerpt(json: string, offset: number): string {
  const start = Math.max(0, offset - CONTEXT);
  // Joined anew, because a slice would keep all of `json` alive.
  const text = Array.from(json.slice(start, start + LENGTH).toWellFormed()).join("");
  return (start > 0 ? "…" : "") + text + (start + LENGTH < json.length ? "…" : "");
}

/** A short piece of each version around a change. */
export function excerptsOf({ before, after, offset }: Change): { before: string; after: string } {
  return { before: excerpt(before, offset), after: excerpt(after, offset) };
}
