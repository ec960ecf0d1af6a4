import { APIS, type Api, fieldWithoutCredentials } from "@reprise/apis";
import type { RecordedTurn } from "./recorded.ts";

type CredentialRules = Api["credentials"];

/**
 * Takes the credentials out of requests, which live turns and version 1 traces may still hold. What turns share stays
 * shared, so that later steps can go on comparing by identity.
 */
export class Scrubber {
  readonly #cleaned = new WeakMap<object, unknown>();
  /** The last conversation that was searched, and the places of its items that held a credential. */
  #last: { items: readonly unknown[]; places: number[] } = { items: [], places: [] };

  scrub(turn: RecordedTurn): RecordedTurn {
    const rules = APIS[turn.api].credentials;
    const fields = Object.entries(turn.request).map(([field, value]) => {
      if (!Array.isArray(value)) return [field, this.#clean(rules, field, value)];
      if (!rules.conversation.includes(field)) return [field, value.map((item) => this.#clean(rules, field, item))];
      return [field, rules.configurationInItems ? this.#cleanConversation(rules, field, value) : value];
    });
    return { ...turn, request: Object.fromEntries(fields) as RecordedTurn["request"] };
  }

  #clean(rules: CredentialRules, field: string, value: unknown): unknown {
    if (typeof value !== "object" || value === null) return fieldWithoutCredentials(rules, field, value);
    if (!this.#cleaned.has(value)) {
      try {
        this.#cleaned.set(value, fieldWithoutCredentials(rules, field, value));
      } catch (error) {
        // What is nested too deep to search cannot be shown to be free of credentials.
        if (!(error instanceof RangeError)) throw error;
        this.#cleaned.set(value, null);
      }
    }
    return this.#cleaned.get(value);
  }

  #cleanConversation(rules: CredentialRules, field: string, items: readonly unknown[]): readonly unknown[] {
    const known = this.#last.items;
    const places = this.#last.places.filter((at) => items[at] === known[at]);
    for (let at = 0; at < items.length; at++) {
      if (items[at] !== known[at] && this.#clean(rules, field, items[at]) !== items[at]) places.push(at);
    }
    // A list that is not frozen may grow in place before it comes again.
    this.#last = { items: Object.isFrozen(items) ? items : [...items], places };
    if (places.length === 0) return items;
    const cleaned = [...items];
    for (const at of places) cleaned[at] = this.#clean(rules, field, items[at]);
    return cleaned;
  }
}
