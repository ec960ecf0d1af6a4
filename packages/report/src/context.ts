import type { Entry } from "./history/entry.ts";
import type { ContextKind } from "./history/prompt-shape.ts";

/** One part of a request. Providers count only the whole, which is shared out among the parts by their bytes. */
export interface ContextPart {
  kind: ContextKind;
  /** For tool results, the tool's name. */
  name?: string;
  tokens: number;
  /** On the part that has the request's largest single tool result: its size, and the turn that called the tool. */
  largest?: { tokens: number; turn: number | null };
}

/** For a turn that stated no usage. */
const BYTES_PER_TOKEN = 4;

function inputOf({ usage, shape }: Entry): number {
  return usage?.inputTokens ?? Math.round(shape.bytes / BYTES_PER_TOKEN);
}

/** The turn with the largest request. One that stated its size is preferred. */
export function largestOf(thread: readonly Entry[]): Entry {
  // A turn's input may be the sum of several passes over a smaller request.
  const size = (entry: Entry): number => (entry.passes ? entry.passes.first.inputTokens : entry.usage ? 0 : -1);
  return thread.reduce((best, entry) =>
    (size(entry) - size(best) || entry.shape.bytes - best.shape.bytes) > 0 ? entry : best,
  );
}

/** What a turn's request is made of, largest part first. The tokens add up to the turn's input. */
export function contextOf(entry: Entry): ContextPart[] {
  const { parts, bytes, largestResult } = entry.shape;
  const perByte = inputOf(entry) / bytes;
  let bytesSoFar = 0;
  const context = Array.from(parts, ([key, size]): ContextPart => {
    // Rounding the running sum keeps the total exact.
    const tokens = Math.round((bytesSoFar + size) * perByte) - Math.round(bytesSoFar * perByte);
    bytesSoFar += size;
    const colon = key.indexOf(":");
    if (colon < 0) return { kind: key as ContextKind, tokens };
    const name = key.slice(colon + 1);
    const part: ContextPart = { kind: "tool result", ...(name && { name }), tokens };
    if (largestResult?.name === name) {
      part.largest = {
        tokens: Math.min(tokens, Math.round(largestResult.bytes * perByte)),
        turn: largestResult.turn ?? null,
      };
    }
    return part;
  });
  return context.sort((a, b) => b.tokens - a.tokens);
}
