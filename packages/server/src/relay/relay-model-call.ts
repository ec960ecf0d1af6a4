import { Buffer } from "node:buffer";
import type { Api } from "@reprise/apis";
import { hasTooManyValues, parseAnswer } from "@reprise/apis/json";
import { unlessAborted } from "../http/abort.ts";
import type { Answer } from "../http/answer.ts";
import { canDecode, codingOf, decodeAll } from "../http/compression.ts";
import type { Head } from "../http/headers.ts";
import { editedBytes, editedValue, type Edits, type ParsedBody } from "../http/splice.ts";
import { MAX_ANSWER_BYTES, type UpstreamRequest } from "../network/upstream-client.ts";
import type { Call } from "../session/call.ts";
import { forward } from "./forward.ts";
import type { Outcome, Recorder } from "./outcome.ts";
import { StreamRelay } from "./relay-stream.ts";
import type { RoutedPath } from "./route.ts";

/** A model call on its way upstream. */
export interface Relayed {
  readonly route: RoutedPath;
  readonly api: Api;
  /** The request as the agent sent it. */
  readonly original: UpstreamRequest;
  readonly body: ParsedBody;
  readonly edits: Edits;
  readonly recorder: Recorder;
}

const NAMES_OPTION = /stream_options|include_usage/;
/** How upstreams turn down a field that they don't know. Not all of them name it. */
const UNKNOWN_FIELD =
  /extra (input|field)|additional propert|(unknown|unrecogni[sz]ed|unexpected) (\w+ )?(param|field|arg|key|name|propert)/i;

/** Relays a model call, and has a stream state its usage where the upstream allows. */
export async function relayModelCall(call: Call, relayed: Relayed): Promise<Outcome> {
  const { route, api, body, edits } = relayed;
  const { unaskable } = call.session;
  const asking =
    body.value.stream === true && !unaskable.has(route.upstream!) && api.askForUsage?.({ ...body.value, ...edits.set });
  if (!asking) return attempt(call, relayed, edits);

  const asked = await attempt(call, relayed, { ...edits, set: { ...edits.set, ...asking } });
  if (asked.kind === "streamed" || ![400, 422].includes(asked.answer.status)) return asked;
  const isNamed = NAMES_OPTION.test(asked.text);
  if (!isNamed && !UNKNOWN_FIELD.test(asked.text)) return asked;
  const unasked = await attempt(call, relayed, edits);
  // A second failure leaves open which field was meant, unless only the first names this one.
  const hasWorked = unasked.kind === "streamed" || unasked.answer.status < 300;
  if (hasWorked || (isNamed && !NAMES_OPTION.test(unasked.text))) unaskable.add(route.upstream!);
  return unasked;
}

/** The SDKs read events whatever the content type says, so where a stream was asked for, the first bytes decide. */
function isStream({ status, headers }: Head, wanted: boolean, first?: Buffer): boolean {
  const type = String(headers["content-type"]);
  if (status >= 300) return false;
  if (/event-stream/i.test(type)) return true;
  if (!wanted) return false;
  if (codingOf(headers["content-encoding"])) return !/json/i.test(type);
  if (!first) return false;
  const start = first.toString("utf8", 0, 64).trimStart();
  return start === "" ? !/json/i.test(type) : !start.startsWith("{");
}

async function attempt(call: Call, relayed: Relayed, edits: Edits): Promise<Outcome> {
  const { route, api, original, body, recorder } = relayed;
  const request = editedValue(body, edits);
  const isEdited = request !== body.value;
  const headers = { ...original.headers };
  if (isEdited) delete headers["content-encoding"];
  const outgoing = { ...original, headers, body: isEdited ? editedBytes(body, edits) : original.body };

  let head!: Head;
  let stream: StreamRelay | undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  const detectStream = (first?: Buffer): void => {
    const wanted = api.wantsStream(request, route.decoded);
    const mayBeArray = wanted && api.streamsAsArray?.(route.query) === true && head.status < 300;
    const isArray = mayBeArray && !/event-stream/i.test(String(head.headers["content-type"]));
    if (!isArray && !isStream(head, wanted, first)) return;
    // The request asks for usage, and the agent's did not.
    const hideUsage = api.askForUsage?.(body.value) !== undefined && api.askForUsage(request) === undefined;
    stream = new StreamRelay(call, head, { api, request, recorder, isArray, hideUsage });
  };
  recorder.upstream = original.origin;
  recorder.status = undefined;
  try {
    await forward(call, route, outgoing, (answered) => {
      head = answered;
      recorder.status = head.status;
      detectStream();
      return (chunk) => {
        if (!stream && size === 0) detectStream(chunk);
        if (stream) return stream.read(chunk);
        if ((size += chunk.length) > MAX_ANSWER_BYTES) throw new RangeError("The answer is too large");
        return void chunks.push(chunk);
      };
    });
  } catch (error) {
    const reported = stream?.settle(true);
    if (reported) await unlessAborted(call.signal, reported);
    throw error;
  }

  if (stream) {
    const reported = stream.settle(false);
    if (reported) await unlessAborted(call.signal, reported);
    await stream.end();
    return { kind: "streamed" };
  }
  const bytes = Buffer.concat(chunks);
  const answer: Answer = { ...head, pieces: () => [bytes] };
  const text = await plainText(head, bytes);
  const isUnreadable = head.status < 300 && (text === undefined || hasTooManyValues(text));
  const response = isUnreadable ? undefined : (parseAnswer(text ?? "") ?? {});
  return { kind: "whole", answer, result: { request, response }, text: text ?? "" };
}

const utf8 = new TextDecoder();

/** Undefined for an answer that cannot be decoded. It still reaches the agent. */
async function plainText({ headers }: Head, bytes: Buffer): Promise<string | undefined> {
  const coding = codingOf(headers["content-encoding"]);
  if (coding === undefined) return utf8.decode(bytes);
  if (!canDecode(coding)) return undefined;
  return decodeAll(coding, bytes, MAX_ANSWER_BYTES).then(
    (plain) => utf8.decode(plain),
    () => undefined,
  );
}
