import { isPlainArray, isPlainObject } from "@reprise/message-snapshot";

/** A JSON object, as far as a request's shape can be trusted. */
export type Fields = Readonly<Record<string, unknown>>;

/** Markers move without changing the prompt. Credentials are no part of it, and must not reach a report. */
const NOT_PROMPT = /^(cache_control|prompt_cache_breakpoint|authorization|headers|domain_secrets)$/;

/** Keys that lead to more of the provider's structure. Others, such as a schema or a tool's input, are user data. */
const STRUCTURE = /^(content|output|source|tool_calls|tools|container|environment|network_policy)$/;

const TEXT_TYPE = /^(input_|output_)?text$/;

/** `fields` without the keys that `drops` picks; the same object if it picks none. */
export function omit(fields: Fields, drops: (key: string) => boolean): Fields {
  if (!Object.keys(fields).some(drops)) return fields;
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !drops(key)));
}

/** A deferred tool enters the conversation when the model finds it, and never the prefix. */
export function isDeferred(tool: unknown): unknown {
  return (tool as Fields | null)?.defer_loading;
}

function isPlainText(block: Fields): boolean {
  return (
    typeof block.text === "string" &&
    TEXT_TYPE.test(block.type as string) &&
    // What an SDK echoes from an answer, such as `citations: null` or `annotations: []`, adds nothing to the text.
    Object.entries(block).every(
      ([key, value]) => key === "type" || key === "text" || value == null || (value as unknown[]).length === 0,
    )
  );
}

/**
 * One spelling for all that a provider reads as the same prompt: no markers, a text block as its text, and a list of
 * one text as that text. A value that is already spelled so is returned itself.
 */
export function normalForm(value: unknown): unknown {
  if (isPlainArray(value)) {
    const items = value.filter((item) => !isDeferred(item)).map(normalForm);
    if (items.length === 1 && typeof items[0] === "string") return items[0];
    return value.every((item, index) => item === items[index]) ? value : items;
  }
  if (!isPlainObject(value)) return value;
  let fields = omit(value, (key) => NOT_PROMPT.test(key));
  if (isPlainText(fields)) return fields.text;
  for (const key in fields) {
    if (typeof fields[key] !== "object" || !STRUCTURE.test(key)) continue;
    const inner = normalForm(fields[key]);
    if (inner !== fields[key]) fields = { ...fields, [key]: inner };
  }
  return fields;
}

/** A normal form with blocks and deferred tools wherever `like` has them, so that a path into it is one into `like`. */
export function spelledLike(normal: unknown, like: unknown): unknown {
  if (typeof normal === "string") {
    if (Array.isArray(like)) return [spelledLike(normal, like[0])];
    return isPlainObject(like) ? { type: "text", text: normal } : normal;
  }
  const inner = like as Fields | undefined;
  if (Array.isArray(normal)) {
    const items = [...normal];
    if (Array.isArray(like)) like.forEach((item, index) => isDeferred(item) && items.splice(index, 0, null));
    return items.map((item, index) => spelledLike(item, inner?.[index]));
  }
  if (!isPlainObject(normal)) return normal;
  return Object.fromEntries(
    Object.entries(normal).map(([key, value]) => [key, STRUCTURE.test(key) ? spelledLike(value, inner?.[key]) : value]),
  );
}
