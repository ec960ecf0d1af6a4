import { field, type Rules, settings, tools } from "../prompt-cache/rules.ts";
import { PATH_END } from "./route.ts";

/** Gemini's generateContent. Its model is in the path, so a caller who knows it adds it to the body. */
export const gemini: Rules = {
  pathEnd: PATH_END,
  fields: [
    field("model"),
    tools(),
    field("systemInstruction"),
    field("contents"),
    ...settings("cachedContent", "toolConfig"),
  ],
  conversation: 3,
  byModel: (content) => content.role === "model",
};
