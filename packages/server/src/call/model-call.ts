import type { Buffer } from "node:buffer";
import { APIS, type Api, type JsonObject } from "@reprise/apis";
import { isObject } from "@reprise/apis/json";
import { deepFreeze } from "@reprise/body-cache/decode";
import { unlessAborted } from "../http/abort.ts";
import { sendAnswer, type Answer } from "../http/answer.ts";
import { isMarkedRetry } from "../http/headers.ts";
import { HttpError, malformed, sessionEnded } from "../http/http-error.ts";
import { parseOrRefuse, plainBody, withBody } from "../http/request-body.ts";
import { editedValue, type Edits, type ParsedBody } from "../http/splice.ts";
import type { Outcome, Recorder } from "../relay/outcome.ts";
import { relayModelCall } from "../relay/relay.ts";
import { upstreamRequest, type RoutedPath } from "../relay/route.ts";
import type { Call } from "../session/call.ts";
import type { Reservation } from "../session/ledger.ts";
import type { Progress } from "../session/progress.ts";
import type { Turn } from "../session/turn.ts";
import { generateCompletion } from "./generate.ts";

/** Calls the session's model with the agent's body and these edits. */
type Model = (edits: Edits, recorder: Recorder, isFollowUp: boolean) => Promise<Outcome>;

/** Serves a request to one of the model APIs. */
export function serveModelCall(call: Call, route: RoutedPath, api: Api): Promise<void> {
  const { session } = call;
  const target = api === APIS.chat && session.settings.generate ? undefined : upstreamRequest(call, route);
  return withBody(call, async (sent) => {
    const body = decodeBody(call, await plainBody(call, sent));
    if (session.user && body.value.stream) {
      throw new HttpError(
        400,
        "stream_unsupported",
        "This session has a simulated user, so it cannot stream an answer.",
      );
    }
    const model: Model = (edits, recorder, isFollowUp) => {
      if (!target) return generateCompletion(call, editedValue(body, edits));
      // With the agent's key, the provider would give the first call's answer again.
      const headers = isFollowUp ? without(target.headers, /idempotency-key$/) : target.headers;
      const original = { ...target, headers, body: [sent] };
      return relayModelCall(call, { provider: route.provider, api, original, body, edits, recorder });
    };
    await new ModelCall(call, api, body, model).serve();
  });
}

function without<T>(headers: Record<string, T>, name: RegExp): Record<string, T> {
  return Object.fromEntries(Object.entries(headers).filter(([key]) => !name.test(key)));
}

function decodeBody({ session }: Call, bytes: Buffer): ParsedBody {
  const { body: value, fields } = parseOrRefuse(() => session.decode(bytes));
  if (!isObject(value)) throw malformed("The body is not a JSON object.");
  return { bytes, value, fields };
}

/** One request of an agent, from admission to its answer: one turn, or with a simulated user several. */
class ModelCall {
  readonly #call: Call;
  readonly #api: Api;
  readonly #body: ParsedBody;
  readonly #model: Model;
  #progress: Progress | undefined;

  constructor(call: Call, api: Api, body: ParsedBody, model: Model) {
    this.#call = call;
    this.#api = api;
    this.#body = body;
    this.#model = model;
  }

  async serve(): Promise<void> {
    const { req, session } = this.#call;
    const { bytes, value } = this.#body;
    if (isMarkedRetry(req)) this.#progress = session.undelivered.take(req.url, bytes);
    let delivered = false;
    try {
      const answer = await this.#converse();
      const isCompletion = answer !== undefined && answer === this.#progress?.answer;
      if (isCompletion) session.user?.remember(this.#api, value, this.#progress!);
      if (answer) await sendAnswer(this.#call, answer);
      delivered = isCompletion;
    } finally {
      if (this.#progress && !delivered) session.undelivered.keep(req.url, bytes, this.#progress);
    }
  }

  /** The answer for the agent, or undefined if it was streamed. */
  async #converse(): Promise<Answer | undefined> {
    const { session, signal } = this.#call;
    const { ledger, user } = session;
    for (;;) {
      const last = this.#progress;
      let added: readonly unknown[] | undefined;
      if (last) {
        if (last.reported) await unlessAborted(signal, last.reported);
        added = user && (await unlessAborted(signal, user.answer(this.#api, last)));
        if (!added) return last.answer;
      }

      const reservation = await ledger.admit(signal);
      if (!reservation && last) return last.answer;
      if (!reservation) throw sessionEnded();
      try {
        added ??= user ? await unlessAborted(signal, user.open(this.#api, this.#body.value, ledger.count === 0)) : [];
        const outcome = await this.#takeTurn(reservation, added);
        if (outcome.kind === "streamed") return undefined;
        if (outcome.kind === "completed") continue;
        if (!last || !outcome.overflow) return outcome.answer;
        // The agent cannot compact messages that it has never seen.
        ledger.stop("context_length");
        return last.answer;
      } finally {
        reservation.release();
      }
    }
  }

  async #takeTurn(reservation: Reservation, added: readonly unknown[]): Promise<Outcome> {
    const { session } = this.#call;
    const api = this.#api;
    const startedAt = Date.now();
    const start = performance.now();
    const record = (request: JsonObject, response: JsonObject, incomplete: boolean): Turn => {
      const usage = api.usage(response);
      const turn: Turn = deepFreeze({
        api: api.name,
        request: session.text?.share(request, api.conversationField) ?? request,
        response,
        ...(usage && { usage }),
        ...(incomplete && { incomplete }),
        startedAt,
        durationMs: performance.now() - start,
      });
      reservation.record(turn);
      return turn;
    };

    const isFollowUp = this.#progress !== undefined;
    const { set, insert } = session.user?.edits(api, this.#body, added, isFollowUp) ?? {};
    const { overrides } = session.settings;
    const recorder: Recorder = {
      closing: () => reservation.closing(),
      record: (...streamed) => session.report(record(...streamed)),
    };
    const outcome = await this.#model(
      { set: set ? { ...set, ...overrides } : overrides, insert },
      recorder,
      isFollowUp,
    );
    if (outcome.kind === "completed") {
      const turn = record(outcome.request, outcome.response, false);
      this.#progress = { turn, answer: outcome.answer, added, reported: session.report(turn) };
    }
    return outcome;
  }
}
