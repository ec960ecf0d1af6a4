// What the tests of this package share. It is no part of the build.
import Anthropic from "@anthropic-ai/sdk";
import { Buffer } from "node:buffer";
import { request, type IncomingMessage, type RequestOptions, type ServerResponse } from "node:http";
import { startMockProvider, type MockProvider, type Respond } from "@reprise/mock-provider";
import { onTestFinished } from "vitest";
import { startServer, type Server, type ServerOptions, type Session, type SessionOptions } from "./index.ts";
import OpenAI from "openai";

export const messages = [{ role: "user" as const, content: "Hi" }];
export const apis = ["chat", "responses", "anthropic"] as const;
export const paths = {
  chat: "/openai/v1/chat/completions",
  responses: "/openai/v1/responses",
  anthropic: "/anthropic/v1/messages",
  gemini: "/gemini/v1beta/models/m:generateContent",
};

export interface Fixture {
  mock: MockProvider;
  server: Server;
  session: Session;
  openai: OpenAI;
  anthropic: Anthropic;
  /** Calls an API through its SDK, with these fields over a minimal request. */
  ask: (api: (typeof apis)[number], fields?: object, options?: object) => Promise<unknown>;
  post: (path: string, body?: unknown, init?: RequestInit) => Promise<Response>;
  /** The bodies that the upstream got. */
  received: () => unknown[];
}

/** A mock, a server, a session whose upstreams are that mock, and both SDKs pointed at the session. */
export async function setUp(
  { respond, apiKey, ...options }: Omit<SessionOptions, "respond"> & { respond?: Respond; apiKey?: string } = {},
  serverOptions?: ServerOptions,
): Promise<Fixture> {
  const mock = await startMockProvider({ respond });
  const server = await startServer(serverOptions);
  onTestFinished(() => server.close().then(() => mock.close()));
  const upstream = {
    openai: { baseURL: `${mock.url}/v1`, apiKey },
    anthropic: { baseURL: mock.url, apiKey },
    gemini: { baseURL: mock.url, apiKey },
  };
  const session = server.open({ ...(!options.generate && { upstream }), ...options });
  const openai = new OpenAI({ baseURL: `${session.url}/openai/v1`, apiKey: "agent-key", maxRetries: 0 });
  const anthropic = new Anthropic({ baseURL: `${session.url}/anthropic`, apiKey: "agent-key", maxRetries: 0 });
  return {
    mock,
    server,
    session,
    openai,
    anthropic,
    ask: (api, fields, requestOptions) =>
      ({
        chat: () => openai.chat.completions.create({ model: "m", messages, ...fields }, requestOptions),
        responses: () => openai.responses.create({ model: "m", input: messages, ...fields }, requestOptions),
        anthropic: () => anthropic.messages.create({ model: "m", max_tokens: 9, messages, ...fields }, requestOptions),
      })[api](),
    post: (path, body = { model: "m", messages }, init) =>
      fetch(session.url + path, {
        method: "POST",
        body: typeof body === "string" || Buffer.isBuffer(body) ? (body as BodyInit) : JSON.stringify(body),
        ...init,
      }),
    received: () => mock.requests.map(({ body }) => JSON.parse(body.toString()) as unknown),
  };
}

/** The session's URL as `env` has it, which is not `session.url`. */
export function agentURL({ env }: Session): string {
  return /^.*\/s\/[^/]+/.exec(Object.values(env)[0]!)![0];
}

/** A request with none of `fetch`'s care: the path is sent as it is written, and the answer is not decompressed. */
export function rawRequest(
  url: string,
  path: string,
  options: RequestOptions,
  body?: string,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    request(url, { ...options, path: new URL(url).pathname + path }, resolve)
      .on("error", reject)
      .end(body);
  });
}

export function answerJson(res: ServerResponse, status: number, body: unknown, headers?: object): void {
  res.writeHead(status, { "content-type": "application/json", ...headers });
  res.end(typeof body === "string" ? body : JSON.stringify(body));
}

export function startStream(res: ServerResponse): ServerResponse {
  return res.writeHead(200, { "content-type": "text/event-stream" });
}

/** Server-sent events with this data. A string is sent as it is, so that it can be any kind of line. */
export function events(...data: unknown[]): string {
  return data.map((one) => (typeof one === "string" ? one : `data: ${JSON.stringify(one)}\n\n`)).join("");
}

/** The memory that is in use after a full collection. */
export function heldBytes(): number {
  for (let pass = 0; pass < 2; pass++) globalThis.gc!();
  const { heapUsed, external } = process.memoryUsage();
  // Bun's heap figure includes the external one.
  return process.versions.bun ? heapUsed : heapUsed + external;
}

/** A promise that a test resolves when it likes. */
export function gate(): { opened: Promise<void>; open: () => void } {
  let open!: () => void;
  return { opened: new Promise((resolve) => (open = resolve)), open };
}
