import zlib from "node:zlib";
import { corpusOrSkip, renderReply, sampleConversation } from "@reprise/mock-provider";
import { fromAnthropicUsage, fromOpenAIUsage, fromResponsesUsage } from "@reprise/usage-shape";
import { AzureOpenAI } from "openai";
import { expect, test, vi } from "vitest";
import { agentURL, answerJson, apis, gate, messages, paths, rawRequest, setUp } from "../fixture.ts";

const usage = { inputTokens: 10, outputTokens: 5 };

test.for(apis)("a %s call is relayed, and recorded as a read-only turn", async (api) => {
  const { ask, session, received } = await setUp();
  const before = Date.now();
  const answer = await ask(api);
  expect(session.turns).toMatchObject([{ api, request: received()[0], usage }]);
  const [turn] = session.turns;
  expect(answer).toMatchObject(turn.response);
  expect(turn.startedAt).toBeGreaterThanOrEqual(before);
  expect(turn.durationMs).toBeGreaterThan(0);
  expect(session).toMatchObject({ usage, turnCount: 1, unmeteredTurns: 0, stopReason: undefined, error: undefined });
  expect([turn, turn.request, turn.response.usage, turn.usage].every(Object.isFrozen)).toBe(true);
});

test("every real exchange keeps its bytes, status and content type, and is metered", async (context) => {
  const { mock, session, post } = await setUp();
  const readers = { chat: fromOpenAIUsage, responses: fromResponsesUsage, anthropic: fromAnthropicUsage };
  for (const row of corpusOrSkip(context, "exchanges")) {
    mock.respond = (_, res) => void res.writeHead(row.status, { "content-type": row.contentType }).end(row.response);
    const { turnCount, unmeteredTurns } = session;
    const answer = await post((row.path.includes("/messages") ? "/anthropic" : "/openai") + row.path, row.request);
    const { api, url, body } = mock.requests.pop();
    const asked = api === "chat" && row.request.stream && !row.request.stream_options;
    const request = asked ? { ...row.request, stream_options: { include_usage: true } } : row.request;
    expect([url, String(body)]).toEqual([row.path, JSON.stringify(request)]);
    expect([answer.status, answer.headers.get("content-type")]).toEqual([row.status, row.contentType]);
    expect(await answer.text()).toBe(asked ? row.response.replace(/^data: .*"choices":\[\].*\n\n/m, "") : row.response);

    const isTurn = api !== undefined && row.status === 200;
    expect(session.turnCount - turnCount).toBe(Number(isTurn));
    if (!isTurn) continue;
    const turn = session.turns.at(-1);
    const stated = row.response.replace(/"tool_usage":.*?"web_search"/g, "");
    const statesInput = /"(prompt|input)_tokens": ?[1-9]/.test(stated);
    const statesUsage = statesInput || /"completion_tokens": ?[1-9]/.test(stated);
    expect([turn.usage !== undefined, session.unmeteredTurns - unmeteredTurns]).toEqual([statesUsage, +!statesInput]);
    expect(turn.request).toEqual(request);
    if (statesUsage && !row.request.stream) expect(turn.usage).toEqual(readers[api](JSON.parse(row.response).usage));
  }
  expect(session.error).toBeUndefined();
});

test("the query, the headers and an error's body pass both ways, and a failed call is no turn", async () => {
  const error = { type: "error", error: { type: "rate_limit_error", message: "Slow down" } };
  const { anthropic, mock, session } = await setUp({
    respond: (_, res) => answerJson(res, 429, error, { "retry-after": "7", "set-cookie": ["a=1", "b=2"] }),
  });
  const failure = await anthropic.beta.messages
    .create({ model: "m", max_tokens: 9, messages, betas: ["x-1"] }, { query: { beta: true } })
    .catch((e) => e);
  expect(failure).toMatchObject({ status: 429, error });
  expect([failure.headers.get("retry-after"), failure.headers.getSetCookie()]).toEqual(["7", ["a=1", "b=2"]]);
  expect(mock.requests).toMatchObject([
    {
      url: "/v1/messages?beta=true",
      headers: { "anthropic-beta": "x-1", authorization: "Bearer agent-key", host: mock.url.slice(7) },
    },
  ]);
  expect(session.turnCount).toBe(0);
});

test("other paths are relayed, and are no turns", async () => {
  const { openai, anthropic, mock, session } = await setUp({ overrides: { model: "forced" } });
  expect((await openai.models.list()).data).toHaveLength(1);
  expect((await openai.embeddings.create({ model: "e", input: "a" })).model).toBe("e");
  await openai.files.create({ file: new File(["x".repeat(300_000)], "a.txt"), purpose: "batch" });
  expect(await anthropic.messages.countTokens({ model: "m", messages })).toEqual({ input_tokens: 10 });
  expect(mock.requests.map(({ url }) => url)).toEqual([
    "/v1/models",
    "/v1/embeddings",
    "/v1/files",
    "/v1/messages/count_tokens",
  ]);
  expect(String(mock.requests[2].body)).toContain("x".repeat(300_000));
  expect(session.turnCount).toBe(0);
});

