import type { Usage } from "@reprise/usage-shape";
import type { JsonObject } from "./json.ts";

export { asText, toolPieces } from "./transcript-common.ts";

/** What a piece of a conversation is. `tools` are definitions that stand among the messages. */
export type PieceKind = "system" | "user" | "assistant" | "reasoning" | "tool call" | "tool result" | "tools";

/** One block of a conversation, in no API's terms. */
export interface Piece {
  readonly kind: PieceKind;
  /** What a person can read of it. A tool call has its arguments here, and an image a placeholder such as `[image]`. */
  readonly text: string;
  /** How many bytes of text would fill as much of the context as the part that `text` leaves out. */
  readonly hiddenBytes?: number;
  /** The tool's name. A result has it only in the APIs that repeat it there. */
  readonly name?: string;
  /** What joins a tool call and its result. */
  readonly callId?: string;
  /** A tool result that came in an answer, because the provider ran the tool itself. */
  readonly byProvider?: boolean;
  /** Set if the block has a cache marker: for how many milliseconds that asks the provider to keep the prompt. */
  readonly markedForMs?: number;
}

/** A tool that the model may call. The provider's own tools have only a name. */
export interface ToolDefinition {
  readonly name: string;
  readonly description?: unknown;
  readonly parameters?: unknown;
}

/** One of the answers in a response. There are several only where the request asked for that. */
export interface Choice {
  /** What it adds to the conversation, in the API's own form. */
  readonly items: readonly unknown[];
  readonly promptTokenIds?: readonly unknown[];
  readonly tokenIds?: readonly unknown[];
  /** One log-probability for each token. */
  readonly logprobs?: readonly unknown[];
  /** The same in the API's own form, which also has the tokens and their likeliest alternatives. */
  readonly logprobDetails?: unknown;
}

/** Tokens that one model read and wrote. Each count beside `usage` is a part of it that has a price of its own. */
export interface BillItem {
  /** Absent for the model that answered. */
  readonly model?: string;
  readonly usage: Usage;
  readonly hourWriteTokens?: number;
  readonly inputAudioTokens?: number;
  readonly cachedAudioTokens?: number;
  readonly outputAudioTokens?: number;
  readonly outputImageTokens?: number;
}

/** A kind of service that has other prices than the standard one. */
export type Tier = "priority" | "fast" | "flex" | "batch";

/** All that an answer states about its cost. */
export interface Bill {
  /** Their usages add up to the turn's. */
  readonly items: readonly BillItem[];
  readonly tier?: Tier;
  /** What the prices of tokens are multiplied by, for the region that served the call. */
  readonly regionFactor?: number;
  readonly webSearches?: number;
  readonly fileSearches?: number;
}

/**
 * When the provider runs tools itself, the model reads the prompt several times in one turn, and the turn's usage is
 * the sum. Only the first of these passes meets the earlier turn's cache, and only the last leaves one for the next.
 */
export interface Passes {
  readonly first: Usage;
  readonly last: Usage;
}

/** When a provider keeps a request's prompt, and when it finds it again. */
export interface Caching {
  /** A shorter prompt may not be cached at all. */
  readonly minTokens: number;
  /** How long an unused prompt is sure to stay, unless a marker asks for longer. */
  readonly lifetimeMs: number;
  /** Set if only what precedes a marker is cached: over how many blocks a marker looks back for an earlier one. */
  readonly lookBack?: number;
  /** Set if the request has the provider put a marker on its last block. */
  readonly lastMarkedForMs?: number;
  /** Whether an answer states no cached tokens when there were none. Elsewhere that means that it does not tell. */
  readonly omitsZero?: boolean;
}

/** Reads a conversation, and what it cost, out of one API's requests and answers. Any JSON is safe to pass. */
export interface Transcript {
  /** The system prompt in the API's own form, where it is not one of the messages. */
  systemOf(request: JsonObject): unknown;
  systemPieces(system: unknown): Piece[];
  /** The tools in the API's own form. */
  toolsOf(request: JsonObject): unknown;
  /** What one of those tools, or an item with a `tools` piece, defines. */
  definitionsOf(tool: JsonObject): ToolDefinition[];
  /** The blocks of one item of the conversation. */
  piecesOf(item: unknown): Piece[];
  /** The name of a conversation that the provider holds, and adds each call to. */
  conversationIdOf?(request: JsonObject): string | undefined;
  /** Whether a provider that holds a conversation also holds the tools and the system prompt of its first request. */
  readonly holdsSetup?: boolean;
  choicesOf(response: JsonObject): Choice[];
  /** The cost in US dollars, where the answer states it. */
  statedCostOf(response: JsonObject): number | undefined;
  billOf(response: JsonObject, usage: Usage): Bill;
  /** Undefined where there were several passes and the answer states only their sum. */
  passesOf(response: JsonObject, usage: Usage): Passes | undefined;
  cachingOf(request: JsonObject, model: string): Caching;
}

/** Whether a piece came in an answer. */
export function isByModel({ kind, byProvider }: Piece): boolean {
  return kind === "assistant" || kind === "reasoning" || kind === "tool call" || byProvider === true;
}
