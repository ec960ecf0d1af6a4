import { type ApiName, PROMPT_CACHES } from "@reprise/apis/prompt-cache";
import { references, snapshots } from "./contents.ts";
import { excerptsOf } from "./excerpt.ts";
import { follow } from "./follow.ts";
import { RequestHistory } from "./history.ts";

/** An edit that ended the provider's caching of an earlier request. */
export interface PrefixBreak {
  /** The first field that differs, such as `system[0].text`. A watcher that is short of room names only `system[0]`. */
  path: string;
  /** About how much of the earlier request follows it, and is paid for in full again. */
  resentBytes: number;
  /** The request's session, if it has one. */
  session?: string;
}

/** A break with what a report needs. It quotes the conversation. */
export interface PrefixBreakDetails extends PrefixBreak {
  /** The size of all the earlier request's prompt, counted as `resentBytes` is. */
  promptBytes: number;
  /** A short piece of the earlier JSON around the change. It is empty if the item was not there, or was not kept. */
  before: string;
  /** The same place in the later request. */
  after: string;
}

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
  const history = new RequestHistory();
  history.maxBytes = maxBytes;
  const keeper = frozen ? references : snapshots;
  let count = 0;

  function explain(api: ApiName, body: unknown, { session, model }: RequestContext = {}): Continuation | undefined {
    const number = ++count;
    if (!Object.hasOwn(PROMPT_CACHES, api)) {
      throw new TypeError(`Expected the API to be one of ${Object.keys(PROMPT_CACHES).join(", ")}, got ${api}`);
    }
    const scope = JSON.stringify([session]);
    const [continues, edit] = follow(history, keeper, { api, body: Object(body), scope, session, model, number });
    if (continues === undefined) return undefined;
    if (!edit) return { continues };
    const [path, resentBytes, promptBytes, change] = edit;
    const prefixBreak = {
      path,
      resentBytes,
      ...(session !== undefined && { session }),
      promptBytes,
      ...excerptsOf(change),
    };
    return { continues, prefixBreak };
  }

  return {
    explain,
    see(api, body, context) {
      const found = explain(api, body, context)?.prefixBreak;
      if (!found) return undefined;
      const { promptBytes: _, before: __, after: ___, ...prefixBreak } = found;
      return prefixBreak;
    },
    drop: (session) => history.drop(session),
    clear: () => history.clear(),
    bytes: () => history.bytes(),
  };
}
