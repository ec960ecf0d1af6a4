import { Buffer } from "node:buffer";
import { saysOverflow, type Api, type JsonObject, type Provider } from "@reprise/apis";
import { parseAnswer } from "@reprise/apis/json";
import { unlessAborted } from "../http/abort.ts";
import { end, sendHead, write, type Answer } from "../http/answer.ts";
import { canDecode, codingOf, decodableOnly, decodeAll } from "../http/compression.ts";
import type { Head } from "../http/headers.ts";
import { editedBytes, editedValue, type Edits, type ParsedBody } from "../http/splice.ts";
import { MAX_ANSWER_BYTES, type UpstreamRequest } from "../network/upstream-client.ts";
import type { Call } from "../session/call.ts";
import type { Outcome, Recorder } from "./outcome.ts";
import { StreamRelay } from "./relay-stream.ts";

/** Relays a request that is no model call. */
export async function relayOther(call: Call, request: UpstreamRequest): Promise<void> {
  await call.shared.client.send(request, call.signal, (head) => {
    sendHead(call.res, head);
    return (chunk) => write(call, chunk);
  });
  await end(call);
}

/** A model call on its way upstream. */
export interface Relayed {
  readonly provider: Provider;
  readonly api: Api;
  /** The request as the agent sent it. */
  readonly original: UpstreamRequest;
  readonly body: ParsedBody;
  readonly edits: Edits;
  readonly recorder: Recorder;
}

type Attempt = Outcome & { errorText?: string };

const NAMES_OPTION = /stream_options|include_usage/;
/** How upstreams turn down a field that they don't know. Not all of them name it. */
const UNKNOWN_FIELD =
  /extra (input|field)|additional propert|(unknown|unrecogni[sz]ed|unexpected) (\w+ )?(param|field|arg|key|name|propert)/i;

/** Relays a model call, and has a stream state its usage where the upstream allows. */
export async function relayModelCall(call: Call, relayed: Relayed): Promise<Outcome> {
  const { provider, api, body, edits } = relayed;
  const { unaskable } = call.session;
  const asking =
    body.value.stream === true && !unaskable.has(provider) && api.askForUsage?.({ ...body.value, ...edits.set });
  if (!asking) return attempt(call, relayed, edits);

  const asked = await attempt(call, relayed, { ...edits, set: { ...edits.set, ...asking } });
  if (asked.kind !== "failed" || ![400, 422].includes(asked.answer.status)) return asked;
  const isNamed = NAMES_OPTION.test(asked.errorText!);
  if (!isNamed && !UNKNOWN_FIELD.test(asked.errorText!)) return asked;
  const unasked = await attempt(call, relayed, edits);
  // A second failure leaves open which field was meant, unless only the first names this one.
  if (unasked.kind !== "failed" || (isNamed && !NAMES_OPTION.test(unasked.errorText!))) unaskable.add(provider);
  return unasked;
}

/** The SDKs read events whatever the content type says, so where a stream was asked for, the first bytes decide. */
function isStream({ status, headers }: Head, request: JsonObject, first?: Buffer): boolean {
  const type = String(headers["content-type"]);
  if (status >= 300) return false;
  if (/event-stream/i.test(type)) return true;
  if (request.stream !== true) return false;
  if (codingOf(headers["content-encoding"])) return !/json/i.test(type);
  if (!first) return false;
  const start = first.toString("utf8", 0, 64).trimStart();
  return start === "" ? !/json/i.test(type) : !start.startsWith("{");
}

async function attempt(call: Call, relayed: Relayed, edits: Edits): Promise<Attempt> {
  const { api, original, body, recorder } = relayed;
  const request = editedValue(body, edits);
  const isEdited = request !== body.value;
  const headers = { ...original.headers };
  if (isEdited) delete headers["content-encoding"];
  if (headers["accept-encoding"]) headers["accept-encoding"] = decodableOnly(String(headers["accept-encoding"]));
  const outgoing = { ...original, headers, body: isEdited ? editedBytes(body, edits) : original.body };

  let head!: Head;
  let stream: StreamRelay | undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  const detectStream = (first?: Buffer): void => {
    if (!isStream(head, request, first)) return;
    // The request asks for usage, and the agent's did not.
    const hideUsage = api.askForUsage?.(body.value) !== undefined && api.askForUsage(request) === undefined;
    stream = new StreamRelay(call, api, request, recorder, head, hideUsage);
  };
  try {
    await call.shared.client.send(outgoing, call.signal, (answered) => {
      head = answered;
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
  return head.status < 300
    ? { kind: "completed", answer, request, response: parseAnswer(text) ?? {} }
    : { kind: "failed", answer, overflow: head.status !== 429 && saysOverflow(text), errorText: text };
}

const utf8 = new TextDecoder();

/** An answer that cannot be decoded still reaches the agent, so it reads as empty. */
async function plainText({ headers }: Head, bytes: Buffer): Promise<string> {
  const coding = codingOf(headers["content-encoding"]);
  if (coding === undefined) return utf8.decode(bytes);
  if (!canDecode(coding)) return "";
  return utf8.decode(await decodeAll(coding, bytes, MAX_ANSWER_BYTES).catch(() => undefined));
}
