import type { Buffer } from "node:buffer";
import type { Api, JsonObject } from "@reprise/apis";
import { parseAnswer } from "@reprise/apis/json";
import { createParser } from "eventsource-parser";
import { unlessAborted } from "../http/abort.ts";
import { end, sendHead, write } from "../http/answer.ts";
import { canDecode, codingOf, createDecompressor, type Decompressor } from "../http/compression.ts";
import type { Head } from "../http/headers.ts";
import { HttpError } from "../http/http-error.ts";
import { MAX_ANSWER_BYTES } from "../network/upstream-client.ts";
import type { Call } from "../session/call.ts";
import { EventFilter } from "./event-filter.ts";
import type { Recorder } from "./outcome.ts";
import { StreamReader } from "./stream-reader.ts";

function usageFilter(api: Api): EventFilter {
  let hidden = false;
  const parser = createParser({ onEvent: ({ data }) => (hidden = api.isUsageEvent!(parseAnswer(data) ?? {})) });
  return new EventFilter((event) => {
    hidden = false;
    if (/"usage"\s*:\s*\{/.test(event)) parser.feed(`${event}\n\n`);
    return hidden;
  });
}

/** How a stream is to be read. */
export interface StreamOptions {
  readonly api: Api;
  readonly request: JsonObject;
  readonly recorder: Recorder;
  /** The stream is one JSON array, and not server-sent events. */
  readonly isArray: boolean;
  /** Reprise asked for the usage, and the agent did not. */
  readonly hideUsage: boolean;
}

/** Passes a stream on as it arrives, and assembles its turn on the way. The last event waits until that is recorded. */
export class StreamRelay {
  readonly #call: Call;
  readonly #options: StreamOptions;
  readonly #reader: StreamReader;
  readonly #decompressor: Decompressor | undefined;
  readonly #filter: EventFilter | undefined;
  readonly #isUnreadable: boolean;
  #recorded = false;

  constructor(call: Call, head: Head, options: StreamOptions) {
    this.#call = call;
    this.#options = options;
    this.#reader = new StreamReader(options.api, options.isArray);

    const headers = { ...head.headers };
    const coding = codingOf(headers["content-encoding"]);
    this.#isUnreadable = coding !== undefined && !canDecode(coding);
    if (coding && !this.#isUnreadable) this.#decompressor = createDecompressor(coding, MAX_ANSWER_BYTES);
    if (options.hideUsage && !this.#isUnreadable) {
      this.#filter = usageFilter(options.api);
      delete headers["content-encoding"];
      delete headers["content-length"];
    }
    sendHead(call.res, { status: head.status, headers });
  }

  read(chunk: Buffer): Promise<void> | undefined {
    if (!this.#decompressor) return this.#pass(chunk, chunk);
    return this.#decompressor.decode(chunk).then((plain) => this.#pass(chunk, plain));
  }

  /** Records the call, if no last event has. Call it however the upstream's answer ended. */
  settle(wasCut: boolean): Promise<unknown> | undefined {
    this.#decompressor?.close();
    if (!wasCut) this.#reader.finish();
    // Some providers leave out all that follows the last chunk.
    const { state } = this.#reader.assembler;
    return this.#record(state !== "done" && (wasCut || state !== "closing"));
  }

  end(): Promise<void> {
    return end(this.#call, this.#filter?.flush());
  }

  #pass(chunk: Buffer, plain: Buffer): Promise<void> | undefined {
    const reader = this.#reader;
    reader.feed(plain);
    if (reader.isTooLong) throw new HttpError(502, "upstream_failed", "The upstream's stream is too long.");
    const bytes = this.#filter?.push(plain) ?? chunk;
    const { state } = reader.assembler;
    if (state === "closing") this.#options.recorder.closing();
    const reported = reader.hasEnded ? this.#record(state === "failed") : undefined;
    if (!reported) return write(this.#call, bytes);
    return unlessAborted(this.#call.signal, reported).then(() => write(this.#call, bytes));
  }

  #record(wasCut: boolean): Promise<unknown> | undefined {
    if (this.#recorded) return undefined;
    this.#recorded = true;
    const { assembler } = this.#reader;
    const { recorder, request } = this.#options;
    // A string that was joined from thousands of deltas keeps them all alive. Its clone does not.
    const response = this.#isUnreadable ? undefined : structuredClone(assembler.response());
    return recorder.record({ request, response, wasCut, lacksFinalUsage: !assembler.hasFinalUsage });
  }
}
