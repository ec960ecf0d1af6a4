import { isDeferred, normalForm } from "./normal-form.ts";
import type { Fields, Rules } from "./rules.ts";

/** A tool, a block of the system prompt or a setting: something that the provider puts before the conversation. */
export interface HeadItem {
  /** The entry of the rules' `head` that it belongs to. */
  readonly field: string;
  /** The field's path as the body spells it. */
  readonly path: string;
  /** Its place in the field, if that is a list. */
  readonly index?: number;
  readonly value: unknown;
}

/** The value that a path such as `reasoning.effort` leads to. */
export function valueAt(body: Fields, path: string): unknown {
  if (!path.includes(".")) return body[path];
  return path.split(".").reduce<unknown>((value, key) => (value as Fields | undefined)?.[key], body);
}

/** The items of a body's head that reach the prompt, in order. `model` stands in where the body names none. */
export function headOf(rules: Rules, body: Fields, model?: string): HeadItem[] {
  const items: HeadItem[] = [];
  for (const field of rules.head) {
    for (const path of field.includes("|") ? field.split("|") : [field]) {
      const value = valueAt(body, path) ?? (path === "model" ? model : undefined);
      if (value == null) continue;
      if (Array.isArray(value)) {
        value.forEach((item, index) => {
          if (!isDeferred(item) && !rules.strips?.(Object(item))) items.push({ field, path, index, value: item });
        });
      } else {
        const normal = normalForm(rules, value, path.split(".").pop());
        if (typeof normal === "object" ? Object.keys(normal!).length > 0 : normal !== undefined) {
          items.push({ field, path, value });
        }
      }
      break;
    }
  }
  return items;
}
