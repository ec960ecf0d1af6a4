// The entry point for clients. It reaches each API's route and prompt-cache rules, and nothing that only a server needs.
import { anthropic } from "../anthropic/prompt-cache.ts";
import { chat } from "../chat/prompt-cache.ts";
import { gemini } from "../gemini/prompt-cache.ts";
import { responses } from "../responses/prompt-cache.ts";
import { valueAt } from "./head.ts";
import { type Fields, itemsOf } from "./rules.ts";

export { headOf, valueAt, type HeadItem } from "./head.ts";
export { isLabel } from "./labels.ts";
export { normalForm, spelledLike } from "./normal-form.ts";
export { itemsOf, type Fields, type Rules } from "./rules.ts";

/** What each API's prompt cache depends on. */
export const PROMPT_CACHES = { chat, responses, anthropic, gemini };

/** The name of a model API. */
export type ApiName = keyof typeof PROMPT_CACHES;

/** The API that a request to this path calls, if it is a model call. */
export function apiOfPath(path: string): ApiName | undefined {
  return (Object.keys(PROMPT_CACHES) as ApiName[]).find((name) => PROMPT_CACHES[name].pathEnd.test(path));
}

/** The text that the API's own provider takes out of the prompt. Other providers of that API may leave it in. */
export function strippedText(api: ApiName, request: Fields): { path: string; text: string } | undefined {
  const rules = PROMPT_CACHES[api];
  for (const path of rules.strips ? rules.head : []) {
    const items = itemsOf(valueAt(request, path)) as Fields[];
    const index = items.findIndex((item) => rules.strips!(Object(item)));
    if (index >= 0) return { path: `${path}[${index}].text`, text: items[index]!.text as string };
  }
  return undefined;
}
