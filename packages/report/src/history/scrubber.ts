import { type Api, fieldWithoutCredentials, type JsonObject } from "@reprise/apis";

const cleaned = new WeakMap<object, unknown>();

function clean(rules: Api["credentials"], field: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return fieldWithoutCredentials(rules, field, value);
  let result = cleaned.get(value);
  if (result === undefined) cleaned.set(value, (result = fieldWithoutCredentials(rules, field, value)));
  return result;
}

/**
 * A request without its credentials, which live turns and version 1 traces may still hold. Each tool and message is
 * searched once, and what turns share stays shared, so that the watcher can go on comparing by identity.
 */
export function scrubbed({ credentials: rules }: Api, request: JsonObject): JsonObject {
  const fields = Object.entries(request).map(([field, value]) => {
    if (!Array.isArray(value)) return [field, clean(rules, field, value)];
    const isOnlyText = rules.conversation.includes(field) && !rules.configurationInItems;
    return [field, isOnlyText ? value : [...value].map((item) => clean(rules, field, item))];
  });
  return Object.fromEntries(fields) as JsonObject;
}
