import { anthropic } from "./apis/anthropic.ts";
import { chat } from "./apis/chat.ts";
import { responses } from "./apis/responses.ts";
import { describe, type PrefixBreak, type PrefixBreakDetails } from "./difference.ts";
import { History, type Thread } from "./history.ts";
import { lineageOf } from "./lineage.ts";
import type { Fields } from "./normal-form.ts";

const APIS = { chat, responses, anthropic };

/** OpenAI's Chat Completions or Responses, or Anthropic's Messages. */
export type Api = keyof typeof APIS;

/** Options of {@link createPrefixWatcher}. */
export interface PrefixWatcherOptions {
  /** The most memory that it keeps alive; the least recently used conversations go first. Default 256 MiB. */
  maxBytes?: number;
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
  see(api: Api, body: unknown): PrefixBreak | undefined;
  /** Use in place of `see` to learn also which request this one continues, and what the edit was. */
  explain(api: Api, body: unknown): Continuation | undefined;
}

/**
 * Creates a watcher for any number of conversations, which it tells apart by their content.
 *
 * @example
 * const watcher = createPrefixWatcher();
 * const found = watcher.see("anthropic", body);
 * if (found) console.warn(`${found.path} changed: ${found.resentBytes} bytes are billed in full again`);
 */
export function createPrefixWatcher({ maxBytes = 256 * 2 ** 20 }: PrefixWatcherOptions = {}): PrefixWatcher {
  if (!(maxBytes >= 0)) throw new RangeError(`Expected maxBytes to be 0 or more, got ${maxBytes}`);
  const history = new History(maxBytes);
  let count = 0;

  function explain(api: Api, body: unknown): Continuation | undefined {
    if (!Object.hasOwn(APIS, api)) throw new TypeError(`Expected "chat", "responses" or "anthropic", got ${api}`);
    const rules = APIS[api];
    count++;
    if (!body || rules.isPartial?.(body as Fields)) return undefined;
    let thread: Thread | undefined;
    try {
      const prompt = history.read(rules, body as Fields);
      if (prompt.messages.length === 0) return undefined;
      const base = history.baseOf(prompt);
      const lineage = lineageOf(prompt, base);
      let result: Continuation | undefined;
      if (lineage) {
        const { earlier, place } = lineage;
        result = { continues: earlier.number };
        if (place) result.prefixBreak = describe(earlier, body as Fields, place);
        earlier.continued ||= earlier !== base || base.length < prompt.messages.length;
      }
      thread = history.add(prompt, base, count);
      return result;
    } finally {
      history.parts.sweep();
      history.trim(thread);
    }
  }

  return {
    explain,
    see(api, body) {
      const found = explain(api, body)?.prefixBreak;
      return found && { path: found.path, resentBytes: found.resentBytes };
    },
  };
}
