import { sampleConversation } from "@reprise/mock-provider";

export interface TextMessage {
  role: "user" | "assistant";
  content: string;
}

/** 2 MB of plain turns, a form that every framework takes. It ends with the user. */
export function textConversation(): TextMessage[] {
  return sampleConversation({ messages: 201, bytes: 2e6, symbols: 0.04 }).map(({ content }, at) => ({
    role: at % 2 === 0 ? "user" : "assistant",
    content: content || "Go on.",
  }));
}
