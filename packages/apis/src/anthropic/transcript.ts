import { fromAnthropicUsage, type Usage } from "@reprise/usage-shape";
import { type JsonObject, objectOf, objectsOf, textOf } from "../json.ts";
import {
  asText,
  contentOf,
  countOf,
  encrypted,
  joined,
  listOf,
  markedForMs,
  markerCaching,
  statedCostOf,
  withRest,
} from "../transcript-common.ts";
import type { BillItem, Piece, PieceKind, Transcript } from "../transcript.ts";

/** What inference costs more when it has to stay in the United States. */
const US_FACTOR = 1.1;

function pieceOf(value: unknown, kind: PieceKind): Piece {
  const block = objectOf(value);
  const type = textOf(block.type);
  if (type.endsWith("tool_use")) {
    return { kind: "tool call", name: textOf(block.name), callId: textOf(block.id), text: asText(block.input) };
  }
  if (type.endsWith("tool_result")) {
    const content = joined(listOf(block.content).map(contentOf));
    return { kind: "tool result", callId: textOf(block.tool_use_id), byProvider: kind === "assistant", ...content };
  }
  if (type.endsWith("thinking")) {
    return { kind: "reasoning", ...encrypted(textOf(block.thinking), block.signature ?? block.data) };
  }
  if (type === "compaction") return { kind, text: textOf(block.content) };
  // A block that adds a tool may hold that tool's credentials, so only its size is told.
  if (type.startsWith("tool_")) return { kind: "tools", text: `[${type}]`, hiddenBytes: asText(block).length };
  return { kind, ...contentOf(value) };
}

function blocksOf(content: unknown, kind: PieceKind): Piece[] {
  return listOf(content).map((block) => ({ ...pieceOf(block, kind), markedForMs: markedForMs(block) }));
}

function itemOf(stated: JsonObject, usage: Usage): BillItem {
  const hourWriteTokens = countOf(objectOf(stated.cache_creation).ephemeral_1h_input_tokens);
  return { model: textOf(stated.model) || undefined, usage, hourWriteTokens };
}

function usageOf(iteration: JsonObject): Usage {
  return fromAnthropicUsage(iteration) ?? { inputTokens: 0, outputTokens: 0 };
}

export const transcript: Transcript = {
  systemOf: (request) => request.system,
  systemPieces: (system) => blocksOf(system, "system"),
  toolsOf: (request) => request.tools,
  holdsSetup: true,
  definitionsOf: ({ name, description, input_schema }) =>
    typeof name === "string" ? [{ name, description, parameters: input_schema }] : [],

  piecesOf(item) {
    const { role, content } = objectOf(item);
    return blocksOf(content, role === "assistant" || role === "system" ? role : "user");
  },

  // The API refuses a message with no content.
  choicesOf: ({ content }) => (listOf(content).length > 0 ? [{ items: [{ role: "assistant", content }] }] : []),
  statedCostOf,

  billOf(response, usage) {
    const stated = objectOf(response.usage);
    // An attempt that was declined before it wrote anything is listed, but not billed.
    const iterations = objectsOf(stated.iterations)
      .map((iteration) => itemOf(iteration, usageOf(iteration)))
      .filter((item) => item.usage.outputTokens > 0);
    return {
      items: (iterations.length > 0 && withRest(iterations, usage)) || [itemOf(stated, usage)],
      tier: stated.speed === "fast" ? "fast" : stated.service_tier === "batch" ? "batch" : undefined,
      regionFactor: stated.inference_geo === "us" ? US_FACTOR : undefined,
      webSearches: countOf(objectOf(stated.server_tool_use).web_search_requests),
    };
  },

  passesOf(response, usage) {
    const stated = objectOf(response.usage);
    const own = objectsOf(stated.iterations).filter(({ type }) => type !== "advisor_message");
    if (own.length > 0) return { first: usageOf(own[0]!), last: usageOf(own.at(-1)!) };
    const ranTools =
      Object.values(objectOf(stated.server_tool_use)).some(Boolean) ||
      objectsOf(response.content).some(({ type }) => textOf(type).endsWith("_tool_result"));
    return ranTools ? undefined : { first: usage, last: usage };
  },

  cachingOf: markerCaching,
};
