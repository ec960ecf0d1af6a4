import { byAssistant, field, type Rules, settings, tools } from "../prompt-cache/rules.ts";
import { PATH_END } from "./route.ts";

/** OpenAI's Chat Completions. The system prompt is a message. */
export const chat: Rules = {
  pathEnd: PATH_END,
  fields: [
    field("model"),
    tools(),
    field("messages"),
    ...settings(
      "response_format",
      "reasoning_effort",
      "verbosity",
      "parallel_tool_calls",
      "prompt_cache_key",
      "service_tier",
    ),
  ],
  conversation: 2,
  byModel: byAssistant,
};
