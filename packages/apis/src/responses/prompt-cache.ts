import { isPlainObject } from "@reprise/message-snapshot";
import { normalForm, omit } from "../prompt-cache/normal-form.ts";
import { byAssistant, field, type Rules, settings, tools } from "../prompt-cache/rules.ts";
import { PATH_END } from "./route.ts";

function inputItem(item: unknown): unknown {
  if (typeof item === "string") return { role: "user", content: item };
  // A reference is nothing but its id.
  if (!isPlainObject(item) || (item.type ?? item.role ?? "item_reference") === "item_reference") return item;
  return normalForm(
    omit(item, (key) => /^id$|^status$|metadata/.test(key) || (key === "type" && item.type === "message")),
  );
}

/** OpenAI's Responses. */
export const responses: Rules = {
  pathEnd: PATH_END,
  fields: [
    field("model"),
    tools(),
    field("instructions"),
    field("input", inputItem),
    ...settings(
      "text.format",
      "reasoning.effort",
      "text.verbosity",
      "parallel_tool_calls",
      "prompt_cache_key",
      "service_tier",
    ),
  ],
  conversation: 3,
  byModel: (item) => byAssistant(item) || /^reasoning$|_call$/.test(item.type as string),
  isPartial: (body) => body.previous_response_id ?? body.conversation,
};
