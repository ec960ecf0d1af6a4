import { byAssistant, field, type Rules, settings, tools } from "./rules.ts";

/** OpenAI's Chat Completions. The system prompt is a message. */
export const chat: Rules = {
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
