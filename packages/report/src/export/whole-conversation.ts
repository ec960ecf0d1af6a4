import { APIS, bodyWithoutCredentials, fieldWithoutCredentials } from "@reprise/apis";
import type { Exchange } from "../history/conversation-log.ts";
import { itemsOf } from "../recorded.ts";

/** A conversation in its API's own form. */
export interface WholeConversation {
  system: unknown;
  tools: unknown;
  messages: unknown[];
  /** Whether the provider holds an earlier part of it, which was not recorded. */
  isPartial: boolean;
}

/** The conversation up to the answer of a thread's last turn. What the provider held is put together again. */
export function wholeConversationOf(last: Exchange): WholeConversation {
  const { transcript, credentials, conversationField } = APIS[last.entry.api];
  const chain = [last];
  for (let at = last; at.entry.isHeld && at.parent?.recorded; at = at.parent) chain.push(at.parent);
  const first = chain.at(-1)!;
  const items = chain
    .reverse()
    .flatMap(({ recorded, choices }) => [...itemsOf(recorded!), ...(choices[0]?.items ?? [])]);
  const messages = fieldWithoutCredentials(credentials, conversationField, items) as unknown[];
  const request = bodyWithoutCredentials(credentials, (transcript.holdsSetup ? first : last).recorded!.request);
  const isPartial = APIS[last.entry.api].continuedAnswerId?.(first.recorded!.request) !== undefined;
  return { system: transcript.systemOf(request), tools: transcript.toolsOf(request), messages, isPartial };
}
