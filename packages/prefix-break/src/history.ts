import { matches } from "@reprise/message-snapshot";
import { itemsOf, type Rules, valueOf } from "./apis/rules.ts";
import type { Fields } from "./normal-form.ts";
import { type Part, Parts } from "./parts.ts";

/** A request as parts: one list for each of its API's fields. */
export interface Prompt {
  readonly rules: Rules;
  readonly lists: Part[][];
  /** The one of `lists` that is the conversation. */
  readonly messages: Part[];
  readonly hash: number;
}

/** Requests that each extend the one before, as the prompt of the last. It is what gets evicted. */
export interface Thread extends Omit<Prompt, "hash"> {
  readonly requests: Request[];
}

/** An earlier request: the first `length` messages of its thread. */
export interface Request {
  readonly thread: Thread;
  readonly length: number;
  /** Where the last message that the model wrote stands, or else the last message. */
  readonly anchor: number;
  readonly hash: number;
  number: number;
  /** Whether a later request has gone on from it. */
  continued: boolean;
}

/** How many requests are remembered for one anchor, which bounds the work for each request. */
const CROWD = 16;

const THREAD_BYTES = 1200;
const REQUEST_BYTES = 200;
/** A pointer, and the room that a growing array keeps. */
const SLOT_BYTES = 12;

/** A term of a prompt's hash. Terms add up, so a prefix's hash is had by taking the last ones away. */
function term(part: Part, at: number): number {
  return Math.imul(part.id, 2 * at + 1);
}

/** A request's own lists, without the messages that its thread has gained since. */
export function listsOf({ thread, length }: Request): Part[][] {
  return thread.lists.map((list) => (list === thread.messages ? list.slice(0, length) : list));
}

/** Whether two prompts of one API are the same as far as their first `length` messages. */
export function sameUpTo(a: Prompt, b: Thread, length: number): boolean {
  return a.lists.every((list, field) => {
    const other = b.lists[field];
    const end = list === a.messages ? length : list.length;
    if (!other || (list !== a.messages && other.length !== end)) return false;
    for (let at = 0; at < end; at++) if (list[at] !== other[at]) return false;
    return true;
  });
}

/** The requests seen so far, within a budget of memory. */
export class History {
  readonly parts = new Parts();
  readonly #maxBytes: number;
  /** Least recently used first. */
  readonly #threads = new Set<Thread>();
  readonly #requests = new Map<number, Request>();
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** Turns a body into parts. Most items are just what followed their predecessor last time, and cost one comparison. */
  read(rules: Rules, body: Fields): Prompt {
    let guide: Thread | undefined;
    let hash = 0;
    const lists = rules.fields.map((field, number) => {
      const items = itemsOf(valueOf(field, body));
      const list: Part[] = [];
      let expected = guide?.lists[number] ?? [];
      let next = 0;
      for (let at = 0; at < items.length; at++) {
        const likely = next < expected.length ? expected[next] : undefined;
        const part =
          likely && matches(likely.raw, items[at]) ? likely : this.parts.intern(rules, field, items[at], likely);
        if (!part) continue;
        if (part !== likely && part.thread) {
          guide = part.thread;
          expected = guide.lists[number]!;
          next = part.at;
        }
        next++;
        hash = (hash + term(part, list.length)) | 0;
        list.push(part);
      }
      // The copy has no spare capacity, which Bun gives even an empty list once it has seen long ones.
      return list.slice();
    });
    return { rules, lists, messages: lists[rules.conversation]!, hash };
  }

  /** The longest earlier request that `prompt` holds whole. */
  baseOf(prompt: Prompt): Request | undefined {
    // No earlier request holds a new part, such as a system prompt with a clock in it.
    if (prompt.lists.some((list) => list[0]?.holders === 0)) return undefined;
    let { hash } = prompt;
    for (let length = prompt.messages.length; length > 0; length--) {
      const request = this.#requests.get(hash);
      if (request?.length === length && sameUpTo(prompt, request.thread, length)) return request;
      hash = (hash - term(prompt.messages[length - 1]!, length - 1)) | 0;
    }
    return undefined;
  }

  /** Remembers `prompt`, which extends `base`, and returns its thread. */
  add(prompt: Prompt, base: Request | undefined, number: number): Thread {
    const { rules, lists, messages, hash } = prompt;
    const { length } = messages;
    let thread: Thread;
    if (base && (base.length === length || base.length === base.thread.messages.length)) {
      thread = base.thread;
      const added = messages.slice(base.length);
      for (const part of added) thread.messages.push(part);
      this.#hold(added, 1);
    } else {
      thread = { rules, lists, messages, requests: [] };
      this.#bytes += THREAD_BYTES;
      for (const list of lists) this.#hold(list, 1);
    }

    if (base?.length === length) base.number = number;
    else {
      const byModel = messages.findLastIndex((part) => part.byModel);
      const request = { thread, length, anchor: byModel < 0 ? length - 1 : byModel, hash, number, continued: false };
      const anchor = messages[request.anchor]!;
      anchor.forgot ||= anchor.anchored?.length === CROWD;
      anchor.anchored = [request].concat(anchor.anchored?.slice(0, CROWD - 1) ?? []);
      thread.requests.push(request);
      this.#requests.set(request.hash, request);
      this.#bytes += REQUEST_BYTES;
    }

    for (const list of lists) {
      for (let at = 0; at < list.length; at++) {
        list[at]!.thread = thread;
        list[at]!.at = at;
      }
    }
    this.#threads.delete(thread);
    this.#threads.add(thread);
    return thread;
  }

  /** Evicts until all fits. If `newest` would not fit even alone, it goes first, and spares the others. */
  trim(newest: Thread | undefined): void {
    const over = (): boolean => this.#bytes + this.parts.bytes > this.#maxBytes;
    if (newest && over()) {
      let own = 0;
      for (const list of newest.lists) for (const part of list) own += part.bytes;
      if (own > this.#maxBytes) this.#evict(newest);
    }
    for (const thread of this.#threads) {
      if (!over()) break;
      this.#evict(thread);
    }
  }

  #hold(parts: Part[], change: 1 | -1): void {
    this.#bytes += change * SLOT_BYTES * parts.length;
    for (const part of parts) {
      part.holders += change;
      this.parts.release(part);
    }
  }

  #evict(thread: Thread): void {
    this.#threads.delete(thread);
    this.#bytes -= THREAD_BYTES + REQUEST_BYTES * thread.requests.length;
    for (const request of thread.requests) {
      const anchor = thread.messages[request.anchor]!;
      anchor.forgot = true;
      anchor.anchored = anchor.anchored?.filter((other) => other !== request);
      if (this.#requests.get(request.hash) === request) this.#requests.delete(request.hash);
    }
    for (const list of thread.lists) {
      for (const part of list) if (part.thread === thread) part.thread = undefined;
      this.#hold(list, -1);
    }
  }
}
