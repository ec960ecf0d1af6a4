import { type Fields, isDeferred, normalForm } from "./normal-form.ts";

/** One field of a request that the provider's cache depends on. */
export interface Field {
  /** Its path in the body, such as `tools` or `reasoning.effort`. */
  readonly path: string;
  /** What the provider reads of one item, or `undefined` for an item that is no part of the prompt. */
  readonly normal: (item: unknown) => unknown;
}

/** What one API's prompt cache depends on. No `Field` object is shared between APIs. */
export interface Rules {
  /** Matches the end of a model call's path, whatever base URL stands before it. */
  readonly pathEnd: RegExp;
  /** In the order in which differences are reported. */
  readonly fields: readonly Field[];
  /** Which of `fields` is the list of messages. */
  readonly conversation: number;
  /** Whether the model wrote this message. */
  readonly byModel: (message: Fields) => boolean;
  /** Whether the provider holds the conversation, so that the body has only its newest messages. */
  readonly isPartial?: (body: Fields) => unknown;
}

export function field(path: string, normal: Field["normal"] = normalForm): Field {
  return { path, normal };
}

export function settings(...paths: string[]): Field[] {
  return paths.map((path) => field(path));
}

export function tools(): Field {
  return field("tools", (tool) => (isDeferred(tool) ? undefined : normalForm(tool)));
}

export function byAssistant(message: Fields): boolean {
  return message.role === "assistant";
}

/** The field's value in `body`, as it stands. */
export function valueOf({ path }: Field, body: Fields): unknown {
  return path.split(".").reduce<unknown>((value, key) => (value as Fields | undefined)?.[key], body);
}

/** A field's value as a list: a lone value is one item, and an absent one is none. */
export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : value == null ? [] : [value];
}
