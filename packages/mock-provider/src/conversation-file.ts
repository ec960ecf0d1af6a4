import { readFileSync, statSync } from "node:fs";
import type { ChatMessage } from "./conversation.ts";

/** Far above any context window. A replay sends the conversation hundreds of times. */
const MAX_FILE_BYTES = 128 * 1024 * 1024;

/** A conversation's file can't be read. The message names the file, the place and the cause. */
export class ConversationFileError extends Error {
  override name = "ConversationFileError";
}

/** Reads Chat Completions messages from a file in UTF-8: a JSON array, or JSON Lines with one message on each line. */
export function readConversation(path: string): ChatMessage[] {
  const text = readText(path);
  const fail = (place: string, cause: string): never => {
    throw new ConversationFileError(`${path}${place}: ${cause}`);
  };
  const parse = (json: string, place: string, expected: string): unknown => {
    try {
      return JSON.parse(json);
    } catch {
      // The parser's own message quotes the text, which may hold anything.
      return fail(place, `expected one whole JSON ${expected}`);
    }
  };
  const check = (value: unknown, place: string): ChatMessage =>
    typeof (value as ChatMessage | null)?.role === "string"
      ? (value as ChatMessage)
      : fail(place, 'expected an object with a "role"');

  const messages = text.trimStart().startsWith("[")
    ? (parse(text, "", "array") as unknown[]).map((item, index) => check(item, `, item ${index + 1}`))
    : text.split(/\r\n?|\n/).flatMap((line, index) => {
        const place = `, line ${index + 1}`;
        return line.trim() === "" ? [] : [check(parse(line, place, "message"), place)];
      });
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
