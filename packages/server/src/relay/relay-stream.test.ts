import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { corpusOrSkip, renderReply } from "@reprise/mock-provider";
import { expect, test, vi } from "vitest";
import { answerJson, apis, gate, messages, paths, rawRequest, setUp, startStream } from "../fixture.ts";
import zlib from "node:zlib";

const streamed = { model: "m", messages, stream: true };
const usage = { inputTokens: 10, outputTokens: 5 };
const reply = {
  text: "Größe: 日本語, 🙂 ok",
  toolCalls: [
    { name: "a", arguments: '{"x":1,"y":"é"}' },
    { name: "b", arguments: "{}" },
  ],
};
const isUsageChunk = (event) => event.includes('"choices":[]');

test.for(apis)("a %s stream is recorded as the answer that the call has without a stream", async (api) => {
  const { ask, post, session } = await setUp({ respond: () => reply });
  await ask(api);
  await (await post(paths[api], streamed)).text();
  const [whole, assembled] = session.turns;
  expect(assembled.response).toEqual(whole.response);
  expect([assembled.usage, assembled.incomplete]).toEqual([whole.usage, undefined]);
});

test("every real stream is assembled as the SDK's stream helper does it", async (context) => {
  const { openai, anthropic, mock, session } = await setUp();
  const plain = (value) => JSON.parse(JSON.stringify(value));
  const without = (value, keys) =>
    JSON.parse(JSON.stringify(value, (key, part) => (keys.includes(key) ? undefined : part)));
  const chatCore = ({ id, model, created, choices }) =>
    plain([
      id,
      model,
      created,
      choices.map(({ index, finish_reason, logprobs, message: { role, content, refusal, tool_calls } }) => ({
        index,
        finish_reason,
        logprobs,
        role,
        content,
        refusal,
        tool_calls,
      })),
    ]);
  const refused = [];
  const rows = corpusOrSkip(context, "exchanges").filter((row) => row.contentType.includes("event-stream"));
  for (const row of rows) {
    mock.respond = (_, res) => void startStream(res).end(row.response);
    const helper = row.path.includes("chat")
      ? openai.chat.completions
          .stream({ model: "m", messages, stream_options: { include_usage: true } })
          .finalChatCompletion()
      : row.path.includes("responses")
        ? openai.responses.stream({ model: "m", input: "" }).finalResponse()
        : anthropic.beta.messages.stream({ model: "m", max_tokens: 9, messages }).finalMessage();
    const final = await helper.catch(() => undefined);
    const { api, response, incomplete } = session.turns.at(-1);
    if (!final) {
      refused.push([row.provider, incomplete]);
    } else if (row.provider === "api.mistral.ai") {
      // The helper joins Mistral's lists of parts as if they were text.
      expect(response.choices[0].message.content.map(({ type }) => type)).toEqual(["thinking", "text"]);
    } else if (api === "chat") {
      expect(chatCore(response)).toEqual(chatCore(final));
      if (final.usage) expect(response.usage).toEqual(final.usage);
    } else {
      const added = ["parsed", "parsed_arguments", "output_parsed", "parsed_output", "output_text"];
      expect(without(response, added)).toEqual(without(final, added));
    }
  }
  expect(session.turnCount).toBe(rows.length);
  // The helper refuses a stream that names no role, and three that end in an error event.
  expect(refused).toEqual([
    ["api.groq.com", undefined],
    ["api.groq.com", true],
    ["api.groq.com", true],
    ["openrouter.ai", true],
  ]);
});

