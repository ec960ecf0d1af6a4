import type { IncomingHttpHeaders } from "node:http";
import { REDACTED, type JsonObject } from "@reprise/apis";
import { createRequestMapper, mapStrings } from "./map-strings.ts";

const KEY_HEADER = /(^|-)(auth|authorization|api-?key|subscription-key|token|secret)$/;
const KEY_PARAMETER = /(key|token|secret)$/i;
/** What users give an SDK that insists on a key, for a server that needs none. */
const PLACEHOLDER = /^(lm-studio|not-needed|.*(placeholder|no-key).*)$/i;
/** An agent whose token is renewed again and again has only its latest ones looked for. */
const MAX_RELAYED_KEYS = 32;

/** Whether a key is worth hiding. Replacing a word such as `EMPTY` or `ollama` would only damage the conversation. */
export function isSecret(key: string): boolean {
  return key.length >= (/^[a-z]+$/i.test(key) ? 16 : 7) && !PLACEHOLDER.test(key);
}

/** A key as it is, as a URL holds it, and as JSON writers spell it that escape the slash. */
export function spellingsOf(key: string): string[] {
  return [...new Set([key, encodeURIComponent(key), JSON.stringify(key).slice(1, -1).replaceAll("/", "\\/")])];
}

/** The keys in a URL's query. */
export function keysInQuery(query: string): string[] {
  return [...new URLSearchParams(query)].filter(([name]) => KEY_PARAMETER.test(name)).map(([, value]) => value);
}

/** Keeps the keys that a session lends or relays out of its records. Agents print their environment into tool results. */
export class Keys {
  readonly #lent: readonly string[];
  #relayed: string[] = [];
  /** The longest is first, since one key may hold another. */
  #all: string[] = [];
  #inRequest: ((request: JsonObject) => JsonObject) | undefined;

  constructor(lent: readonly string[]) {
    this.#lent = lent.filter(isSecret);
    this.#update();
  }

  /** Notes the keys that a request carries. */
  learn(headers: IncomingHttpHeaders, query: string): void {
    const keys = query ? keysInQuery(query) : [];
    for (const name in headers) if (KEY_HEADER.test(name)) keys.push(String(headers[name]).replace(/^\w+ +/, ""));
    for (const key of keys) {
      if (this.#all.includes(key) || !isSecret(key)) continue;
      this.#relayed = [...this.#relayed.slice(1 - MAX_RELAYED_KEYS), key];
      this.#update();
    }
  }

  redactRequest(request: JsonObject): JsonObject {
    return this.#all.length === 0 ? request : (this.#inRequest ??= createRequestMapper(this.#replace))(request);
  }

  redact<Value>(value: Value): Value {
    return this.#all.length === 0 ? value : ((mapStrings(value, this.#replace) as Value | undefined) ?? value);
  }

  readonly #replace = (text: string): string | undefined => {
    let redacted: string | undefined;
    for (const key of this.#all) if (text.includes(key)) redacted = (redacted ?? text).replaceAll(key, REDACTED);
    return redacted;
  };

  #update(): void {
    this.#all = [...this.#lent, ...this.#relayed].flatMap(spellingsOf).sort((a, b) => b.length - a.length);
    this.#inRequest = undefined;
  }
}
