// What the transcripts of several APIs have in common.
import { addUsage, type Usage } from "@reprise/usage-shape";
import { type JsonObject, objectOf } from "./json.ts";
import type { BillItem, Caching, Piece, Tier } from "./transcript.ts";

export const MINUTE_MS = 60_000;

/** An image takes about 1,500 tokens, however many bytes it has. Other files are guessed to take as many. */
const MEDIA_BYTES = 6000;

/** What a piece shows, and what it hides. */
export type Content = Pick<Piece, "text" | "hiddenBytes">;

export function media(type: unknown): Content {
  return { text: `[${typeof type === "string" ? type : "file"}]`, hiddenBytes: MEDIA_BYTES };
}

/** Text, with the size of an encrypted form that the model reads in its place. */
export function encrypted(text: string, base64: unknown): Content {
  return { text, hiddenBytes: typeof base64 === "string" ? Math.max(0, 0.75 * base64.length - text.length) : 0 };
}

/** A string as it is, and anything else as JSON. */
export function asText(value: unknown): string {
  if (typeof value === "string") return value;
  try {
    return value == null ? "" : JSON.stringify(value);
  } catch {
    // JSON parses deeper than it serializes.
    return "[nested too deep to show]";
  }
}

/** A value as a list: a lone value is one item, and an absent one is none. */
export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : value == null ? [] : [value];
}

export function arrayOf(value: unknown): readonly unknown[] | undefined {
  return Array.isArray(value) && value.length > 0 ? value : undefined;
}

export function countOf(value: unknown): number | undefined {
  return typeof value === "number" && value >= 0 && value < Infinity ? value : undefined;
}

/** A block of OpenAI's or Anthropic's that has a `type`, or a string that stands for a text block. */
export function contentOf(block: unknown): Content {
  const { type, text, refusal, source } = objectOf(block);
  const readable = text ?? refusal ?? (objectOf(source).type === "text" ? objectOf(source).data : undefined);
  if (typeof readable === "string") return { text: readable };
  const medium = typeof type === "string" && /image|screenshot|audio|video|file|document/.exec(type)?.[0];
  return medium ? media(medium) : { text: asText(block) };
}

/** Several blocks that make one piece, as in a tool result. */
export function joined(contents: readonly Content[]): Content {
  return {
    text: contents.map(({ text }) => text).join("\n"),
    hiddenBytes: contents.reduce((sum, { hiddenBytes = 0 }) => sum + hiddenBytes, 0),
  };
}

/** The lifetime that the cache marker on a block, a tool or a request asks for, if it has one. */
export function markedForMs(holder: unknown): number | undefined {
  const marker = objectOf(holder).cache_control;
  return marker ? (objectOf(marker).ttl === "1h" ? 60 : 5) * MINUTE_MS : undefined;
}

/** The piece for one of a request's tools. A tool may hold credentials, so only its size is told. */
export function toolPieces(tool: unknown): Piece[] {
  return [{ kind: "tools", text: "", hiddenBytes: asText(tool).length, markedForMs: markedForMs(tool) }];
}

/** Anthropic's rules, which also hold for its models behind a gateway that speaks another API. */
export function markerCaching(request: JsonObject): Caching {
  return { minTokens: 4096, lifetimeMs: 5 * MINUTE_MS, lookBack: 20, lastMarkedForMs: markedForMs(request) };
}

/** OpenAI's rules, which most other providers share: any prompt that is long enough is cached. */
export function automaticCaching(request: JsonObject, model: string): Caching {
  if (/claude/i.test(model)) return markerCaching(request);
  return { minTokens: 1024, lifetimeMs: (request.prompt_cache_retention === "24h" ? 24 * 60 : 5) * MINUTE_MS };
}

export function tierOf(name: unknown): Tier | undefined {
  return typeof name === "string" ? (/priority|fast|flex|batch/.exec(name.toLowerCase())?.[0] as Tier) : undefined;
}

/** What OpenRouter, Perplexity and xAI put into `usage`. */
export function statedCostOf(response: JsonObject): number | undefined {
  const usage = objectOf(response.usage);
  const ticks = countOf(usage.cost_in_usd_ticks);
  if (ticks !== undefined) return ticks / 1e10;
  const cost = countOf(usage.cost) ?? countOf(objectOf(usage.cost).total_cost);
  if (cost === undefined || usage.is_byok !== true) return cost;
  // With the user's own key, `cost` is only the router's fee, and the provider bills the rest.
  const upstream = countOf(objectOf(usage.cost_details).upstream_inference_cost);
  return upstream === undefined ? undefined : cost + upstream;
}

/** Completes `items` with what they leave of `usage`, as the answering model's. Undefined if they exceed it. */
export function withRest(items: readonly BillItem[], usage: Usage): BillItem[] | undefined {
  const listed = items.reduce<Usage>((sum, item) => addUsage(sum, item.usage), { inputTokens: 0, outputTokens: 0 });
  const left = (key: keyof Usage): number => (usage[key] ?? 0) - (listed[key] ?? 0);
  const rest = {
    inputTokens: left("inputTokens"),
    outputTokens: left("outputTokens"),
    cachedInputTokens: left("cachedInputTokens"),
    cacheWriteTokens: left("cacheWriteTokens"),
  };
  if (Object.values(rest).some((count) => count < 0)) return undefined;
  return rest.inputTokens + rest.outputTokens > 0 ? [...items, { usage: rest }] : [...items];
}
