import type { Buffer } from "node:buffer";
import { setImmediate as nextTurn } from "node:timers/promises";
import { saysOverflow, type Api } from "@reprise/apis";
import { isObject } from "@reprise/apis/json";
import { unlessAborted } from "../http/abort.ts";
import { sendAnswer, type Answer } from "../http/answer.ts";
import { isMarkedRetry } from "../http/headers.ts";
import { HttpError, malformed, sessionEnded } from "../http/http-error.ts";
import { parseOrRefuse, withBody, withPlainBody } from "../http/request-body.ts";
import { editedValue, type Edits, type ParsedBody } from "../http/splice.ts";
import { upstreamRequest } from "../relay/forward.ts";
import type { Outcome } from "../relay/outcome.ts";
import { relayModelCall } from "../relay/relay-model-call.ts";
import type { RoutedPath } from "../relay/route.ts";
import type { Call } from "../session/call.ts";
import type { Reservation } from "../session/ledger.ts";
import type { Progress } from "../session/progress.ts";
import { override, type Overridden } from "./overrides.ts";
import { Recording } from "./recording.ts";
import { askResponder, respondersFor } from "./respond.ts";

/** Serves a request to one of the model APIs. */
export function serveModelCall(call: Call, route: RoutedPath, api: Api): Promise<void> {
  // A request that nothing can answer is refused before its body is read.
  if (respondersFor(call.session.settings, api).length === 0) upstreamRequest(call, route);
  return withBody(call, (sent) =>
    withPlainBody(call, sent, (plain) => new ModelCall(call, route, api, sent, plain).serve()),
  );
}

function without<T>(headers: Record<string, T>, name: RegExp): Record<string, T> {
  return Object.fromEntries(Object.entries(headers).filter(([key]) => !name.test(key)));
}

function isOverflow({ answer, result, text }: Outcome & { kind: "whole" }): boolean {
  // A failed answer may echo the request, which may say anything.
  const error = result.response?.error;
  return answer.status !== 429 && saysOverflow(isObject(error) ? JSON.stringify(error) : text);
}

/** One request of an agent, from admission to its answer: one turn, or with a simulated user several. */
class ModelCall {
  readonly #call: Call;
  readonly #route: RoutedPath;
  readonly #api: Api;
  /** The body as it came, which may be compressed. */
  readonly #sent: Buffer;
  readonly #body: ParsedBody;
  readonly #keepBody: () => void;
  readonly #overridden: Overridden;
  #progress: Progress | undefined;

  constructor(call: Call, route: RoutedPath, api: Api, sent: Buffer, bytes: Buffer) {
    const { session } = call;
    const decoded = parseOrRefuse(() => session.decode(bytes));
    const { body: value, fields } = decoded;
    if (!isObject(value)) throw malformed("The body is not a JSON object.");
    if (session.user && api.wantsStream(value, route.decoded)) {
      throw new HttpError(
        400,
        "stream_unsupported",
        "This session has a simulated user, so it cannot stream an answer.",
      );
    }
    this.#call = call;
    this.#route = route;
    this.#api = api;
    this.#sent = sent;
    this.#body = { bytes, value, fields };
    this.#keepBody = () => decoded.keep();
    this.#overridden = override(api, route, value, session.settings.overrides);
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
        // Callbacks that wait for nothing would otherwise keep every other session from being served.
        await nextTurn();
        signal.throwIfAborted();
      }

      const reservation = await ledger.admit(signal);
      if (!reservation && last) return last.answer;
      if (!reservation) throw sessionEnded();
      try {
        added ??= user ? await unlessAborted(signal, user.open(this.#api, this.#body.value, ledger.count === 0)) : [];
        const outcome = await this.#takeTurn(reservation, added);
        if (outcome.kind === "streamed") return undefined;
        if (this.#progress !== last) continue;
        if (!last || !isOverflow(outcome)) return outcome.answer;
        // The agent cannot compact messages that it has never seen.
        ledger.stop("context_length");
        return last.answer;
      } finally {
        reservation.release();
      }
    }
  }

  /** Calls the model once, and records that. A whole answer that is complete becomes the request's progress. */
  async #takeTurn(reservation: Reservation, added: readonly unknown[]): Promise<Outcome> {
    const { session, signal } = this.#call;
    const api = this.#api;
    const { set: forced, model } = this.#overridden;
    const { set, insert } = session.user?.edits(api, this.#body, added, this.#progress !== undefined) ?? {};
    const recording = new Recording({
      session,
      reservation,
      api,
      path: this.#route.path,
      model,
      keepBody: this.#keepBody,
    });
    try {
      const outcome = await this.#callModel({ set: set ? { ...set, ...forced } : forced, insert }, recording);
      if (outcome.kind === "streamed") return outcome;
      const reported = recording.record(outcome.result);
      const { turn } = recording;
      if (turn && !turn.incomplete) {
        const { request, response = {} } = outcome.result;
        const reply = session.user && api.replyOf(response, request);
        this.#progress = { turn, answer: outcome.answer, reply, added, reported };
      } else if (reported) await unlessAborted(signal, reported);
      return outcome;
    } finally {
      recording.fail();
    }
  }

  async #callModel(edits: Edits, recorder: Recording): Promise<Outcome> {
    const call = this.#call;
    const route = this.#route;
    const api = this.#api;
    const body = this.#body;
    const { path, model } = this.#overridden;
    for (const responder of respondersFor(call.session.settings, api)) {
      const outcome = await askResponder(call, responder, {
        route,
        request: editedValue(body, edits),
        model,
        recorder,
      });
      if (outcome) return outcome;
    }
    const target = upstreamRequest(call, route, path);
    // With the agent's idempotency key, the provider would give a follow-up the first call's answer again.
    const headers = this.#progress ? without(target.headers, /idempotency-key$/) : target.headers;
    return relayModelCall(call, {
      route,
      api,
      original: { ...target, headers, body: [this.#sent] },
      body,
      edits,
      recorder,
    });
  }
}
