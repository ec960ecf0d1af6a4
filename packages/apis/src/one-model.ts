import { isObject, objectOf, type JsonObject } from "./json.ts";

/** The fields in which Anthropic, OpenRouter and LiteLLM take further models to try. */
const FALLBACK_FIELDS = [
  "fallbacks",
  "models",
  "model_list",
  "context_window_fallbacks",
  "content_policy_fallbacks",
  "user_config",
];

/** The ways from a conversation's item to a tool that it declares. */
const TO_TOOLS = ["content", "tool_changes", "tool", "tools", "add", "definition"];

/** An advisor names its model, and so do a sub-agent and an image generator. */
function runsAnother(tool: unknown, model: string): boolean {
  const named = objectOf(tool).model ?? objectOf(objectOf(tool).parameters).model;
  return typeof named === "string" && named !== model;
}

/** The changes to top-level fields that leave a request no model but this one. An undefined value removes its field. */
export function withoutOtherModels(request: JsonObject, model: string): JsonObject {
  const changes: Record<string, unknown> = {};
  for (const field of FALLBACK_FIELDS) if (field in request) changes[field] = undefined;
  const { tools } = request;
  if (Array.isArray(tools) && tools.some((tool) => runsAnother(tool, model))) {
    const kept = tools.filter((tool) => !runsAnother(tool, model));
    changes.tools = kept.length > 0 ? kept : undefined;
    if (kept.length === 0) changes.tool_choice = undefined;
  }
  return changes;
}

/** Whether a conversation declares, in the middle, a tool that runs another model than this one. */
export function declaresOtherModel(items: unknown, model: string, areTools = false): boolean {
  if (Array.isArray(items)) return items.some((item) => declaresOtherModel(item, model, areTools));
  if (!isObject(items)) return false;
  if (areTools && runsAnother(items, model)) return true;
  return TO_TOOLS.some((key) => declaresOtherModel(items[key], model, key !== "content"));
}