test("reasoning, several choices, log-probabilities and tool calls without an index are assembled", async () => {
  const call = (id, text) => ({ id, function: { name: id && "f", arguments: text } });
  const choices = [
    { index: 1, delta: { role: "assistant", reasoning_content: "Th" }, logprobs: { content: [{ token: "a" }] } },
    { index: 0, delta: { tool_calls: [call("a", "{")] } },
    { index: 1, delta: { role: "assistant", reasoning_content: "ink" }, logprobs: { content: [{ token: "b" }] } },
    { index: 0, delta: { tool_calls: [call(undefined, "}"), call("b", "")] }, finish_reason: "tool_calls" },
    JSON.parse('{"index":1,"delta":{"__proto__":{"polluted":1}},"logprobs":null,"finish_reason":"stop"}'),
  ];
  const text = choices.map((choice) => `data: ${JSON.stringify({ choices: [choice] })}\n\n`).join("");
  const { post, session } = await setUp({ respond: (_, res) => void startStream(res).end(text) });
  await (await post(paths.chat, streamed)).text();
  expect(session.turns[0].response.choices).toMatchObject([
    { message: { tool_calls: [call("a", "{}"), call("b", "")] } },
    {
      message: { role: "assistant", reasoning_content: "Think" },
      logprobs: { content: [{ token: "a" }, { token: "b" }] },
    },
  ]);
  expect([session.turns[0].incomplete, session.unmeteredTurns, {}.polluted]).toEqual([undefined, 1, undefined]);
});

test.for([undefined, { include_usage: false }, { include_usage: true }])(
  "with stream_options %j a chat stream is metered, and only a client that asked sees the usage",
  async (stream_options) => {
    const { ask, session, received } = await setUp();
    const chunks = [];
    for await (const chunk of (await ask("chat", { stream: true, stream_options })) as AsyncIterable<object>)
      chunks.push(chunk);
    expect(chunks.filter((chunk) => chunk.choices.length === 0)).toHaveLength(stream_options?.include_usage ? 1 : 0);
    expect(session.turns).toMatchObject([{ usage, request: received()[0] }]);
  },
);

test("usage that only x_groq states is read", async () => {
  const chunk = {
    choices: [{ delta: {}, finish_reason: "stop" }],
    x_groq: { usage: { prompt_tokens: 10, completion_tokens: 5 } },
  };
  const { post, session } = await setUp({
    respond: (_, res) => void startStream(res).end(`data: ${JSON.stringify(chunk)}\n\n`),
  });
  await (await post(paths.chat, streamed)).text();
  expect(session.usage).toEqual(usage);
});

test("an upstream that rejects stream_options gets the request as it came, and is not asked again", async () => {
  const detail = [{ type: "extra_forbidden", loc: ["body", "stream_options"] }];
  const { post, session, mock } = await setUp({
    limits: { turns: 2 },
    respond: ({ body }, res) => (body.includes("stream_options") ? answerJson(res, 422, { detail }) : undefined),
  });
  const body = '{ "stream": true }';
  for (let call = 0; call < 2; call++) expect(await (await post(paths.chat, body)).text()).toContain("[DONE]");
  expect(mock.requests.map((request) => String(request.body) === body)).toEqual([false, true, true]);
  expect(session.turns.map((turn) => turn.request)).toEqual([{ stream: true }, { stream: true }]);
});

test("an agent's own unknown field does not end the asking, however the second try fails", async () => {
  const failures = [400, 429];
  const { post, received } = await setUp({
    respond: (_, res) => {
      const status = failures.shift();
      if (status) answerJson(res, status, { error: status === 400 ? "Unrecognized request argument: x" : "Slow down" });
    },
  });
  for (const body of [{ ...streamed, x: 1 }, streamed]) await (await post(paths.chat, body)).text();
  expect(received().map((body) => "stream_options" in body)).toEqual([true, false, true]);
});

test.for([
  ["events", "application/json"],
  ["events", "text/plain"],
  ["a completion", "application/json"],
  ["a completion", "text/plain"],
])("%s in answer to a streamed request, labelled %s, are metered", async ([kind, type]) => {
  let pieces;
  const { post, session } = await setUp({
    respond(request, res) {
      const completion = '{"choices":[{}],"usage":{"prompt_tokens":10,"completion_tokens":5}}';
      pieces = kind === "events" ? renderReply(request).pieces : [completion];
      res.writeHead(200, { "content-type": type }).end(pieces.join(""));
    },
  });
  const text = await (await post(paths.chat, streamed)).text();
  expect(text).toBe(pieces.filter((piece) => !isUsageChunk(piece)).join(""));
  expect(session).toMatchObject({ usage, turnCount: 1 });
});

