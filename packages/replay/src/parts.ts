import { type ApiName, APIS, fieldWithoutCredentials, type JsonObject } from "@reprise/apis";
import { isLabel, normalForm, PROMPT_CACHES } from "@reprise/apis/prompt-cache";
import { BY_MODEL, measure, messagesOf, mix, normalOf, readItem } from "@reprise/prefix-break/internal";
import { append, type Words, wordsOf } from "./words.ts";

/** A request, recorded or new. */
export interface Asked {
  readonly api: ApiName;
  readonly request: JsonObject;
  /** The model that it asks for, where the body does not name it. */
  readonly model?: string | undefined;
}

/** A message, a tool or a setting of a request. */
export interface RequestPart {
  /** As the request has it, but without credentials, since a trace has none either. */
  readonly value: unknown;
  /** The same for all values that mean the same to the provider. */
  readonly digest: number;
  /** Present if the model wrote it. */
  readonly words: Words | undefined;
  /** Gives the value's normal form. */
  normal(): unknown;
}

/** The parts of one top-level field. `parts[i]` is the field's item `i`, and is absent if the provider ignores it. */
export interface FieldParts {
  readonly name: string;
  readonly isList: boolean;
  readonly parts: readonly (RequestPart | undefined)[];
}

/** Whether a value is an object that will stay as it is. A trace and the server freeze their objects all the way down. */
function isFixed(value: unknown): value is object {
  return typeof value === "object" && value !== null && Object.isFrozen(value);
}

/** Takes the requests of one API apart. Requests share most of their objects, and each of those is read once. */
export class PartReader {
  readonly #api: ApiName;
  readonly #messages = new WeakMap<object, RequestPart>();
  readonly #settings = new WeakMap<object, RequestPart>();

  constructor(api: ApiName) {
    this.#api = api;
  }

  #message(item: unknown): RequestPart {
    let part = this.#messages.get(item as object);
    if (part) return part;
    const rules = PROMPT_CACHES[this.#api];
    const value = fieldWithoutCredentials(APIS[this.#api].credentials, rules.conversation, item);
    const [digest] = readItem(rules, value);
    const words = (digest & 3) === BY_MODEL ? wordsOf(this.#api, value, digest) : undefined;
    part = { value, digest, words, normal: () => normalOf(rules, value) };
    if (isFixed(item)) this.#messages.set(item, part);
    return part;
  }

  conversation({ request }: Asked): FieldParts {
    const rules = PROMPT_CACHES[this.#api];
    const name = rules.conversation;
    const parts = messagesOf(rules, request).map((item) => this.#message(item));
    return { name, isList: Array.isArray(request[name]), parts };
  }

  /** All fields beside the conversation that can change the answer. */
  settings({ request, model }: Asked): FieldParts[] {
    const rules = PROMPT_CACHES[this.#api];
    return Object.entries<unknown>({ model, ...request })
      .filter(([name]) => name !== rules.conversation && !isLabel(name))
      .map(([name, value]) => {
        const isList = Array.isArray(value);
        const items: unknown[] = isList ? value : [value];
        const parts = items.map((item) => (rules.strips?.(Object(item)) ? undefined : this.#setting(name, item)));
        return { name, isList, parts };
      });
  }

  #setting(name: string, item: unknown): RequestPart | undefined {
    let part = this.#settings.get(item as object);
    if (part) return part;
    const value = fieldWithoutCredentials(APIS[this.#api].credentials, name, item);
    const normal = (): unknown => normalForm(PROMPT_CACHES[this.#api], value, name);
    const form = normal();
    if (form === undefined) return undefined;
    part = { value, digest: measure(form)[0], words: undefined, normal };
    if (isFixed(item)) this.#settings.set(item, part);
    return part;
  }
}

/** Two hashes of some messages: of what the model has said in them, and of all that they hold. */
export function hashesOf(messages: FieldParts["parts"]): [said: number, all: number] {
  let [said, all, isInAnswer] = [1, 1, false];
  for (const part of messages) {
    const { words, digest } = part!;
    if (words && !isInAnswer) [said, all] = [mix(said, -1), mix(all, -1)];
    if (words) said = append(said, words.said);
    all = words ? append(all, words.all) : mix(all, digest);
    isInAnswer = words !== undefined;
  }
  return [said, all];
}

/** A hash of some fields, whatever their order. */
export function hashOf(fields: readonly FieldParts[]): number {
  let sum = 0;
  for (const { name, parts } of fields) {
    const present = parts.filter((part) => part !== undefined);
    if (present.length > 0) sum = (sum + present.reduce((hash, { digest }) => mix(hash, digest), measure(name)[0])) | 0;
  }
  return sum;
}
