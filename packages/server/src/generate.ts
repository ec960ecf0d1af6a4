import { Buffer } from "node:buffer";
import { toJsonChunks, type JsonOptions } from "@reprise/json-bytes";
import { toChatCompletion } from "@reprise/usage-shape";
import { unlessAborted } from "./abort.ts";
import { jsonAnswer, type Answer } from "./answer.ts";
import { chunksOf } from "./apis/chat.ts";
import { saysOverflow } from "./apis/index.ts";
import { openai } from "./apis/openai.ts";
import type { Call } from "./call.ts";
import { isObject, objectOf, textOf } from "./json.ts";
import type { Outcome } from "./outcome.ts";
import { Refusal } from "./refusal.ts";
import type { JsonObject } from "./turn.ts";

function streamAnswer(chunks: object[], options: JsonOptions): Answer {
  return {
    status: 200,
    headers: { "content-type": "text/event-stream; charset=utf-8", "cache-control": "no-cache" },
    *pieces() {
      for (const chunk of chunks) {
        yield Buffer.from("data: ");
        yield* toJsonChunks(chunk, options);
        yield Buffer.from("\n\n");
      }
      yield Buffer.from("data: [DONE]\n\n");
    },
  };
}

/** Has the session's `generate` answer a chat request. */
export async function generateCompletion({ session, signal }: Call, request: JsonObject): Promise<Outcome> {
  const { generate, nonFinite } = session.settings;
  try {
    signal.throwIfAborted();
    const generated = await unlessAborted(signal, Promise.resolve(generate!(request, { signal })));
    if (!isObject(generated)) {
      throw new TypeError(`Expected generate to return an object with model and content, got ${typeof generated}`);
    }
    const response = toChatCompletion(generated);
    const options = { nonFinite };
    const answer = request.stream ? streamAnswer(chunksOf(response, request), options) : jsonAnswer(response, options);
    return { kind: "completed", answer, request, response: { ...response } };
  } catch (error) {
    signal.throwIfAborted();
    const { code, message } = objectOf(error);
    if (!saysOverflow(`${textOf(code)} ${textOf(message)}`)) throw session.blame("generate", error);
    const overflow = new Refusal(
      400,
      "context_length_exceeded",
      "The input exceeds the model's maximum context length.",
    );
    return { kind: "failed", answer: { ...jsonAnswer(openai.errorBody(overflow)), status: 400 }, overflow: true };
  }
}
