import { byAssistant, OPENAI_DEFAULTS, readings, type Rules } from "../prompt-cache/rules.ts";
import { PATH_END } from "./route.ts";

/** OpenAI's Chat Completions, with the settings that other servers add to it. The system prompt is a message. */
export const chat: Rules = {
  pathEnd: PATH_END,
  head: [
    "model",
    "tools",
    "functions",
    "response_format",
    "reasoning_effort|reasoning.effort",
    "verbosity",
    "parallel_tool_calls",
    "prompt_cache_key",
    "service_tier",
    "thinking",
    "enable_thinking",
    "chat_template",
    "chat_template_kwargs|chat_template_args",
    "documents",
  ],
  conversation: "messages",
  readings: readings({
    ...OPENAI_DEFAULTS,
    // A tool call that was put together from a stream may still have its index.
    index: "never",
    type: ["text"],
    strict: [false],
    reasoning_effort: ["medium"],
  }),
  byModel: byAssistant,
};
