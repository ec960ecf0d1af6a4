import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { buffer, json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import zlib from "node:zlib";
import { startMockProvider } from "@reprise/mock-provider";
import { expect, onTestFinished, test, vi } from "vitest";
import { agentURL, answerJson, apis, gate, messages, paths, rawRequest, setUp, startStream } from "./fixture.ts";
import { startServer } from "./index.ts";

async function expectError(answer, api, status, message) {
  const error = { type: expect.any(String), message: expect.stringMatching(message) };
  const shape =
    api === "anthropic" ? { type: "error", error } : { error: { ...error, param: null, code: expect.any(String) } };
  expect([answer.status, await answer.json()]).toEqual([status, shape]);
}

test.for([undefined, ""])("with the host %j it listens on loopback", async (host) => {
  const { server, session } = await setUp({}, { host });
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(session.env).toEqual({
    OPENAI_BASE_URL: `${agentURL(session)}/openai/v1`,
    ANTHROPIC_BASE_URL: `${agentURL(session)}/anthropic`,
    GOOGLE_GEMINI_BASE_URL: `${agentURL(session)}/gemini`,
  });
  // A listener on every interface would take this port on the other loopback addresses too.
  if (process.platform !== "linux") return;
  await (await startServer({ host: "127.0.0.2", port: Number(new URL(server.url).port) })).close();
});

test("the URLs in env lead to the models, and to neither the task nor the state", async () => {
  const { session } = await setUp({ task: "the answer", state: { score: 0 } });
  const call = (path, init) => fetch(agentURL(session) + path, init).then(({ status }) => status);
  expect(await call(paths.chat, { method: "POST", body: "{}" })).toBe(200);
  expect([await call("/task"), await call("/state"), await call("/state", { method: "PUT", body: "1" })]).toEqual([
    403, 403, 403,
  ]);
  expect(session.state).toEqual({ score: 0 });
  await session.close();
  expect(await call(paths.chat, { method: "POST", body: "{}" })).toBe(401);
});

test("publicURL is in every URL, and its path may or may not reach the server", async () => {
  const { server, session } = await setUp({ task: 1 }, { publicURL: "https://gateway.invalid/reprise/" });
  for (const url of [session.url, session.env.OPENAI_BASE_URL])
    expect(url).toMatch(/^https:\/\/gateway.invalid\/reprise\/s\//);
  for (const start of ["https://gateway.invalid", server.url]) {
    expect(await (await fetch(`${session.url.replace(start, `http://127.0.0.1:${server.port}`)}/task`)).json()).toBe(1);
  }
  await expect(startServer({ publicURL: "gateway:80" })).rejects.toThrow("publicURL");
});

test("onRequest gets the paths outside /s/, and a session is idle only between requests", async () => {
  let during;
  const { server, session, ask } = await setUp(
    { respond: () => void (during = session.idleMs) },
    { onRequest: (req, res) => void res.end(req.url) },
  );
  expect(await (await fetch(`${server.url}/health`)).text()).toBe("/health");
  const before = performance.now();
  await ask("chat");
  await vi.waitFor(() => expect(session.idleMs).toBeGreaterThan(0));
  expect([during, session.idleMs <= performance.now() - before]).toEqual([0, true]);
});

test.for([{ limits: { turns: 5 } }, { stop: () => undefined }])(
  "a session with %o and nothing that answers is refused",
  async (options) => {
    const { server } = await setUp();
    expect(() => server.open(options)).toThrow("Expected upstream, via, respond or generate");
  },
);

test("a port that is taken is an error", async () => {
  const { server } = await setUp();
  await expect(startServer({ port: Number(new URL(server.url).port) })).rejects.toThrow("EADDRINUSE");
});

test.for(apis)("an unknown secret or a closed session is a 401 in the shape of %s", async (api) => {
  const { server, session, post, mock } = await setUp();
  await expectError(await fetch(`${server.url}/s/unknown${paths[api]}`, { method: "POST" }), api, 401, /no open/);
  await session.close();
  await expectError(await post(paths[api]), api, 401, /no open/);
  expect([(await fetch(server.url)).status, mock.requests]).toEqual([401, []]);
});

test("a session reaches only its own upstream, state, task and turns", async () => {
  const { server, session, mock } = await setUp({ state: { owner: "a" }, task: "a" });
  const second = await startMockProvider();
  onTestFinished(() => second.close());
  const other = server.open({ upstream: { openai: { baseURL: second.url } }, task: { goal: "b" } });
  const get = async (url) => (await fetch(url)).json();
  expect([await get(`${other.url}/state`), await get(`${other.url}/task`)]).toEqual([null, { goal: "b" }]);
  expect((await fetch(`${other.url}/state`, { method: "PUT", body: '{"owner":"b"}' })).ok).toBe(true);
  expect((await fetch(`${other.url}/state`, { method: "PUT", body: "{" })).status).toBe(400);
  expect((await fetch(`${other.url}/task`, { method: "PUT", body: "1" })).status).toBe(404);
  await fetch(other.url + paths.chat, { method: "POST", body: "{}" });
  expect([await get(`${session.url}/state`), other.state]).toEqual([{ owner: "a" }, { owner: "b" }]);
  expect([mock.requests.length, session.turnCount, second.requests.length, other.turnCount]).toEqual([0, 0, 1, 1]);
});

test("a lent key replaces the agent's credentials, however it sends them, and is not in the session", async () => {
  const { ask, mock, session } = await setUp({ apiKey: "lent-key" });
  const headers = {
    authorization: "Bearer agent-key",
    "x-api-key": "agent-key",
    "api-key": "agent-key",
    cookie: "agent-key",
  };
  await ask("chat", {}, { headers });
  await ask("anthropic", {}, { headers });
  const keys = mock.requests.map((sent) => Object.entries(sent.headers).filter(([, value]) => /-key/.test(value)));
  expect(keys).toEqual([[["authorization", "Bearer lent-key"]], [["x-api-key", "lent-key"]]]);
  expect(session.env).toMatchObject({
    OPENAI_API_KEY: "reprise-placeholder",
    ANTHROPIC_API_KEY: "reprise-placeholder",
  });
  expect(JSON.stringify(session)).not.toContain("lent-key");
});

test.for([
  ["GET", "/openai/v1/models", 200],
  ["GET", "/openai/v1/models/gpt-4.1", 200],
  ["POST", "/openai/v1/responses/input_tokens", 200],
  ["GET", "/anthropic/v1/models?limit=1", 200],
  ["POST", "/anthropic/v1/messages/count_tokens", 200],
  ["DELETE", "/openai/v1/models/ft:mine", 403],
  ["GET", "/openai/v1/chat/completions", 403],
  ["GET", "/openai/v1/responses/resp_1", 403],
  ["POST", "/openai/v1/embeddings", 403],
  ["POST", "/openai/v1/files?x=/chat/completions", 403],
  ["POST", "/anthropic/v1/messages/batches", 403],
  ["GET", "/openai/v1/models/%252e%252e%252ffiles", 403],
  ["GET", "/openai/v1/models/../files", 400],
  ["GET", "/openai/v1/models/%2E%2e%2ffiles", 400],
  ["GET", "/openai/v1/models/..;/files", 400],
  ["GET", "/openai/v1/models\\..\\files", 400],
])("with a lent key, %s %s is a %i", async ([method, path, status]) => {
  const { session, mock } = await setUp({ apiKey: "lent-key" });
  const answer = await rawRequest(session.url, path, { method });
  expect([answer.statusCode, mock.requests.length]).toEqual([status, status === 200 ? 1 : 0]);
});

test("no path, Host header or redirect takes a key to another server", async () => {
  const elsewhere = await startMockProvider();
  onTestFinished(() => elsewhere.close());
  const { host } = new URL(elsewhere.url);
  const location = `${elsewhere.url}/v1/chat/completions`;
  const { server, session, mock, post } = await setUp({
    apiKey: "lent-key",
    respond: (_, res) => void res.writeHead(307, { location }).end(),
  });
  const answer = await post(paths.chat, undefined, { redirect: "manual" });
  expect([answer.status, answer.headers.get("location"), session.turnCount]).toEqual([307, location, 0]);
  const own = server.open({ upstream: { openai: { baseURL: mock.url } } });
  for (const path of [`//${host}/models`, `/@${host}/models`, `/http://${host}/models`]) {
    await rawRequest(own.url, `/openai/v1${path}`, { headers: { host } });
  }
  expect([mock.requests.length, elsewhere.requests.length]).toEqual([4, 0]);
});

test("an upstream that answers before it has read a body never gets another session's bytes", async () => {
  const { post, server, mock } = await setUp();
  const other = server.open({ generate: () => ({ model: "m", content: "" }) });
  const [filled, closed] = [gate(), gate()];
  let seen = "";
  mock.beforeBody = async (req, res) => {
    await once(
      req.on("data", (chunk) => (seen += chunk)),
      "data",
    );
    req.pause();
    req.socket.on("close", closed.open);
    req.on("end", closed.open);
    void filled.opened.then(() => req.resume());
    answerJson(res, 200, {});
  };
  await (await post(paths.chat, { text: "a".repeat(30_000_000) })).text();
  await fetch(other.url + paths.chat, { method: "POST", body: JSON.stringify({ text: "b".repeat(30_000_000) }) });
  filled.open();
  await closed.opened;
  expect([seen.includes("aaaa"), seen.includes("bbbb")]).toEqual([true, false]);
});

test.for(apis)("a body that cannot be read gets an error in the shape of %s", async (api) => {
  const { post, mock } = await setUp({}, { maxBodyBytes: 100_000 });
  const gzip = { headers: { "content-encoding": "gzip" } };
  await expectError(await post(paths[api], '{"model":'), api, 400, /not valid JSON/);
  await expectError(await post(paths[api], "[]"), api, 400, /not a JSON object/);
  await expectError(await post(paths[api], "{}", gzip), api, 400, /not valid gzip/);
  await expectError(await post(paths[api], "{}", { headers: { "content-encoding": "lz4" } }), api, 415, /lz4/);
  await expectError(await post(paths[api], " ".repeat(5_000_000)), api, 413, /100000 bytes/);
  await expectError(await post(paths[api], zlib.gzipSync(Buffer.alloc(20_000_000)), gzip), api, 413, /100000 bytes/);
  expect(mock.requests).toEqual([]);
  expect((await post(paths[api], "{}".padEnd(100_000))).status).toBe(200);
});

test.for([{ "content-length": "1000000" }, {}])(
  "with the headers %j, a 413 does not wait for the body's end",
  async (headers) => {
    const { session } = await setUp({}, { maxBodyBytes: 1000 });
    const sending = request(session.url + paths.chat, { method: "POST", headers });
    sending.write(" ".repeat(2000));
    expect((await once(sending, "response"))[0].statusCode).toBe(413);
    sending.destroy();
  },
);

test.for(apis)(
  "an upstream that is down, or cuts its answer, is a 502 in the shape of %s, and no turn",
  async (api) => {
    const { post, mock, session } = await setUp({
      respond: (_, res) => void res.writeHead(200).write("{", () => res.destroy()),
    });
    await expectError(await post(paths[api]), api, 502, /upstream/);
    await mock.close();
    await expectError(await post(paths[api]), api, 502, /ECONNREFUSED/);
    expect(session).toMatchObject({ turnCount: 0, error: undefined });
  },
);

test("a client that reads only once it has sent everything, and then closes, gets its 413", async () => {
  const { session } = await setUp({}, { maxBodyBytes: 1000 });
  const { port, pathname } = new URL(session.url + paths.chat);
  const socket = connect(Number(port), "127.0.0.1");
  socket.write(`POST ${pathname} HTTP/1.1\r\nhost: a\r\nconnection: close\r\ncontent-length: 30000000\r\n\r\n`);
  const sent = new Promise((resolve) => socket.on("error", resolve).write(Buffer.alloc(30_000_000), resolve));
  expect(await sent).toBeFalsy();
  expect(String(await buffer(socket))).toMatch(/^HTTP\/1.1 413/);
});

test("a WebSocket gets a 426, and any other upgrade is served as a plain request", async () => {
  const { session } = await setUp();
  const upgrade = (to) => ({ connection: "Upgrade", upgrade: to });
  expect((await rawRequest(session.url, paths.responses, { headers: upgrade("websocket") })).statusCode).toBe(426);
  const answer = await rawRequest(session.url, paths.chat, { method: "POST", headers: upgrade("h2c") }, "{}");
  expect(await json(answer)).toMatchObject({ object: "chat.completion" });
});

test.for(["generate", "stop", "user", "onTurn"])("a %s that throws fails that request only", async (name) => {
  const thrown = new Error("the secret word");
  const generate = () => ({ model: "m", content: "Hi" });
  const callback = vi.fn(name === "generate" ? generate : () => undefined).mockRejectedValueOnce(thrown);
  const { post, session } = await setUp({ generate, limits: { turns: 2 }, [name]: callback });
  const answer = await post(paths.chat);
  await expectError(answer, "chat", 500, new RegExp(`^The session's ${name} callback failed.$`));
  expect([answer.headers.get("x-should-retry"), (await post(paths.chat)).status]).toEqual(["false", 200]);
  expect(session.error).toBe(thrown);
});

test("an onTurn that throws cuts its stream", async () => {
  const { post, session } = await setUp({ onTurn: () => Promise.reject(new Error("full")) });
  await expect(post(paths.chat, { stream: true }).then((answer) => answer.text())).rejects.toThrow();
  expect(session).toMatchObject({ turnCount: 1, error: new Error("full") });
});

test.for([
  [{ limits: { turn: 1 } }, TypeError, /turns.*"turn"/],
  [{ limits: { turns: NaN } }, RangeError, /limits.turns/],
  [{ limits: { turns: 1.5 } }, RangeError, /whole/],
  [{ limit: {} }, TypeError, /"limit"/],
  [{ user: "Hi" }, TypeError, /function/],
  [{ nonFinite: "zero" }, TypeError, /nonFinite/],
  [{ overrides: { stream: false } }, TypeError, /stream/],
  [{ upstream: { openai: { baseURL: "localhost:1" } } }, TypeError, /baseURL/],
  [{ upstream: { openai: { baseURL: "http://a:b@127.0.0.1" } } }, TypeError, /password/],
  [{ upstream: { openai: { baseURL: "http://127.0.0.1", apiKey: "a\nb" } } }, TypeError, /apiKey/],
])("the options %j are refused", async ([options, kind, message]) => {
  const { server } = await setUp();
  expect(() => server.open(options)).toThrow(kind);
  expect(() => server.open(options)).toThrow(message);
});

test("a callback may await the closing of its own session", async () => {
  const closed = gate();
  const { post, session } = await setUp({ onTurn: () => session.close().then(closed.open) });
  await post(paths.chat);
  await closed.opened;
  expect(session.turnCount).toBe(1);
});

// Bun lists no handles.
test.skipIf(process.versions.bun)(
  "close() ends what is in flight, waits for onTurn, and leaves no handle open",
  async () => {
    const handles = () => process.getActiveResourcesInfo().filter((name) => name.startsWith("TCP"));
    await vi.waitFor(() => expect(handles()).toEqual([]));
    const reported = [];
    const { server, session, mock } = await setUp({
      limits: { turns: 3 },
      onTurn: (turn) => sleep(20).then(() => reported.push(turn.incomplete)),
    });
    const send = (body) => rawRequest(session.url, paths.chat, { method: "POST", agent: false }, JSON.stringify(body));
    mock.respond = ({ body }, res) =>
      body.includes("stream")
        ? void startStream(res).write('data: {"choices":[{"delta":{"content":"a"}}]}\n\n')
        : new Promise(() => {});
    const started = await send({ stream: true });
    await once(started, "readable");
    const stream = buffer(started).catch(() => "cut");
    const waiting = [1, 2, 3].map(() => send({ messages }).then((answer) => answer.resume().statusCode));
    await vi.waitFor(() => expect(mock.requests).toHaveLength(3));
    // This leaves an idle connection, and gives the call that waits for a turn the time to arrive.
    await (await fetch(`${session.url}/task`)).text();

    await server.close();
    expect(reported).toEqual([true]);
    expect(await Promise.all([stream, ...waiting])).toEqual(["cut", 401, 401, 401]);
    await vi.waitFor(() => expect(handles()).toEqual(["TCPServerWrap"]));
    expect(() => server.open({})).toThrow("closed");
  },
);
