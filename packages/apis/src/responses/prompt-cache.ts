import { byAssistant, type Fields, OPENAI_DEFAULTS, readings, type Rules } from "../prompt-cache/rules.ts";
import { PATH_END } from "./route.ts";

/** A reference may leave out its type, and a message too, but a message has a role. */
function isReference(item: Fields): boolean {
  return (item.type ?? item.role ?? "item_reference") === "item_reference";
}

/** OpenAI's Responses. */
export const responses: Rules = {
  pathEnd: PATH_END,
  head: [
    "model",
    "tools",
    "instructions",
    "text.format",
    "reasoning.effort",
    "text.verbosity",
    "parallel_tool_calls",
    "prompt_cache_key",
    "service_tier",
    "chat_template_kwargs",
  ],
  conversation: "input",
  readings: readings({
    ...OPENAI_DEFAULTS,
    id: "never",
    status: "never",
    logprobs: "never",
    metadata: "never",
    // Codex labels its items with these.
    internal_chat_message_metadata_passthrough: "never",
    content_item_metadata: "never",
    type: ["text", "input_text", "output_text", "message"],
  }),
  byModel: (item) => byAssistant(item) || isReference(item) || /^reasoning$|_call$/.test(item.type as string),
  spellOut(item) {
    if (typeof item === "string") return { role: "user", content: item };
    // Other items' ids are no part of the prompt, but a reference is nothing else.
    return isReference(Object(item)) ? (item as Fields | null)?.id : item;
  },
  heldAs: (body) => body.previous_response_id ?? body.conversation,
};