test("a stream that ends when only one of its choices has finished is incomplete", async () => {
  const choices = [{ index: 0 }, { index: 1 }, { index: 0, finish_reason: "stop" }];
  const events = choices.map((choice) => `data: ${JSON.stringify({ choices: [choice] })}\n\n`);
  const { post, session } = await setUp({ respond: (_, res) => void startStream(res).end(events.join("")) });
  await (await post(paths.chat, { ...streamed, n: 2 })).text();
  expect(session.turns).toMatchObject([{ incomplete: true }]);
});

test("any other rejection of a stream is relayed at once", async () => {
  const { post, mock } = await setUp({ respond: (_, res) => answerJson(res, 400, { error: "No such model" }) });
  expect(await (await post(paths.chat, streamed)).json()).toEqual({ error: "No such model" });
  expect(mock.requests).toHaveLength(1);
});

test.for(apis)("each event and keep-alive of a %s stream passes before the next is sent", async (api) => {
  const upstream = gate();
  let res, events;
  const { post } = await setUp({
    respond(request, response) {
      (res = startStream(response)).flushHeaders();
      events = [": wait\n", ...renderReply(request).pieces.filter((event) => !isUsageChunk(event))];
      upstream.open();
    },
  });
  const reader = (await post(paths[api], streamed)).body.pipeThrough(new TextDecoderStream()).getReader();
  await upstream.opened;
  for (const event of events) {
    res.write(event);
    expect((await reader.read()).value).toBe(event);
  }
  res.end();
  expect((await reader.read()).done).toBe(true);
});

test.for(apis.flatMap((api) => ["\r\n", "\r"].map((lineEnd) => [api, lineEnd])))(
  "a %s stream with %j, comments, and chunks that end inside characters keeps its bytes",
  async ([api, lineEnd]) => {
    let events;
    const { post, session } = await setUp({
      respond(request, res) {
        events = renderReply(request, reply).pieces.map((event) =>
          (isUsageChunk(event) ? event : `: alive\n\n${event.replace(/\n$/, ": inside\n\n")}`).replaceAll(
            "\n",
            lineEnd,
          ),
        );
        startStream(res);
        for (const byte of Buffer.from(events.join(""))) res.write(Uint8Array.of(byte));
        res.end();
      },
    });
    expect(await (await post(paths[api], streamed)).text()).toBe(
      events.filter((event) => !isUsageChunk(event)).join(""),
    );
    expect(JSON.stringify(session.turns[0].response)).toContain(reply.text);
    expect([session.usage, session.turns[0].incomplete]).toMatchObject([usage, undefined]);
  },
);

test.for(apis)("a gzipped %s stream is metered", async (api) => {
  let events;
  const { session } = await setUp({
    async respond(request, res) {
      events = renderReply(request).pieces;
      const gzip = zlib.createGzip({ flush: zlib.constants.Z_SYNC_FLUSH });
      gzip.pipe(res.writeHead(200, { "content-type": "text/event-stream", "content-encoding": "gzip" }));
      for (const event of events) await new Promise((resolve) => gzip.write(event, resolve));
      gzip.end();
    },
  });
  const answer = await rawRequest(session.url, paths[api], { method: "POST" }, JSON.stringify(streamed));
  const bytes = await buffer(answer);
  // Only a stream that loses its usage chunk has to be decoded on the way.
  expect(answer.headers["content-encoding"]).toBe(api === "chat" ? undefined : "gzip");
  expect(String(api === "chat" ? bytes : zlib.gunzipSync(bytes))).toBe(
    events.filter((event) => !isUsageChunk(event)).join(""),
  );
  expect(session.usage).toMatchObject(usage);
});

