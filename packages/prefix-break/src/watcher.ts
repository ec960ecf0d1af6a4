import { type ApiName, type Fields, headOf, PROMPT_CACHES } from "@reprise/apis/prompt-cache";
import { references, snapshots } from "./contents.ts";
import { breakOf, type PrefixBreak, type PrefixBreakDetails } from "./difference.ts";
import { measure } from "./digest.ts";
import { History, type Thread } from "./history.ts";
import { Cursor, KEY } from "./keys.ts";
import { lineageOf } from "./lineage.ts";
import { BY_MODEL, lengthOf, messagesOf } from "./prompt.ts";
import { readPrompt, type Stamps } from "./read.ts";

/** Options of {@link createPrefixWatcher}. */
export interface PrefixWatcherOptions {
  /** The most memory that it keeps alive. Default: 256 MiB. */
  maxBytes?: number;
  /**
   * Set this if no message or tool is ever edited after the watcher has seen it, as with the turns of a trace. The
   * watcher then keeps those objects in place of copies, and does not look into one that it has seen before.
   */
  frozen?: boolean;
}

/** What a watcher needs to know about a request beside its body. */
export interface RequestContext {
  /** Requests of different sessions are never compared. */
  session?: string | undefined;
  /** The model, where the body does not name it. Gemini's is in the URL. */
  model?: string | undefined;
}

/** What `intercept` knows about a request as well. */
export interface InterceptedContext extends RequestContext {
  /** Keeps requests apart in place of `session`. */
  scope?: string;
  stamps?: Stamps | undefined;
}

/** How a request follows from an earlier one. */
export interface Continuation {
  /** Which request it continues or repeats. Calls of `see` and `explain` are counted together, from 1. */
  continues: number;
  /** Absent if it holds that request unchanged. */
  prefixBreak?: PrefixBreakDetails;
}

/** Remembers requests, and finds the edits that end a provider's prompt caching. */
export interface PrefixWatcher {
  /** Takes the next request, and returns its break if it has one. The result quotes no message. */
  see(api: ApiName, body: unknown, context?: RequestContext): PrefixBreak | undefined;
  /** Use in place of `see` to learn also which request this one continues, and what the edit was. */
  explain(api: ApiName, body: unknown, context?: RequestContext): Continuation | undefined;
  /** Forgets the requests of one session. */
  drop(session: string): void;
  /** Forgets all requests. */
  clear(): void;
  /** About how much memory it keeps alive. */
  bytes(): number;
}

/**
 * Creates a watcher for any number of conversations, which it tells apart by their content.
 *
 * @example
 * const watcher = createPrefixWatcher();
 * const found = watcher.see("anthropic", body);
 * if (found) console.warn(`${found.path} changed: ${found.resentBytes} bytes are billed in full again`);
 */
export function createPrefixWatcher({ maxBytes = 256 * 2 ** 20, frozen }: PrefixWatcherOptions = {}): PrefixWatcher {
  if (!(maxBytes >= 0)) throw new RangeError(`Expected maxBytes to be 0 or more, got ${maxBytes}`);
  const history = new History(maxBytes);
  const keeper = frozen ? references : snapshots;
  let count = 0;

  function explain(api: ApiName, request: unknown, context: InterceptedContext = {}): Continuation | undefined {
    count++;
    if (!Object.hasOwn(PROMPT_CACHES, api)) {
      throw new TypeError(`Expected the API to be one of ${Object.keys(PROMPT_CACHES).join(", ")}, got ${api}`);
    }
    const rules = PROMPT_CACHES[api];
    const body = Object(request) as Fields;
    const messages = messagesOf(rules, body);
    if (messages.length === 0 || rules.heldAs?.(body)) return undefined;

    const { session, model, stamps } = context;
    const scope = api + JSON.stringify([context.scope ?? session]);
    const [seed] = measure(scope);
    const source = { rules, scope, seed, head: headOf(rules, body, model), messages, stamps };
    const prompt = readPrompt(source, history, keeper);
    const length = lengthOf(prompt);
    const cursor = new Cursor(prompt, seed);
    const { earlier, end = 0, isWhole } = lineageOf(prompt, cursor, history, scope) ?? {};
    const prefixBreak = earlier && !isWhole ? breakOf(earlier, prompt, source, body, keeper) : undefined;
    const result = earlier && { continues: earlier.number, ...(prefixBreak && { prefixBreak }) };

    const isRepeat = end === length;
    const extendsThread = isWhole && end === lengthOf(earlier!.thread.prompt);
    const thread: Thread =
      isRepeat || extendsThread
        ? earlier!.thread
        : {
            scope,
            session,
            prompt,
            requests: [],
            origin: isWhole ? undefined : earlier?.thread,
            leanBytes: 0,
            spareBytes: 0,
          };
    if (extendsThread) thread.prompt = prompt;

    /** Remembers the first `end` rows of the prompt as a request. */
    function remember(end: number, number: number, waiting: number): void {
      cursor.moveTo(end);
      const atEnd = cursor.keys().slice(0, KEY.stem);
      const opening = end > cursor.firstModel ? cursor.opening : 0;
      if (opening) while (cursor.authorAt(cursor.at - 1) !== BY_MODEL) cursor.back();
      const keys = atEnd.concat(cursor.keys().slice(KEY.stem));
      history.add({ thread, end, anchor: cursor.at - 1, keys, opening, number, waiting, ambiguous: 0 });
    }

    if (earlier) earlier.waiting += isRepeat ? 1 : -1;
    // The provider has now cached the earlier request as edited, so a retry or a fork of this one is no break again.
    if (prefixBreak) remember(end, earlier!.number, 0);
    if (isRepeat) earlier!.number = count;
    else remember(length, count, 1);
    history.touch(thread);
    if (prefixBreak && session !== undefined) prefixBreak.session = session;
    return result;
  }

  return {
    explain,
    see(api, body, context) {
      const found = explain(api, body, context)?.prefixBreak;
      if (!found) return undefined;
      const { promptBytes: _, before: __, after: ___, ...prefixBreak } = found;
      return prefixBreak;
    },
    drop: (session) => history.forget((thread) => thread.session === session),
    clear: () => history.forget(() => true),
    bytes: () => history.bytes,
  };
}
