import { fromGeminiUsage, type GeminiUsageLike } from "@reprise/usage-shape";
import type { Api } from "../api.ts";
import { isObject, objectOf, objectsOf, textOf } from "../json.ts";
import { geminiProvider } from "../providers/gemini.ts";
import { ContentAssembler } from "./assemble.ts";
import { credentials } from "./credentials.ts";
import { ROUTE } from "./route.ts";
import { streamAgain } from "./stream-again.ts";
import { transcript } from "./transcript.ts";

/** Gemini's `generateContent` and `streamGenerateContent`. */
export const gemini: Api<"gemini"> = {
  name: "gemini",
  provider: geminiProvider,
  route: ROUTE,
  credentials,
  streamAgain,
  transcript,
  conversationField: "contents",
  modelOf: (_, path = "") => /\/models\/(.+):/.exec(path)?.[1],
  wantsStream: (_, path) => /:streamGenerateContent/i.test(path),
  itemsOf: ({ contents }) => (isObject(contents) ? [contents] : contents),
  answerId: (response) => textOf(response.responseId) || undefined,
  answeredBy: (response) => textOf(response.modelVersion) || undefined,
  usage: (response) => fromGeminiUsage(response.usageMetadata as GeminiUsageLike),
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
