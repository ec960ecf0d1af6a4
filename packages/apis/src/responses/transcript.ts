import { type JsonObject, objectOf, objectsOf, textOf } from "../json.ts";
import {
  arrayOf,
  asText,
  automaticCaching,
  contentOf,
  encrypted,
  joined,
  listOf,
  markedForMs,
  media,
  statedCostOf,
  tierOf,
} from "../transcript-common.ts";
import type { Piece, ToolDefinition, Transcript } from "../transcript.ts";

function definitionsOf(tool: JsonObject): ToolDefinition[] {
  // A namespace holds tools, and so do the items that add some in the middle of a conversation.
  if (Array.isArray(tool.tools)) return objectsOf(tool.tools).flatMap(definitionsOf);
  const { name, server_label, type, description, parameters, input_schema } = tool;
  return [{ name: textOf(name ?? server_label ?? type), description, parameters: parameters ?? input_schema }];
}

/** A call, and its result where the provider ran the tool and put both into one item. */
function callPieces(item: JsonObject, type: string): Piece[] {
  const { arguments: json, input, action, actions, operation, code, queries } = item;
  const call = { name: textOf(item.name) || type.replace(/_call$/, ""), callId: textOf(item.call_id ?? item.id) };
  const text = asText(json ?? input ?? action ?? actions ?? operation ?? code ?? queries);
  const output = item.output ?? item.outputs ?? item.results;
  const result = item.result ? media("image") : output != null && joined(listOf(output).map(contentOf));
  return [
    { kind: "tool call", ...call, text },
    ...(result ? [{ kind: "tool result", ...call, ...result, byProvider: true } as const] : []),
  ];
}

function piecesOf(value: unknown): Piece[] {
  if (typeof value === "string") return [{ kind: "user", text: value }];
  const item = objectOf(value);
  const type = textOf(item.type);
  if (Array.isArray(item.tools)) {
    // Definitions may hold credentials, so only their names and size are told.
    const names = definitionsOf(item).map(({ name }) => name);
    return [{ kind: "tools", text: names.join(", "), hiddenBytes: asText(item.tools).length }];
  }
  if (type.endsWith("_output")) {
    return [{ kind: "tool result", callId: textOf(item.call_id), ...joined(listOf(item.output).map(contentOf)) }];
  }
  if (type.endsWith("_call") || type === "mcp_approval_request") return callPieces(item, type);
  if (type === "reasoning" || type === "compaction") {
    const { text } = joined(listOf(arrayOf(item.content) ?? item.summary).map(contentOf));
    return [{ kind: "reasoning", ...encrypted(text, item.encrypted_content) }];
  }
  const { role, content } = item;
  if (!role) return [{ kind: "user", text: `[${type || "item_reference"}]` }];
  const kind = role === "assistant" ? role : role === "user" ? role : "system";
  return listOf(content).map((block) => ({ kind, ...contentOf(block), markedForMs: markedForMs(block) }));
}

export const transcript: Transcript = {
  systemOf: (request) => request.instructions,
  systemPieces: (system) => listOf(system).map((block) => ({ kind: "system", ...contentOf(block) })),
  toolsOf: (request) => request.tools,
  definitionsOf,
  piecesOf,
  conversationIdOf: ({ conversation }) => textOf(objectOf(conversation).id ?? conversation) || undefined,

  choicesOf(response) {
    const items = objectsOf(response.output);
    const details = items.flatMap(({ content }) => objectsOf(content)).flatMap(({ logprobs }) => objectsOf(logprobs));
    return [{ items, logprobs: arrayOf(details.map(({ logprob }) => logprob)), logprobDetails: arrayOf(details) }];
  },

  statedCostOf,

  billOf(response, usage) {
    const output = objectsOf(response.output);
    // Opening a page, or finding something in it, is free.
    const isSearch = ({ type, action }: JsonObject): boolean =>
      type === "web_search_call" && (objectOf(action).type ?? "search") === "search";
    return {
      items: [{ usage }],
      tier: tierOf(response.service_tier),
      webSearches: output.filter(isSearch).length,
      fileSearches: output.filter(({ type }) => type === "file_search_call").length,
    };
  },

  passesOf(response, usage) {
    // Only the calls that the agent has to run have a `call_id`.
    const ranTools = objectsOf(response.output).some((item) => textOf(item.type).endsWith("_call") && !item.call_id);
    return ranTools ? undefined : { first: usage, last: usage };
  },

  cachingOf: automaticCaching,
};
