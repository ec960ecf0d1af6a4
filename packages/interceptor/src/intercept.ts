import {
  adaptClient,
  postJson as postWithOptions,
  type Adaptable,
  type AdapterOptions,
  type PostJsonInit as AdapterInit,
} from "@reprise/sdk-adapters";
import { watch, type OnPrefixBreak } from "./watch.ts";

export interface InterceptOptions extends Omit<AdapterOptions, "onBody"> {
  /**
   * Called when a request edits what its conversation sent before, which ends the provider's prompt caching from there
   * on. Without it nothing is watched. Clients that share a cache share one history. What it throws is ignored.
   */
  onPrefixBreak?: OnPrefixBreak | undefined;
}

/** The options of `fetch` and of `intercept`, in one object. Both have a `cache`: a string is for `fetch`. */
export type PostJsonInit = Omit<AdapterInit, "onBody"> & Pick<InterceptOptions, "onPrefixBreak">;

/**
 * Makes a client serialize only what is new in each call, with the same bytes on the wire. It takes a client of `openai`
 * or `@anthropic-ai/sdk`, the class of such clients, or a language model or a provider of the Vercel AI SDK. It returns
 * what it was given. A second call replaces the options.
 *
 * @example
 * const client = intercept(new OpenAI()); // or new Anthropic()
 * const model = intercept(anthropic("claude-sonnet-4-5"));
 * intercept(OpenAI); // every client, also those that a library makes for itself
 */
export function intercept<Target extends Adaptable>(target: Target, options: InterceptOptions = {}): Target {
  return adaptClient(target, withWatching(options));
}

/**
 * For code that has no SDK. Sends what `fetch(url, { method: "POST", body: JSON.stringify(body) })` would, as
 * `application/json`, and serializes only what is new.
 *
 * @example
 * const response = await postJson(`${baseURL}/chat/completions`, { model, messages }, { headers: { authorization } });
 */
export async function postJson(url: string | URL, body: unknown, init: PostJsonInit = {}): Promise<Response> {
  return postWithOptions(url, body, withWatching(init));
}

/** Puts the adapters' `onBody` hook in the place of `onPrefixBreak`. */
function withWatching<Options extends Pick<PostJsonInit, "onPrefixBreak">>(
  options: Options,
): Omit<Options, "onPrefixBreak"> & Pick<AdapterOptions, "onBody"> {
  const { onPrefixBreak, ...others } = options;
  if ("onBody" in others) throw new TypeError("Unknown option onBody");
  return { ...others, onBody: onPrefixBreak === undefined ? undefined : watch(onPrefixBreak) };
}
