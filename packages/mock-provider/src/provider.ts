import type { Buffer } from "node:buffer";
import { once } from "node:events";
import http, { type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { loopbackCertificate } from "./certificate.ts";
import { fillReply, type Reply } from "./reply.ts";
import { modelRoutes, plainAnswer, type MockApi } from "./routes.ts";

/** A request as it arrived. */
export interface MockRequest {
  method: string;
  /** The path and the query string. */
  url: string;
  headers: IncomingHttpHeaders;
  rawHeaders: string[];
  body: Buffer;
  /** Undefined unless this is a model call. */
  api: MockApi | undefined;
}

/**
 * Returns a reply to render, or nothing for the default one. It has taken the answer over if, by the time that it
 * returns, it has sent the head of `res` or destroyed it. To never answer, return a promise that never settles.
 */
export type Respond = (request: MockRequest, res: ServerResponse) => Reply | void | Promise<Reply | void>;

/** Runs before the body is read. If it sends the head of `res` or destroys it, the request goes no further. */
export type BeforeBody = (req: IncomingMessage, res: ServerResponse) => unknown;

export interface MockProviderOptions {
  respond?: Respond;
  beforeBody?: BeforeBody;
  /** Serve HTTPS, with `loopbackCertificate()`. */
  tls?: boolean;
  /** `false` leaves `requests` empty. */
  keep?: boolean;
}

/** Where a mock listens. */
export interface MockAddress {
  /** The origin: the base URL for Anthropic's SDK, and with `/v1` for OpenAI's. */
  readonly url: string;
  /** The certificate to trust, with `tls`. */
  readonly ca: string | undefined;
  close(): Promise<void>;
}

export interface MockProvider extends MockAddress {
  readonly requests: MockRequest[];
  respond: Respond | undefined;
  beforeBody: BeforeBody | undefined;
}

function pathOf(url: string): string {
  return url.split("?", 1)[0]!;
}

function fieldsOf(body: Buffer): Record<string, unknown> {
  try {
    return { ...JSON.parse(body.toString()) };
  } catch {
    return {};
  }
}

/** The default answer's content type and pieces, one for each event, for a test that sends them in its own way. */
export function renderReply(request: MockRequest, reply: Reply = {}): { contentType: string; pieces: string[] } {
  const body = fieldsOf(request.body);
  const renderer = modelRoutes.find(({ api }) => api === request.api)?.renderer;
  const path = pathOf(request.url);
  const full = fillReply(
    reply,
    typeof body.model === "string" ? body.model : (/\/models\/(.+):/.exec(path)?.[1] ?? "mock"),
  );
  if (renderer && path.endsWith(":streamGenerateContent")) {
    const events = renderer.events(full, true);
    if (/[?&]alt=sse/.test(request.url)) return { contentType: "text/event-stream", pieces: events };
    const items = events.map((event, at) => (at === 0 ? "[" : ",\r\n") + event.slice("data: ".length).trim());
    return { contentType: "application/json", pieces: [...items, "]"] };
  }
  if (renderer && body.stream === true) {
    const usageAsked = (body.stream_options as { include_usage?: unknown } | undefined)?.include_usage === true;
    return { contentType: "text/event-stream", pieces: renderer.events(full, usageAsked) };
  }
  const answer = renderer ? renderer.whole(full) : plainAnswer(path, body);
  return { contentType: "application/json", pieces: [JSON.stringify(answer)] };
}

/**
 * Starts a provider on a free loopback port, which speaks Chat Completions, Responses, Anthropic Messages and Gemini.
 *
 * @example
 * const mock = await startMockProvider({ respond: () => ({ text: "Hi." }) });
 * const client = new OpenAI({ baseURL: `${mock.url}/v1`, apiKey: "test" });
 */
export async function startMockProvider(options: MockProviderOptions = {}): Promise<MockProvider> {
  async function serve(req: IncomingMessage, res: ServerResponse): Promise<void> {
    const takenOver = (): boolean => res.headersSent || res.destroyed || req.socket.destroyed;
    if (mock.beforeBody) {
      await mock.beforeBody(req, res);
      if (takenOver()) return;
    }
    const { method = "GET", url = "/", headers, rawHeaders } = req;
    const api = method === "POST" ? modelRoutes.find(({ suffix }) => pathOf(url).endsWith(suffix))?.api : undefined;
    const request = { method, url, headers, rawHeaders, body: await buffer(req), api };
    if (options.keep !== false) mock.requests.push(request);
    const reply = await mock.respond?.(request, res);
    if (takenOver()) return;
    const { contentType, pieces } = renderReply(request, reply ?? {});
    res.setHeader("content-type", contentType);
    for (const piece of pieces.slice(0, -1)) res.write(piece);
    res.end(pieces.at(-1));
  }

  function listener(req: IncomingMessage, res: ServerResponse): void {
    serve(req, res).catch((error: unknown) => {
      if (res.headersSent) return void res.destroy();
      res.writeHead(500, { "content-type": "application/json", "x-should-retry": "false" });
      res.end(JSON.stringify({ error: { message: `The mock failed: ${String(error)}` } }));
    });
  }

  const certificate = options.tls ? await loopbackCertificate() : undefined;
  const server = certificate ? https.createServer(certificate, listener) : http.createServer(listener);
  server.keepAliveTimeout = 60_000;
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
  const mock: MockProvider = {
    url: `${certificate ? "https" : "http"}://127.0.0.1:${(server.address() as AddressInfo).port}`,
    ca: certificate?.cert,
    requests: [],
    respond: options.respond,
    beforeBody: options.beforeBody,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return mock;
}
