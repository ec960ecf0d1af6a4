import { createPrefixWatcher, type Api, type PrefixBreak, type PrefixWatcher } from "@reprise/prefix-break";
import { adaptClient, type AdapterOptions, type SdkClient } from "@reprise/sdk-adapters";

type OnPrefixBreak = (prefixBreak: PrefixBreak) => unknown;

export interface InterceptOptions extends Omit<AdapterOptions, "onBody"> {
  /**
   * Called when a request edits what its conversation sent before, which ends the provider's prompt caching from there
   * on. Without it nothing is watched. Clients that share the function share one history. What it throws is ignored.
   */
  onPrefixBreak?: OnPrefixBreak | undefined;
}

/** The ends of the paths of model calls. Azure puts a deployment in front. */
const MODEL_CALLS: readonly [string, Api][] = [
  ["/chat/completions", "chat"],
  ["/responses", "responses"],
  ["/v1/messages", "anthropic"],
];

const watchers = new WeakMap<OnPrefixBreak, PrefixWatcher>();

/**
 * Makes an OpenAI or Anthropic client serialize only what is new in each call, with the same bytes on the wire.
 * Returns the same client. A second call replaces the options.
 *
 * @example
 * const client = intercept(new OpenAI()); // or new Anthropic()
 */
export function intercept<Client extends SdkClient>(client: Client, options: InterceptOptions = {}): Client {
  const { cache, session, onRequest, onPrefixBreak } = options;
  const onBody = onPrefixBreak === undefined ? undefined : watch(onPrefixBreak);
  return adaptClient(client, { cache, session, onRequest, onBody });
}

function watch(onPrefixBreak: OnPrefixBreak): AdapterOptions["onBody"] {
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
