import { type JsonObject, objectOf, objectsOf, textOf } from "../json.ts";
import {
  arrayOf,
  asText,
  automaticCaching,
  contentOf,
  countOf,
  joined,
  listOf,
  markedForMs,
  statedCostOf,
  tierOf,
} from "../transcript-common.ts";
import type { Piece, PieceKind, Transcript } from "../transcript.ts";

function callOf(call: JsonObject): Piece {
  const { name, arguments: json, input } = objectOf(call.function ?? call.custom);
  return { kind: "tool call", name: textOf(name), callId: textOf(call.id), text: asText(json ?? input) };
}

function blockOf(block: unknown, kind: PieceKind): Piece {
  // Mistral puts reasoning among the content.
  const { thinking } = objectOf(block);
  if (thinking) return { kind: "reasoning", ...joined(listOf(thinking).map(contentOf)) };
  return { kind, ...contentOf(block), markedForMs: markedForMs(block) };
}

function piecesOf(message: JsonObject): Piece[] {
  const { role } = message;
  const blocks = listOf(message.content || message.refusal || null);
  if (role === "tool" || role === "function") {
    const result = { callId: textOf(message.tool_call_id), name: textOf(message.name) || undefined };
    const marked = blocks.map(markedForMs).find(Boolean);
    return [{ kind: "tool result", ...result, ...joined(blocks.map(contentOf)), markedForMs: marked }];
  }
  const kind = role === "assistant" ? role : role === "system" || role === "developer" ? "system" : "user";
  const reasoning = textOf(message.reasoning_content) || textOf(message.reasoning);
  return [
    ...(reasoning ? [{ kind: "reasoning", text: reasoning } as const] : []),
    ...blocks.map((block) => blockOf(block, kind)),
    ...objectsOf(message.tool_calls).map(callOf),
    ...(message.function_call ? [callOf({ function: message.function_call })] : []),
  ];
}

export const transcript: Transcript = {
  systemOf: () => undefined,
  systemPieces: () => [],
  toolsOf: (request) => request.tools ?? request.functions,

  definitionsOf(tool) {
    const { name, description, parameters } = objectOf(tool.function ?? tool.custom ?? tool);
    return [{ name: textOf(name ?? tool.type), description, parameters }];
  },

  piecesOf(item) {
    const pieces = piecesOf(objectOf(item));
    // Gateways also take a marker on the message, and move it to the last block.
    const marked = markedForMs(item);
    return marked && pieces.length > 0 ? pieces.with(-1, { ...pieces.at(-1)!, markedForMs: marked }) : pieces;
  },

  // Token ids are vLLM's and SGLang's addition.
  choicesOf: (response) =>
    objectsOf(response.choices).map((choice) => {
      const logprobs = objectOf(choice.logprobs);
      return {
        items: choice.message ? [{ role: "assistant", ...objectOf(choice.message) }] : [],
        promptTokenIds: arrayOf(choice.prompt_token_ids ?? response.prompt_token_ids),
        tokenIds: arrayOf(choice.token_ids ?? logprobs.token_ids),
        logprobs: arrayOf(logprobs.token_logprobs ?? objectsOf(logprobs.content).map(({ logprob }) => logprob)),
        logprobDetails: choice.logprobs ?? undefined,
      };
    }),

  statedCostOf,

  billOf(response, usage) {
    const stated = objectOf(response.usage);
    const item = {
      usage,
      inputAudioTokens: countOf(objectOf(stated.prompt_tokens_details).audio_tokens),
      outputAudioTokens: countOf(objectOf(stated.completion_tokens_details).audio_tokens),
    };
    return { items: [item], tier: tierOf(response.service_tier) };
  },

  passesOf: (_, usage) => ({ first: usage, last: usage }),
  cachingOf: automaticCaching,
};
