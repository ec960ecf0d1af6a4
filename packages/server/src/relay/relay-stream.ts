import type { Buffer } from "node:buffer";
import type { Api, Assembler, JsonObject } from "@reprise/apis";
import { parseAnswer } from "@reprise/apis/json";
import { createParser, type EventSourceParser } from "eventsource-parser";
import { unlessAborted } from "../http/abort.ts";
import { end, sendHead, write } from "../http/answer.ts";
import { canDecode, codingOf, createDecoder } from "../http/compression.ts";
import type { Head } from "../http/headers.ts";
import { MAX_ANSWER_BYTES } from "../network/upstream-client.ts";
import type { Call } from "../session/call.ts";
import { EventFilter } from "./event-filter.ts";
import type { Recorder } from "./outcome.ts";

function usageFilter(api: Api): EventFilter {
  let hidden = false;
  const parser = createParser({ onEvent: ({ data }) => (hidden = api.isUsageEvent!(parseAnswer(data) ?? {})) });
  return new EventFilter((event) => {
    hidden = false;
    if (/"usage"\s*:\s*\{/.test(event)) parser.feed(`${event}\n\n`);
    return hidden;
  });
}

/** Passes a stream on as it arrives, and assembles its turn on the way. The last event waits until that is recorded. */
export class StreamRelay {
  readonly #call: Call;
  readonly #request: JsonObject;
  readonly #recorder: Recorder;
  readonly #assembler: Assembler;
  readonly #parser: EventSourceParser;
  readonly #text = new TextDecoder();
  readonly #decoder: ReturnType<typeof createDecoder> | undefined;
  readonly #filter: EventFilter | undefined;
  #recorded = false;

  constructor(call: Call, api: Api, request: JsonObject, recorder: Recorder, head: Head, hideUsage: boolean) {
    this.#call = call;
    this.#request = request;
    this.#recorder = recorder;
    this.#assembler = api.assembler();
    this.#parser = createParser({ onEvent: ({ data }) => this.#hasEnded || this.#assembler.add(data) });

    const headers = { ...head.headers };
    const coding = codingOf(headers["content-encoding"]);
    if (coding && canDecode(coding)) this.#decoder = createDecoder(coding, MAX_ANSWER_BYTES);
    if (hideUsage && (!coding || this.#decoder)) {
      this.#filter = usageFilter(api);
      delete headers["content-encoding"];
      delete headers["content-length"];
    }
    sendHead(call.res, { status: head.status, headers });
  }

  get #hasEnded(): boolean {
    return this.#assembler.state === "done" || this.#assembler.state === "failed";
  }

  read(chunk: Buffer): Promise<void> | undefined {
    if (!this.#decoder) return this.#pass(chunk, chunk);
    return this.#decoder.decode(chunk).then((plain) => this.#pass(chunk, plain));
  }

  /** Records the turn, if no last event has. Call it however the upstream's answer ended. */
  settle(wasCut: boolean): Promise<unknown> | undefined {
    this.#decoder?.close();
    // Some providers leave out the last blank line, or all that follows the last chunk.
    if (!wasCut) this.#parser.feed("\n\n");
    const { state } = this.#assembler;
    return this.#record(state !== "done" && (wasCut || state !== "closing"));
  }

  end(): Promise<void> {
    return end(this.#call, this.#filter?.flush());
  }

  #pass(chunk: Buffer, plain: Buffer): Promise<void> | undefined {
    this.#parser.feed(this.#text.decode(plain, { stream: true }));
    const bytes = this.#filter?.push(plain) ?? chunk;
    const { state } = this.#assembler;
    if (state === "closing") this.#recorder.closing();
    const reported = this.#hasEnded ? this.#record(state === "failed") : undefined;
    if (!reported) return write(this.#call, bytes);
    return unlessAborted(this.#call.signal, reported).then(() => write(this.#call, bytes));
  }

  #record(incomplete: boolean): Promise<unknown> | undefined {
    if (this.#recorded) return undefined;
    this.#recorded = true;
    // A string that was joined from thousands of deltas keeps them all alive. Its clone does not.
    return this.#recorder.record(this.#request, structuredClone(this.#assembler.response()), incomplete);
  }
}
