import { Buffer } from "node:buffer";
import { APIS, saysOverflow, type JsonObject, type StreamEvent } from "@reprise/apis";
import { isObject, objectOf, textOf } from "@reprise/apis/json";
import { toJsonChunks, type JsonOptions } from "@reprise/json-bytes";
import { toChatCompletion } from "@reprise/usage-shape";
import { unlessAborted } from "../http/abort.ts";
import { jsonAnswer, type Answer } from "../http/answer.ts";
import { HttpError } from "../http/http-error.ts";
import type { Outcome } from "../relay/outcome.ts";
import type { Call } from "../session/call.ts";

function streamAnswer(events: StreamEvent[], options: JsonOptions): Answer {
  return {
    status: 200,
    headers: { "content-type": "text/event-stream; charset=utf-8", "cache-control": "no-cache" },
    *pieces() {
      for (const { data } of events) {
        yield Buffer.from("data: ");
        yield* typeof data === "string" ? [Buffer.from(data)] : toJsonChunks(data, options);
        yield Buffer.from("\n\n");
      }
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
    const answer = request.stream
      ? streamAnswer([...APIS.chat.streamAgain({ ...response }, request)], options)
      : jsonAnswer(response, options);
    return { kind: "completed", answer, request, response: { ...response } };
  } catch (error) {
    signal.throwIfAborted();
    const { code, message } = objectOf(error);
    if (!saysOverflow(`${textOf(code)} ${textOf(message)}`)) throw session.blame("generate", error);
    const overflow = new HttpError(
      400,
      "context_length_exceeded",
      "The input exceeds the model's maximum context length.",
    );
    return {
      kind: "failed",
      answer: { ...jsonAnswer(APIS.chat.provider.errorBody(overflow)), status: 400 },
      overflow: true,
    };
  }
}
