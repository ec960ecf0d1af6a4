import type { BodyCache } from "@reprise/body-cache";
import { createPrefixWatcher, type Api, type PrefixBreak, type PrefixWatcher } from "@reprise/prefix-break";
import type { AdapterOptions } from "@reprise/sdk-adapters";

export type OnPrefixBreak = (prefixBreak: PrefixBreak) => unknown;

/** The ends of the paths of model calls. Azure puts a deployment in front. */
const MODEL_CALLS: readonly [string, Api][] = [
  ["/chat/completions", "chat"],
  ["/responses", "responses"],
  ["/v1/messages", "anthropic"],
];

const watchers = new WeakMap<OnPrefixBreak, PrefixWatcher>();

export function watch(_cache: BodyCache, onPrefixBreak: OnPrefixBreak): AdapterOptions["onBody"] {
  if (typeof onPrefixBreak !== "function") {
    throw new TypeError(`Expected onPrefixBreak to be a function, got ${typeof onPrefixBreak}`);
  }
  const watcher = watchers.get(onPrefixBreak) ?? createPrefixWatcher();
  watchers.set(onPrefixBreak, watcher);
  return (path, body) => {
    const api = MODEL_CALLS.find(([end]) => path.endsWith(end))?.[1];
    const prefixBreak = api && watcher.see(api, body);
    return prefixBreak && onPrefixBreak(prefixBreak);
  };
}
