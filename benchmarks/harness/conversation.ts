import { codingConversation, readConversation, type ChatMessage } from "@reprise/mock-provider";
import type { Context } from "./suite.ts";

/** The conversation that `--conversation` names, or else a generated one of the same proportions. */
export function realConversation({ conversation }: Context): ChatMessage[] {
  return conversation ? readConversation(conversation) : codingConversation();
}
