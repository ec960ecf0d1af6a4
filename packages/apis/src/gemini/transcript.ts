import { isObject, type JsonObject, objectOf, objectsOf, textOf } from "../json.ts";
import { arrayOf, asText, countOf, joined, listOf, media, MINUTE_MS, tierOf } from "../transcript-common.ts";
import type { Piece, PieceKind, Transcript } from "../transcript.ts";

/** Requests may spell each field as `functionCall` or as `function_call`. */
function read(object: JsonObject, name: string): unknown {
  return object[name] ?? object[name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)];
}

function pieceOf(value: unknown, kind: PieceKind): Piece {
  if (typeof value === "string") return { kind, text: value };
  const part = objectOf(value);
  if (typeof part.text === "string") return { kind: part.thought ? "reasoning" : kind, text: part.text };

  const call = read(part, "functionCall");
  if (isObject(call)) {
    return { kind: "tool call", name: textOf(call.name), callId: textOf(call.id), text: asText(call.args) };
  }
  const result = read(part, "functionResponse");
  if (isObject(result)) {
    const content = joined([{ text: asText(result.response) }, ...listOf(result.parts).map(() => media("file"))]);
    return { kind: "tool result", name: textOf(result.name), callId: textOf(result.id), ...content };
  }
  const code = read(part, "executableCode");
  if (code) return { kind: "tool call", name: "code_execution", text: asText(code) };
  const outcome = read(part, "codeExecutionResult");
  if (outcome) return { kind: "tool result", name: "code_execution", text: asText(outcome), byProvider: true };
  const file = read(part, "inlineData") ?? read(part, "fileData");
  return { kind, ...(file ? media(read(objectOf(file), "mimeType")) : { text: asText(value) }) };
}

function partsOf(content: unknown, kind: PieceKind): Piece[] {
  return listOf(objectOf(content).parts ?? (isObject(content) ? null : content)).map((part) => pieceOf(part, kind));
}

function tokensOf(details: unknown, modality: string): number | undefined {
  return countOf(objectsOf(details).find((detail) => detail.modality === modality)?.tokenCount);
}

export const transcript: Transcript = {
  systemOf: (request) => read(request, "systemInstruction"),
  systemPieces: (system) => partsOf(system, "system"),
  toolsOf: (request) => request.tools,

  definitionsOf(tool) {
    const functions = read(tool, "functionDeclarations");
    if (!functions) return Object.keys(tool).map((name) => ({ name }));
    return objectsOf(functions).map((declared) => ({
      name: textOf(declared.name),
      description: declared.description,
      parameters: read(declared, "parametersJsonSchema") ?? declared.parameters,
    }));
  },

  piecesOf: (item) => partsOf(item, objectOf(item).role === "model" ? "assistant" : "user"),

  choicesOf: (response) =>
    objectsOf(response.candidates).map(({ content, logprobsResult }) => {
      const chosen = objectsOf(objectOf(logprobsResult).chosenCandidates);
      // The API leaves out a field whose value is 0.
      const hasIds = chosen.some(({ tokenId }) => tokenId !== undefined);
      return {
        items: arrayOf(objectOf(content).parts) ? [{ ...objectOf(content), role: "model" }] : [],
        tokenIds: hasIds ? chosen.map(({ tokenId }) => tokenId ?? 0) : undefined,
        logprobs: arrayOf(chosen.map(({ logProbability }) => logProbability ?? 0)),
        logprobDetails: logprobsResult,
      };
    }),

  statedCostOf: () => undefined,

  billOf(response, usage) {
    const stated = objectOf(response.usageMetadata);
    const item = {
      usage,
      inputAudioTokens: tokensOf(stated.promptTokensDetails, "AUDIO"),
      cachedAudioTokens: tokensOf(stated.cacheTokensDetails, "AUDIO"),
      outputAudioTokens: tokensOf(stated.candidatesTokensDetails, "AUDIO"),
      outputImageTokens: tokensOf(stated.candidatesTokensDetails, "IMAGE"),
    };
    const queries = objectsOf(response.candidates).flatMap(({ groundingMetadata }) =>
      listOf(objectOf(groundingMetadata).webSearchQueries),
    );
    // Up to Gemini 2.5, a prompt pays for one search however many it makes.
    const mostSearches = /gemini-[12]\./.test(textOf(response.modelVersion)) ? 1 : Infinity;
    return {
      items: [item],
      tier: tierOf(stated.serviceTier ?? stated.trafficType),
      webSearches: Math.min(queries.length, mostSearches),
    };
  },

  passesOf(response, usage) {
    // The turn's input also counts what the provider's own tools gave the model.
    const inputTokens = countOf(objectOf(response.usageMetadata).promptTokenCount) ?? usage.inputTokens;
    const pass = { ...usage, inputTokens };
    return { first: pass, last: pass };
  },

  cachingOf: () => ({ minTokens: 4096, lifetimeMs: 5 * MINUTE_MS, omitsZero: true }),
};
