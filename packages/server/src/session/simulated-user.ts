import { gistOf, type Api, type JsonObject } from "@reprise/apis";
import { objectOf } from "@reprise/apis/json";
import { deepFreeze } from "@reprise/body-cache/decode";
import { malformed } from "../http/http-error.ts";
import { withInsertions, type Edits, type Insertion, type ParsedBody } from "../http/splice.ts";
import type { Progress } from "./progress.ts";
import type { Turn } from "./turn.ts";

/** Simulated messages that an agent never saw, and how to know the conversation that they belong to. */
interface Unseen extends Insertion {
  /** The id of the reply's tool call, or else its gist. The agent's copy holds it within `span` items from `at`. */
  readonly mark: string;
  readonly span: number;
  /** The gist of the item before `at`, where the mark is no unique id and another conversation may hold it too. */
  readonly before: string | undefined;
}

/** A shorter id of a tool call, such as `call_0`, is a counter that other conversations have too. */
const MIN_UNIQUE_ID = 12;

function itemsOf(api: Api, request: JsonObject): readonly unknown[] {
  const items = (api.itemsOf ? api.itemsOf(request) : request[api.conversationField]) ?? [];
  if (!Array.isArray(items))
    throw malformed(`Expected "${api.conversationField}" to be a list, for the simulated user to add to.`);
  return items;
}

/**
 * Plays the user. An agent gets only the last reply of an exchange, so its next request lacks the messages before that
 * reply. They are put back, or the model would lose what was said.
 */
export class SimulatedUser {
  readonly #ask: (turn: Turn | undefined) => Promise<string | undefined>;
  #opening: Promise<string | undefined> | undefined;
  /** How many items the opened request had. One of that length is the same start again, and is opened alike. */
  #openedAt: number | undefined;
  /** The oldest is first. */
  #unseen: Unseen[] = [];
  readonly #gists = new WeakMap<object, string>();

  constructor(ask: (turn: Turn | undefined) => Promise<string | undefined>) {
    this.#ask = ask;
  }

  /** What goes after the agent's items in its request's first model call. */
  async open(api: Api, request: JsonObject, isFirst: boolean): Promise<readonly unknown[]> {
    if (!isFirst && api.heldByProvider?.(request)) return [];
    const items = itemsOf(api, request);
    if (!isFirst && items.length !== this.#openedAt) return [];
    if (items.some((item) => api.isByUser(objectOf(item)))) return [];
    this.#openedAt = items.length;
    this.#opening ??= this.#ask(undefined).catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    });
    const said = await this.#opening;
    return said === undefined ? [] : [deepFreeze(api.userMessage(said))];
  }

  /** What goes after the agent's items in the next model call, or undefined if the exchange ends here. */
  async answer(api: Api, progress: Progress): Promise<readonly unknown[] | undefined> {
    const { turn, reply, added } = progress;
    if (!reply || reply.needsAgent) return undefined;
    const said = await (progress.said ??= this.#ask(turn));
    return said === undefined
      ? undefined
      : added.concat([...reply.items, api.userMessage(said)].map((item) => deepFreeze(item)));
  }

  /** The edits that put the simulated messages into the agent's body. */
  edits(api: Api, body: ParsedBody, added: readonly unknown[], isFollowUp: boolean): Edits {
    const field = api.conversationField;
    if (isFollowUp && api.heldByProvider?.(body.value) === "all") return { set: { [field]: added.slice(-1) } };
    const items = itemsOf(api, body.value);
    const insertions = this.#restore(api, body.value);
    if (added.length > 0) insertions.push({ at: items.length, items: added });
    if (insertions.length === 0) return {};
    const isList = body.fields.findLast(({ key }) => key === field)?.itemEnds !== undefined;
    return isList ? { insert: { field, insertions } } : { set: { [field]: withInsertions(items, insertions) } };
  }

  /** Notes the exchange whose last reply the agent is about to get. */
  remember(api: Api, request: JsonObject, { reply, added }: Progress): void {
    if (!reply || api.heldByProvider?.(request)) return;
    const items = itemsOf(api, request);
    // An exchange that added nothing matters only where it supersedes an earlier sample of the same request.
    if (added.length === 0 && !this.#unseen.some(({ at }) => at === items.length)) return;
    this.#unseen.push({
      at: items.length,
      items: added,
      mark: reply.callId ? JSON.stringify(reply.callId) : gistOf(reply.text),
      span: Math.max(1, reply.items.length),
      before: reply.callId.length >= MIN_UNIQUE_ID ? undefined : this.#gistOf(items.at(-1)),
    });
  }

  clear(): void {
    this.#unseen = [];
  }

  #gistOf(item: unknown): string {
    if (typeof item !== "object" || item === null) return gistOf(item);
    if (!this.#gists.has(item)) this.#gists.set(item, gistOf(item));
    return this.#gists.get(item)!;
  }

  #restore(api: Api, request: JsonObject): Insertion[] {
    if (api.heldByProvider?.(request)) return [];
    const items = itemsOf(api, request);
    const found = new Map<number, Insertion>();
    for (const unseen of this.#unseen) {
      const { at, span, mark, before } = unseen;
      if (at >= items.length || (before !== undefined && before !== this.#gistOf(items[at - 1]))) continue;
      const copy = items.slice(at, at + span);
      if (copy.some((item) => this.#gistOf(item).includes(mark)) || JSON.stringify(copy).includes(mark))
        found.set(at, unseen);
    }
    return [...found.values()].sort((a, b) => a.at - b.at);
  }
}
