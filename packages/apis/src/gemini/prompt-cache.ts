import { readings, type Rules } from "../prompt-cache/rules.ts";
import { PATH_END } from "./route.ts";

/** Gemini's generateContent, which takes each field in camel case or in snake case. */
export const gemini: Rules = {
  pathEnd: PATH_END,
  head: [
    "model",
    "cachedContent|cached_content",
    "systemInstruction|system_instruction",
    "tools",
    "toolConfig|tool_config",
  ],
  conversation: "contents",
  readings: readings({
    args: "verbatim",
    response: "verbatim",
    parametersJsonSchema: "verbatim",
    role: ["user"],
    mode: ["AUTO"],
    thought: [false],
  }),
  byModel: (content) => content.role === "model",
};
