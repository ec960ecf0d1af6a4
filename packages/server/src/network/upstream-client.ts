import { Buffer } from "node:buffer";
import { getDefaultHighWaterMark } from "node:stream";
import type { Dispatcher } from "undici";
import { endToEnd, type Head, type HeaderFields } from "../http/headers.ts";
import { HttpError } from "../http/http-error.ts";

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

function unreachable(error: Error & { code?: unknown }): HttpError {
  // The error's message may hold an address, or a proxy's.
  const cause = typeof error.code === "string" ? error.code : error.name;
  return new HttpError(502, "upstream_failed", `Reprise got no whole answer from the upstream (${cause}).`);
}

/** Reads a proxy's address as curl and Python do, which also take one with no scheme. */
function proxyIn(variable: string): string | undefined {
  const address = (process.env[variable.toLowerCase()] ?? process.env[variable])?.trim();
  if (!address) return address;
  return address.includes("://") ? address.replace(/^socks5h:/, "socks5:") : `http://${address}`;
}

/** Pools of connections to upstreams, through the proxies that the environment names. It follows no redirect. */
export class UpstreamClient {
  #dispatcher: Promise<Dispatcher> | undefined;

  // undici takes longer to load than Node to start, so it waits for the first call. Bun has a stub under its bare name.
  async #load(): Promise<Dispatcher> {
    const { EnvHttpProxyAgent } = (await import("undici/index.js")).default;
    const proxies = { httpProxy: proxyIn("HTTP_PROXY"), httpsProxy: proxyIn("HTTPS_PROXY") };
    try {
      // A model may think for any time. The agent's own timeout ends the call.
      return new EnvHttpProxyAgent({ ...proxies, headersTimeout: 0, bodyTimeout: 0, allowH2: false });
    } catch {
      // undici's error holds the address, with its password.
      throw new HttpError(
        502,
        "upstream_failed",
        "Expected HTTP_PROXY and HTTPS_PROXY to be http, https or socks5 URLs.",
      );
    }
  }

  /** Settles when the answer has ended or failed, and its reader has dealt with every chunk that came before. */
  async send(request: UpstreamRequest, signal: AbortSignal, onHead: (head: Head) => ChunkSink): Promise<void> {
    const dispatcher = await (this.#dispatcher ??= this.#load());
    signal.throwIfAborted();
    const { origin, path, method, body: parts } = request;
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
      dispatcher.dispatch(
        // undici takes any iterable as a body, which its types leave out.
        { origin, path, method, headers, body: body as Buffer | null },
        {
          onRequestStart(started) {
            controller = started;
            if (failure) started.abort(failure.error as Error);
          },
          onResponseStart(_, status, answered) {
            if (status >= 200) reader = onHead({ status, headers: endToEnd(answered) });
          },
          onResponseData: (_, chunk) => read(chunk),
          onResponseEnd: () => resolve(),
          onResponseError(_, error) {
            failure ??= { error: unreachable(error) };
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
    await this.#dispatcher?.then(
      (dispatcher) => dispatcher.destroy(),
      () => {},
    );
  }
}