test.for([
  ["/api/v1", "/openai/chat/completions", "/api/v1/chat/completions"],
  ["/api/v1/", "/openai/v1/v1/responses", "/api/v1/responses"],
  ["/paas/v4", "/openai/v1/chat/completions", "/paas/v4/chat/completions"],
  ["", "/openai/v1/v1/chat/completions", "/v1/chat/completions"],
  ["/v1?key=1", "/openai/v1/responses?b=2", "/v1/responses?key=1&b=2"],
  ["/proxy", "/anthropic/messages", "/proxy/v1/messages"],
  ["/v1", "/anthropic/messages", "/v1/messages"],
  ["/v1", "/openai/v1//Chat/%63ompletions/", "/v1//Chat/%63ompletions/"],
])("with the base path %j, %s is a turn at %s", async ([base, path, expected]) => {
  const { server, mock } = await setUp({ respond: (_, res) => answerJson(res, 200, { usage: { input_tokens: 1 } }) });
  const session = server.open({
    upstream: { openai: { baseURL: mock.url + base }, anthropic: { baseURL: mock.url + base } },
  });
  await fetch(session.url + path, { method: "POST", body: "{}" });
  expect([mock.requests[0].url, session.turnCount]).toEqual([expected, 1]);
});

test("Azure's deployment path is a turn, and env names only the upstreams that the session has", async () => {
  const { server, mock } = await setUp();
  const only = server.open({ upstream: { anthropic: { baseURL: mock.url } } });
  expect(only.env).toEqual({ ANTHROPIC_BASE_URL: `${agentURL(only)}/anthropic` });
  expect((await fetch(only.url + paths.chat, { method: "POST", body: "{}" })).status).toBe(404);

  const session = server.open({ upstream: { openai: { baseURL: `${mock.url}/openai` } } });
  const azure = new AzureOpenAI({ baseURL: session.env.OPENAI_BASE_URL, apiKey: "azure-key", apiVersion: "1" });
  await azure.chat.completions.create({ model: "m", messages });
  expect(mock.requests).toMatchObject([
    { url: "/openai/deployments/m/chat/completions?api-version=1", headers: { "api-key": "azure-key" } },
  ]);
  expect(session.turnCount).toBe(1);
});

test("overrides are spliced into the agent's bytes, so that an integer above 2^53 keeps its digits", async () => {
  const { post, mock, session } = await setUp({ overrides: { model: "forced", temperature: 0, top_p: undefined } });
  await post(
    paths.chat,
    '{ "mo\\u0064el" : "a", "seed": 9007199254740993, "model":"b", "top_p": 1.0, "messages": [] }',
  );
  expect(String(mock.requests[0].body)).toBe(
    '{ "mo\\u0064el" : "forced", "seed": 9007199254740993, "model":"forced", "top_p": 1.0, "messages": [],"temperature":0 }',
  );
  expect(session.turns[0].request).toEqual(JSON.parse(mock.requests[0].body));
});

const codings = [
  ["gzip", zlib.gzipSync],
  ["deflate", zlib.deflateSync],
  ["br", zlib.brotliCompressSync],
  ["zstd", zlib.zstdCompressSync],
].filter(([, compress]) => compress);

test.for(codings)("a %s request and answer pass as they are, and are recorded", async ([coding, compress]) => {
  const text = "word ".repeat(50_000);
  const { post, mock, session } = await setUp({
    respond: (request, res) =>
      void res.writeHead(200, { "content-encoding": coding }).end(compress(renderReply(request, { text }).pieces[0])),
  });
  const body = compress(JSON.stringify({ model: "m", messages }));
  const answer = await post(paths.chat, body, { headers: { "content-encoding": coding } });
  expect(answer.headers.get("content-encoding")).toBe(coding);
  expect(mock.requests[0]).toMatchObject({ body, headers: { "content-encoding": coding } });
  expect(session.turns).toMatchObject([
    { request: { messages }, response: { choices: [{ message: { content: text } }] }, usage },
  ]);
});

test("a compressed request that is edited goes on plain, and no coding is offered that could not be metered", async () => {
  const { post, mock, received } = await setUp({ overrides: { model: "forced" } });
  await post(paths.chat, zlib.gzipSync("{}"), {
    headers: { "content-encoding": "gzip", "accept-encoding": "lz4, gzip, *" },
  });
  expect(received()).toEqual([{ model: "forced" }]);
  expect(mock.requests[0].headers["content-encoding"]).toBeUndefined();
  expect(mock.requests[0].headers["accept-encoding"]).toBe("gzip");
});

