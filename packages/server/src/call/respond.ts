import { Buffer } from "node:buffer";
import { APIS, saysOverflow, type Api, type JsonObject, type StreamEvent } from "@reprise/apis";
import { isObject, objectOf, textOf } from "@reprise/apis/json";
import { toJsonChunks, type JsonOptions } from "@reprise/json-bytes";
import { toChatCompletion } from "@reprise/usage-shape";
import { unlessAborted } from "../http/abort.ts";
import { jsonAnswer, type Answer } from "../http/answer.ts";
import { HttpError } from "../http/http-error.ts";
import type { Outcome, Recorder } from "../relay/outcome.ts";
import type { RoutedPath } from "../relay/route.ts";
import type { Call } from "../session/call.ts";
import type { RespondContext, SessionOptions } from "../session/session.ts";
import type { Settings } from "../session/settings.ts";
import { jsonCopy } from "./json-copy.ts";

/** A callback that may answer in place of an upstream, with the name of its option. */
export type Responder = readonly [name: string, respond: NonNullable<SessionOptions["respond"]>];

/** The session's callbacks that may answer a call to this API, in the order in which they are asked. */
export function respondersFor({ respond, generate }: Settings, api: Api): Responder[] {
  const responders: Responder[] = respond ? [["respond", respond]] : [];
  if (!generate || api !== APIS.chat) return responders;
  const complete: Responder[1] = async (request, { signal }) => {
    const generated = await generate(request, { signal });
    if (isObject(generated)) return toChatCompletion(generated);
    throw new TypeError(`Expected generate to return an object with model and content, got ${typeof generated}`);
  };
  return [...responders, ["generate", complete]];
}

function streamAnswer(events: StreamEvent[], options: JsonOptions): Answer {
  return {
    status: 200,
    headers: { "content-type": "text/event-stream; charset=utf-8", "cache-control": "no-cache" },
    *pieces() {
      for (const { event, data } of events) {
        yield Buffer.from(event === undefined ? "data: " : `event: ${event}\ndata: `);
        yield* typeof data === "string" ? [Buffer.from(data)] : toJsonChunks(data, options);
        yield Buffer.from("\n\n");
      }
    },
  };
}

function answerOf(
  { api, decoded, query }: RoutedPath,
  request: JsonObject,
  response: JsonObject,
  options: JsonOptions,
): Answer {
  if (!api!.wantsStream(request, decoded)) return jsonAnswer(response, options);
  const events = [...api!.streamAgain(response, request)];
  return api!.streamsAsArray?.(query)
    ? jsonAnswer(
        events.map(({ data }) => data),
        options,
      )
    : streamAnswer(events, options);
}

/** A model call that is offered to a callback. */
export interface Offer {
  readonly route: RoutedPath;
  readonly request: JsonObject;
  readonly model: string | undefined;
  readonly recorder: Recorder;
}

/** Has a callback answer a model call. Gives undefined if it passes the call on. */
export async function askResponder(
  { session, signal }: Call,
  [name, respond]: Responder,
  { route, request, model, recorder }: Offer,
): Promise<Outcome | undefined> {
  let isReplayed = false;
  const context: RespondContext = {
    api: route.api!.name,
    model,
    signal,
    markReplayed: () => void (isReplayed = true),
    refuse(message, code = "refused") {
      throw new HttpError(400, code, message);
    },
  };
  try {
    signal.throwIfAborted();
    const given = await unlessAborted(signal, Promise.resolve(respond(request, context)));
    if (given === undefined) return undefined;
    const response = jsonCopy(given);
    if (!isObject(response)) throw new TypeError(`Expected ${name} to return an object or undefined`);
    const answer = answerOf(route, request, response, { nonFinite: session.settings.nonFinite });
    recorder.status = 200;
    recorder.replayed = isReplayed;
    return { kind: "whole", answer, result: { request, response }, text: "" };
  } catch (error) {
    signal.throwIfAborted();
    const { code, message } = objectOf(error);
    const refusal = error instanceof HttpError ? error : undefined;
    if (refusal || !saysOverflow(`${textOf(code)} ${textOf(message)}`)) {
      const failure = refusal ?? session.blame(name, error);
      recorder.status = failure.status;
      throw failure;
    }
    const overflow = {
      status: 400,
      code: "context_length_exceeded",
      message: "The input exceeds the model's maximum context length.",
    };
    recorder.status = overflow.status;
    const answer = { ...jsonAnswer(route.provider.errorBody(overflow)), status: overflow.status };
    return { kind: "whole", answer, result: { request, response: {} }, text: overflow.message };
  }
}
