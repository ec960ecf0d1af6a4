import { type Fields, normalForm } from "../prompt-cache/normal-form.ts";
import { byAssistant, field, type Rules, settings, tools } from "../prompt-cache/rules.ts";
import { PATH_END } from "./route.ts";

function systemBlock(block: unknown): unknown {
  const normal = normalForm(block);
  // Claude Code sends a line that changes with each request, which the provider takes out of the prompt.
  return typeof normal === "string" && normal.startsWith("x-anthropic-billing-header:") ? undefined : normal;
}

/** Anthropic's Messages. */
export const anthropic: Rules = {
  pathEnd: PATH_END,
  fields: [
    field("model"),
    tools(),
    field("system", systemBlock),
    field("messages"),
    ...settings("tool_choice", "thinking", "speed", "output_config.effort", "output_config.format"),
  ],
  conversation: 3,
  byModel: byAssistant,
  isPartial: (body) => (body.thread as Fields | undefined)?.previous_message_id,
};
