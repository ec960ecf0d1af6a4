import { byAssistant, type Fields, readings, type Rules } from "../prompt-cache/rules.ts";
import { PATH_END } from "./route.ts";

/** Anthropic's Messages. */
export const anthropic: Rules = {
  pathEnd: PATH_END,
  head: [
    "model",
    "tools",
    "mcp_servers",
    "system",
    "tool_choice",
    "thinking",
    "speed",
    "output_config.effort",
    "output_config.format|output_format",
  ],
  conversation: "messages",
  readings: readings({
    input: "verbatim",
    input_schema: "verbatim",
    // The default type of a block, a tool, `tool_choice`, `thinking` and a tool call's `caller`.
    type: ["text", "custom", "auto", "disabled", "direct"],
    is_error: [false],
    strict: [false],
    disable_parallel_tool_use: [false],
    speed: ["standard"],
    effort: ["high"],
  }),
  byModel: byAssistant,
  // Claude Code sends this line, and changes it with each request.
  strips: ({ text }) => typeof text === "string" && text.startsWith("x-anthropic-billing-header:"),
  heldAs: (body) => (body.thread as Fields | undefined)?.previous_message_id,
};
