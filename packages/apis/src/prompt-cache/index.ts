// The entry point for clients. It reaches each API's route and prompt-cache rules, and nothing that only a server needs.
import { anthropic } from "../anthropic/prompt-cache.ts";
import { chat } from "../chat/prompt-cache.ts";
import { gemini } from "../gemini/prompt-cache.ts";
import { responses } from "../responses/prompt-cache.ts";

export { normalForm, spelledLike, type Fields } from "./normal-form.ts";
export { itemsOf, valueOf, type Field, type Rules } from "./rules.ts";

/** What each API's prompt cache depends on. */
export const PROMPT_CACHES = { chat, responses, anthropic, gemini };

/** The name of a model API. */
export type ApiName = keyof typeof PROMPT_CACHES;

/** The API that a request to this path calls, if it is a model call. */
export function apiOfPath(path: string): ApiName | undefined {
  return (Object.keys(PROMPT_CACHES) as ApiName[]).find((name) => PROMPT_CACHES[name].pathEnd.test(path));
}