test("an answer that holds NaN and Infinity passes unchanged, and its usage is read", async () => {
  const text =
    '{"text":"\\"NaN\\\\","scores":[NaN,-Infinity,Infinity],"usage":{"prompt_tokens":10,"completion_tokens":5}}';
  const { post, session } = await setUp({ respond: (_, res) => answerJson(res, 200, text) });
  expect(await (await post(paths.chat)).text()).toBe(text);
  expect(session.turns).toMatchObject([{ response: { text: '"NaN\\', scores: [null, null, null] }, usage }]);
});

test("turns hold each message once, and with keepTurns: false none is held", async () => {
  const conversation = sampleConversation({ messages: 40, bytes: 600_000 });
  const { ask, session, received } = await setUp({ overrides: { seed: 1 } });
  for (let count = 2; count <= 40; count += 2) await ask("chat", { messages: conversation.slice(0, count) });
  expect(new Set(session.turns.flatMap((turn) => turn.request.messages)).size).toBe(40);
  expect(session.turns.map((turn) => turn.request)).toEqual(received());

  const onTurn = vi.fn();
  const lean = await setUp({ keepTurns: false, onTurn });
  await lean.ask("chat");
  expect(lean.session).toMatchObject({ turns: [], turnCount: 1, usage });
  expect(onTurn).toHaveBeenCalledOnce();
});

test("turns whose cache markers move are the requests that were sent, and share each form of a message", async () => {
  const { post, session, received } = await setUp();
  const message = (at, marked) => ({
    role: "user",
    content: [{ type: "text", text: `${at} `.repeat(500), ...(marked && { cache_control: { type: "ephemeral" } }) }],
  });
  for (let length = 1; length <= 5; length++) {
    await post(paths.anthropic, { messages: Array.from({ length }, (_, at) => message(at, at === length - 1)), n: 1 });
    await post(paths.anthropic, { messages: [message(9, false)] });
  }
  expect(JSON.stringify(session.turns.map((turn) => turn.request))).toBe(JSON.stringify(received()));
  const held = new Set(session.turns.flatMap((turn) => turn.request.messages));
  expect(held.size).toBe(5 + 4 + 1);
  expect([...held].flatMap((item) => [item, item.content, item.content[0]]).every(Object.isFrozen)).toBe(true);
});

test.skipIf(!zlib.zstdCompressSync)("zstd in several frames is read whole, both ways", async () => {
  const frames = (pieces) => Buffer.concat(pieces.map((piece) => zlib.zstdCompressSync(piece)));
  const events = ['{"choices":[{"delta":{"content":"a"}}]}', '{"choices":[{"delta":{"content":"b"}}]}', "[DONE]"].map(
    (data) => `data: ${data}\n\n`,
  );
  const { post, session } = await setUp({
    respond: (_, res) =>
      void res.writeHead(200, { "content-type": "text/event-stream", "content-encoding": "zstd" }).end(frames(events)),
  });
  const answer = await post(paths.chat, frames(['{"stream":', "true}"]), { headers: { "content-encoding": "zstd" } });
  expect(await answer.text()).toBe(events.join(""));
  expect(session.turns[0].response.choices[0].message.content).toBe("ab");
});

test.for([
  ["/openai/v1/files", "text/plain"],
  [paths.chat, "application/json"],
  [paths.chat, "text/event-stream"],
])("headers that are not ASCII keep their bytes at %s, in %s", async ([path, type]) => {
  const value = 'attachment; filename="€ é.txt"';
  const head = `content-type: ${type}\r\ncontent-length: 2\r\ncontent-disposition: ${value}\r\nx-note: ${value}`;
  const { post } = await setUp({ respond: (_, res) => void res.socket.end(`HTTP/1.1 200 OK\r\n${head}\r\n\r\n{}`) });
  const { headers } = await post(path);
  const got = ["content-disposition", "x-note"].map((name) => String(Buffer.from(headers.get(name), "latin1")));
  expect(got).toEqual([value, value]);
});

test("a body of unknown length arrives whole", async () => {
  const { session, mock } = await setUp();
  const body = JSON.stringify({ messages: sampleConversation({ bytes: 1_000_000 }) });
  await rawRequest(session.url, paths.chat, { method: "POST", headers: { "transfer-encoding": "chunked" } }, body);
  expect(String(mock.requests[0].body) === body).toBe(true);
});

test("a model may think for longer than undici's default of five minutes", async () => {
  const [arrived, thought] = [gate(), gate()];
  const { session } = await setUp({ respond: () => (arrived.open(), thought.opened) });
  const answer = rawRequest(session.url, paths.chat, { method: "POST" }, "{}");
  await arrived.opened;
  const { default: timers } = await import("undici/lib/util/timers.js");
  for (let step = 0; step < 3; step++) timers.tick(400_000);
  thought.open();
  expect((await answer).statusCode).toBe(200);
});
