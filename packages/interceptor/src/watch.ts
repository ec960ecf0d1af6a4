import { apiOfPath, type Fields, PROMPT_CACHES } from "@reprise/apis/prompt-cache";
import type { BodyCache } from "@reprise/body-cache";
import { attach, type WrittenList } from "@reprise/body-cache/internal";
import type { PrefixBreak } from "@reprise/prefix-break";
import { digestBytes, follow, RequestHistory, snapshots } from "@reprise/prefix-break/internal";
import type { AdapterOptions } from "@reprise/sdk-adapters";

/** Takes a prefix break. */
export type OnPrefixBreak = (prefixBreak: PrefixBreak) => unknown;

const histories = new WeakMap<BodyCache, RequestHistory>();
/** The stamp of each item that a cache holds. */
const knownStamps = new WeakMap<object, number>();

/** The one history of a cache. It lives within the cache's budget, and forgets what the cache is told to forget. */
function historyOf(cache: BodyCache): RequestHistory {
  let history = histories.get(cache);
  if (!history) {
    histories.set(cache, (history = new RequestHistory()));
    history.maxBytes = attach(cache, history);
  }
  return history;
}

/**
 * Tells the watcher which items it has seen before, from the work that the cache has just done. An item that the cache
 * found unchanged keeps its stamp. One that was written gets the digest of its bytes, which is much faster to take than
 * walking the item again.
 */
function stampOf(list: WrittenList, index: number): number {
  const item = list.held(index);
  let stamp = item && knownStamps.get(item);
  if (!stamp) {
    stamp = digestBytes(list.bytes(index));
    if (item) knownStamps.set(item, stamp);
  }
  return stamp;
}

/** Gives the adapters' hook that adds each model call to the history of the cache that it used. */
export function watch(onPrefixBreak: OnPrefixBreak): AdapterOptions["onBody"] {
  if (typeof onPrefixBreak !== "function") {
    throw new TypeError(`Expected onPrefixBreak to be a function, got ${typeof onPrefixBreak}`);
  }
  return (path, body, { cache, session, scope, written }) => {
    const api = apiOfPath(path);
    if (!api) return undefined;
    const [, edit] = follow(historyOf(cache), snapshots, {
      api,
      body: body as Fields,
      scope,
      session,
      model: PROMPT_CACHES[api].pathEnd.exec(path)![1],
      stamps(key) {
        const list = written?.list(key);
        return list && ((index) => stampOf(list, index));
      },
    });
    return edit && onPrefixBreak({ path: edit[0], resentBytes: edit[1], ...(session !== undefined && { session }) });
  };
}
