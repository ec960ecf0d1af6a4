import type { JsonObject } from "./json.ts";

/** Reads a conversation out of one API's requests and answers. */
export interface Transcript {
  /** What an answer adds to the conversation, in the API's own form. */
  answerItems(response: JsonObject): unknown[];
}
