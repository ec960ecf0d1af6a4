import { fromGeminiUsage, type GeminiUsageLike } from "@reprise/usage-shape";
import type { Api } from "../api.ts";
import { isObject, objectOf, objectsOf, textOf } from "../json.ts";
import { geminiProvider } from "../providers/gemini.ts";
import { ContentAssembler } from "./assemble.ts";
import { credentials } from "./credentials.ts";
import { ROUTE } from "./route.ts";
import { streamAgain } from "./stream-again.ts";
import { transcript } from "./transcript.ts";

const MODEL_IN_PATH = /\/(?:models|tunedModels)\/(.+):/;

/** Gemini's `generateContent` and `streamGenerateContent`. */
export const gemini: Api<"gemini"> = {
  name: "gemini",
  provider: geminiProvider,
  route: ROUTE,
  credentials,
  streamAgain,
  transcript,
  paidRoute:
    /(:(\w*embedcontents?|batchgeneratecontent|predict\w*)|\/(cachedcontents|interactions|completions|embeddings))$/,
  conversationField: "contents",
  modelOf: (_, path = "") => MODEL_IN_PATH.exec(path)?.[1],
  pathForModel: (path, model) =>
    MODEL_IN_PATH.test(path)
      ? path.replace(MODEL_IN_PATH, () => `/models/${model.replace(/^models\//, "")}:`)
      : undefined,
  streamsAsArray: (query) => new URLSearchParams(query).get("alt") !== "sse",
  userMessage: (text) => ({ role: "user", parts: [{ text }] }),
  isByUser: (content) => (content.role ?? "user") === "user",
  wantsStream: (_, path) => /:streamGenerateContent/i.test(path),
  itemsOf: ({ contents }) => (isObject(contents) ? [contents] : contents),
  answerId: (response) => textOf(response.responseId) || undefined,
  answeredBy: (response) => textOf(response.modelVersion) || undefined,
  usageField: "usageMetadata",
  usage: (response) => fromGeminiUsage(response.usageMetadata as GeminiUsageLike),
  outputOf: (response) => objectsOf(response.candidates).map(({ content }) => content),
  endingOf(response) {
    const reasons = objectsOf(response.candidates).map(({ finishReason }) => textOf(finishReason));
    if (reasons.some((reason) => reason.startsWith("MALFORMED"))) return "failed";
    return reasons.some(Boolean) ? "finished" : undefined;
  },
  assembler: () => new ContentAssembler(),

  replyOf(response) {
    const content = objectOf(objectsOf(response.candidates)[0]?.content);
    const parts = objectsOf(content.parts);
    if (parts.length === 0) return undefined;
    const call = parts.find((part) => part.functionCall)?.functionCall;
    return {
      items: [{ ...content, role: "model" }],
      needsAgent: call !== undefined,
      callId: textOf(objectOf(call).id),
      text: textOf(parts.find((part) => part.text && !part.thought)?.text),
    };
  },
};