const upToHello = (request) => {
  const { pieces } = renderReply(request);
  return pieces.slice(0, pieces.findIndex((event) => event.includes("Hello")) + 1).join("");
};

test.for(apis)("a %s stream that is cut reaches the client as cut, and is an incomplete turn", async (api) => {
  // A client's fetch drops what it has not read when its stream fails, so the cut waits for the read.
  const read = gate();
  const { ask, session } = await setUp({
    respond: (request, res) => {
      startStream(res).write(upToHello(request));
      void read.opened.then(() => res.destroy());
    },
  });
  const seen = [];
  await expect(async () => {
    for await (const event of (await ask(api, { stream: true })) as AsyncIterable<object>) {
      seen.push(event);
      if (JSON.stringify(event).includes("Hello ")) read.open();
    }
  }).rejects.toThrow();
  expect(JSON.stringify(seen)).toContain("Hello ");
  expect(session.turns).toMatchObject([{ incomplete: true }]);
  expect(JSON.stringify(session.turns[0].response)).toContain('"Hello "');
  expect(session.usage.inputTokens).toBe(api === "anthropic" ? 10 : 0);
});

test.for(
  apis.flatMap((api) => [
    [api, ""],
    [api, 'event: error\ndata: {"type":"error","error":{"message":"Overloaded"}}\n\n'],
  ]),
)("a %s stream that ends early in %j passes as it is, and is an incomplete turn", async ([api, ending]) => {
  const { post, session, mock } = await setUp({
    respond: (request, res) => void startStream(res).end(upToHello(request) + ending),
  });
  expect(await (await post(paths[api], streamed)).text()).toBe(upToHello(mock.requests[0]) + ending);
  expect(session.turns).toMatchObject([{ incomplete: true }]);
  expect(session.turns[0].response.error?.message).toBe(ending ? "Overloaded" : undefined);
});

test.for(apis)("the last event of a %s stream waits for onTurn", async (api) => {
  const order = [];
  const { post } = await setUp({ onTurn: () => sleep(30).then(() => order.push("onTurn")) });
  for await (const text of (await post(paths[api], streamed)).body.pipeThrough(new TextDecoderStream())) {
    if (/\[DONE\]|response\.completed|message_stop/.test(text)) order.push("last event");
  }
  expect(order).toEqual(["onTurn", "last event"]);
});

test.for([false, true])("an agent that disconnects cancels its upstream call (streaming: %s)", async (stream) => {
  const [arrived, cancelled] = [gate(), gate()];
  const { post, session } = await setUp({
    respond(request, res) {
      res.on("close", cancelled.open);
      if (stream) startStream(res).write(upToHello(request));
      arrived.open();
      return cancelled.opened;
    },
  });
  const controller = new AbortController();
  const answer = post(paths.chat, { stream }, { signal: controller.signal }).catch(() => {});
  await (stream ? answer : arrived.opened);
  controller.abort();
  await cancelled.opened;
  await vi.waitFor(() => expect(session.turns).toMatchObject(stream ? [{ incomplete: true }] : []));
  expect(session.error).toBeUndefined();
});

test.for([paths.chat, "/openai/v1/audio/speech"])("a slow reader of %s slows its upstream", async (path) => {
  const event = `: ${"x".repeat(65_532)}\n\n`;
  const total = 1000;
  let sent = 0;
  const { session } = await setUp({
    async respond(_, res) {
      for (startStream(res); sent < total; sent++) if (!res.write(event)) await once(res, "drain");
      res.end();
    },
  });
  const answer = await rawRequest(session.url, path, { method: "POST" }, JSON.stringify(streamed));
  for (let before = -1; before !== sent; await sleep(100)) before = sent;
  expect(sent).toBeLessThan(total / 2);
  let length = 0;
  for await (const chunk of answer) length += chunk.length;
  expect(length).toBe(total * event.length);
});
