import { Buffer } from "node:buffer";
import { getDefaultHighWaterMark } from "node:stream";
import type { Dispatcher } from "undici";
import { endToEnd, type Head, type HeaderFields } from "../http/headers.ts";
import { HttpError } from "../http/http-error.ts";
import type { Path, Paths } from "./paths.ts";

/** The most of an answer that is held in memory, to be read as a whole. */
export const MAX_ANSWER_BYTES = 256 * 1024 * 1024;

export interface UpstreamRequest {
  readonly origin: string;
  readonly path: string;
  readonly method: string;
  readonly headers: HeaderFields;
  /** Free to be overwritten once `send` has settled. */
  readonly body: readonly Buffer[];
}

/** Takes an answer's body. While a promise that it returns is pending, it gets no more, and the upstream waits. */
export type ChunkSink = (chunk: Buffer) => Promise<void> | undefined;

/**
 * An upstream may answer before it has read the body, and a socket must not be left holding memory that the next
 * request fills. After a part above the socket's high-water mark, undici waits until the socket has drained, and closes
 * the socket if the answer ends first. So those parts go as they are, and the smaller ones as a copy.
 */
function* withoutLoans(parts: readonly Buffer[], mark: number): Generator<Buffer> {
  let small: Buffer[] = [];
  for (const part of parts) {
    if (part.length <= mark) {
      small.push(part);
      continue;
    }
    if (small.length > 0) yield Buffer.concat(small);
    small = [];
    yield part;
  }
  if (small.length > 0) yield Buffer.concat(small);
}

function unreachable(error: Error & { code?: unknown }, { proxyVariable }: Path): HttpError {
  // The error's message may hold an address, or a proxy's.
  const code = typeof error.code === "string" ? error.code : error.name;
  const refusal = /^Proxy response \((\d+)\)/.exec(error.message)?.[1];
  const cause = refusal ? `the proxy answered ${refusal}` : code;
  const way = proxyVariable ? ` through the proxy in ${proxyVariable}` : "";
  const advice = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code)
    ? " To trust its certificate, set SSL_CERT_FILE."
    : "";
  return new HttpError(
    502,
    "upstream_failed",
    `Reprise got no whole answer from the upstream${way} (${cause}).${advice}`,
  );
}

/** Sends requests to upstreams, over the network that the environment describes. It follows no redirect. */
export class UpstreamClient {
  #paths: Promise<Paths> | undefined;

  /** Settles when the answer has ended or failed, and its reader has dealt with every chunk that came before. */
  async send(request: UpstreamRequest, signal: AbortSignal, onHead: (head: Head) => ChunkSink): Promise<void> {
    // undici takes longer to load than Node to start, so it waits for the first call.
    const paths = await (this.#paths ??= import("./paths.ts").then(({ Paths }) => new Paths(process.env)));
    signal.throwIfAborted();
    const { origin, path, method, body: parts } = request;
    const way = paths.to(origin);
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    const headers = { ...request.headers, "content-length": length > 0 ? String(length) : undefined };
    const mark = getDefaultHighWaterMark(false);
    const body = length === 0 ? null : length <= mark ? Buffer.concat(parts) : withoutLoans(parts, mark);

    let controller: Dispatcher.DispatchController | undefined;
    let reader: ChunkSink;
    let reading: Promise<void> | undefined;
    let failure: { error: unknown } | undefined;
    let finish: () => void;
    const fail = (error: unknown): void => {
      failure ??= { error };
      controller?.abort(error as Error);
      finish();
    };
    const abort = (): void => fail(signal.reason);
    const read = (chunk: Buffer): void => {
      // Chunks come despite a pause when the connection ends.
      const step = reading ? reading.then(() => reader(chunk)) : reader(chunk);
      if (!step) return;
      controller!.pause();
      reading = step;
      step.then(() => {
        if (reading !== step) return;
        reading = undefined;
        controller!.resume();
      }, fail);
    };

    await new Promise<void>((resolve) => {
      finish = resolve;
      signal.addEventListener("abort", abort);
      way.dispatcher.dispatch(
        // undici takes any iterable as a body, which its types leave out. A model may think for any time, so only
        // the agent's own timeout ends the call.
        { origin, path, method, headers, body: body as Buffer | null, headersTimeout: 0, bodyTimeout: 0 },
        {
          onRequestStart(started) {
            controller = started;
            if (failure) started.abort(failure.error as Error);
          },
          onResponseStart(_, status, answered) {
            // Only a proxy asks for a login in this way, and the agent could not give it one.
            if (status === 407 && way.proxyVariable) fail(unreachable(new Error("Proxy response (407)"), way));
            else if (status >= 200) reader = onHead({ status, headers: endToEnd(answered) });
          },
          onResponseData: (_, chunk) => read(chunk),
          onResponseEnd: () => resolve(),
          onResponseError(_, error) {
            failure ??= { error: unreachable(error, way) };
            resolve();
          },
        },
      );
    });
    signal.removeEventListener("abort", abort);
    await reading;
    if (failure) throw failure.error;
  }

  async close(): Promise<void> {
    await (await this.#paths)?.close();
  }
}
