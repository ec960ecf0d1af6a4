import { isPlainArray, isPlainObject } from "@reprise/message-snapshot/internal";
import type { Fields, Rules } from "./rules.ts";

/** No API nests its own objects this deep, so what lies deeper is the user's. A cycle ends here too. */
const MAX_DEPTH = 32;

/** A deferred tool enters the conversation when the model finds it, and never the prefix. */
export function isDeferred(tool: unknown): unknown {
  return (tool as Fields | null)?.defer_loading;
}

/**
 * Gives one spelling to all the values that a provider reads as the same prompt, apart from the order of their keys.
 * It is `undefined` for a value that says nothing. `key` is the key under which the value stands, if it has one.
 *
 * Markers, credentials, defaults and empty members are left out. A text block becomes its text, and a list of one text
 * becomes that text. What the provider reads verbatim becomes its JSON, so that the order of keys counts there.
 */
export function normalForm(rules: Rules, value: unknown, key = "", depth = 0): unknown {
  const reading = rules.readings.get(key);
  if (value == null || value === "" || reading === "never") return undefined;
  if (reading === "verbatim" || depth > MAX_DEPTH) return JSON.stringify(value);
  if (typeof value !== "object") return reading?.includes(value) || typeof value === "function" ? undefined : value;
  if (isPlainArray(value)) {
    const items = value.filter((item) => !isDeferred(item)).map((item) => normalForm(rules, item, "", depth + 1));
    return items.length === 0 ? undefined : items.length === 1 && typeof items[0] === "string" ? items[0] : items;
  }
  if (!isPlainObject(value)) return normalForm(rules, JSON.parse(JSON.stringify(value) ?? "null"), key, depth);

  const keys = Object.keys(value);
  const members: Record<string, unknown> = {};
  let count = 0;
  for (const name of keys) {
    const member = normalForm(rules, value[name], name, depth + 1);
    if (member === undefined) continue;
    members[name] = member;
    count++;
  }
  if (count === 1 && typeof members.text === "string") return members.text;
  // An object that was empty to begin with may be a switch, as Gemini's `googleSearch: {}` is.
  return count > 0 || keys.length === 0 ? members : undefined;
}

/**
 * Gives a normal form the blocks, the deferred tools and the order of keys that `like` has. A path into the result is
 * then also a path into `like`.
 */
export function spelledLike(rules: Rules, normal: unknown, like: unknown): unknown {
  const inner = Object(like) as Fields;
  if (typeof normal === "string") {
    if (Array.isArray(like)) return [spelledLike(rules, normal, like[0])];
    return "text" in inner ? { text: normal } : normal;
  }
  if (Array.isArray(normal)) {
    const items = [...normal];
    if (Array.isArray(like)) like.forEach((item, index) => isDeferred(item) && items.splice(index, 0, null));
    return items.map((item, index) => spelledLike(rules, item, inner[index]));
  }
  if (!isPlainObject(normal)) return normal;
  const keys = Object.keys({ ...inner, ...normal }).filter((key) => Object.hasOwn(normal, key));
  return Object.fromEntries(
    keys.map((key) => [
      key,
      rules.readings.get(key) === "verbatim"
        ? JSON.parse(normal[key] as string)
        : spelledLike(rules, normal[key], inner[key]),
    ]),
  );
}
