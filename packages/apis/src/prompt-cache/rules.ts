/** A JSON object, as far as a request's shape can be trusted. */
export type Fields = Readonly<Record<string, unknown>>;

/**
 * How the provider reads the member of an object that has a certain key.
 *
 * - `"never"`: it is no part of the prompt.
 * - `"verbatim"`: it is the user's own JSON, such as a schema, and reaches the prompt with its keys in their order.
 * - A list of values: each of them means the same as leaving the member out.
 */
export type KeyReading = "never" | "verbatim" | readonly unknown[];

/** What one API's prompt cache depends on. */
export interface Rules {
  /** Matches the end of a model call's path. If the path names the model, that is the first group. */
  readonly pathEnd: RegExp;
  /**
   * The fields that the provider puts before the conversation, in that order. Each is a path in the body, or several
   * paths with `|` between them if the field has several spellings.
   */
  readonly head: readonly string[];
  /** The field that holds the list of messages. */
  readonly conversation: string;
  /** The keys, at any depth, that are not simply read as they stand. */
  readonly readings: ReadonlyMap<string, KeyReading>;
  /** Whether the model wrote this message. */
  byModel(message: Fields): boolean;
  /** The message that an item of the conversation stands for, where the API has short forms. */
  spellOut?(item: unknown): unknown;
  /** Whether the provider takes this item of a head field out of the prompt. */
  strips?(item: Fields): boolean;
  /** The id under which the provider holds the conversation, if the body has only its newest messages. */
  heldAs?(body: Fields): unknown;
}

/** One API's readings, together with those that gateways carry from one API to another. */
export function readings(own: Record<string, KeyReading>): Rules["readings"] {
  return new Map(
    Object.entries<KeyReading>({
      // Markers move without changing the prompt.
      cache_control: "never",
      prompt_cache_breakpoint: "never",
      // Credentials must not reach a report.
      authorization: "never",
      authorization_token: "never",
      headers: "never",
      domain_secrets: "never",
      // The SDKs' helpers add these to an answer, and agents send them back.
      parsed: "never",
      parsed_arguments: "never",
      parsed_output: "never",
      parameters: "verbatim",
      schema: "verbatim",
      defer_loading: [false],
      ...own,
    }),
  );
}

/** The defaults that OpenAI's two APIs share. Most reasoning models default to a medium effort, though not all. */
export const OPENAI_DEFAULTS: Record<string, KeyReading> = {
  detail: ["auto"],
  effort: ["medium"],
  verbosity: ["medium"],
  parallel_tool_calls: [true],
  service_tier: ["auto", "default"],
};

export function byAssistant(message: Fields): boolean {
  return message.role === "assistant";
}

/** A field's value as a list: a lone value is one item, and an absent one is none. */
export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : value == null ? [] : [value];
}
