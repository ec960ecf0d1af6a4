import { APIS } from "@reprise/apis";
import type { Turn } from "@reprise/server";

export const NO_MODEL = "(no model)";

/** The name under which a report shows a turn's model. */
export function modelOf({ api, model, request, response }: Turn): string {
  return model || APIS[api].modelOf(request) || APIS[api].answeredBy(response) || NO_MODEL;
}

/** The messages of a request, or whatever else its API calls the items of a conversation. */
export function itemsOf({ api, request }: Turn): readonly unknown[] {
  const items = APIS[api].itemsOf?.(request) ?? request[APIS[api].conversationField];
  return Array.isArray(items) ? items : [];
}
