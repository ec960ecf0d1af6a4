import { readFileSync, statSync } from "node:fs";
import type { ChatMessage } from "./conversation.ts";

/** Far above any context window. A replay sends the conversation hundreds of times. */
const MAX_FILE_BYTES = 128 * 1024 * 1024;

/** A conversation's file can't be read. The message names the file, the line and the cause. */
export class ConversationFileError extends Error {
  override name = "ConversationFileError";
}

/** Reads a JSON Lines file in UTF-8 with one Chat Completions message on each line. Blank lines are passed over. */
export function readConversation(path: string): ChatMessage[] {
  const messages: ChatMessage[] = [];
  for (const [index, line] of readText(path)
    .split(/\r\n?|\n/)
    .entries()) {
    if (line.trim() === "") continue;
    try {
      const message = JSON.parse(line) as ChatMessage | null;
      if (typeof message?.role !== "string") throw new TypeError('expected an object with a "role"');
      messages.push(message);
    } catch (error) {
      // The parser's own message quotes the line, which may hold anything.
      const cause = error instanceof SyntaxError ? "expected one whole JSON message" : (error as Error).message;
      throw new ConversationFileError(`${path}, line ${index + 1}: ${cause}`);
    }
  }
  if (messages.length === 0) throw new ConversationFileError(`${path} holds no message`);
  return messages;
}

function readText(path: string): string {
  try {
    if (statSync(path).size > MAX_FILE_BYTES) throw new RangeError("it is larger than 128 MiB");
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    throw new ConversationFileError(`Cannot read ${path}: ${(error as Error).message}`);
  }
}
