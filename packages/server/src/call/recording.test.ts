import { renderReply } from "@reprise/mock-provider";
import { expect, test, vi } from "vitest";
import { answerJson, apis, events, gate, paths, setUp, startStream } from "../fixture.ts";

const text = (content, finish_reason) => ({ choices: [{ delta: { role: "assistant", content }, finish_reason }] });
const said = { choices: [{ message: { content: "Two" }, finish_reason: "stop" }] };
const DONE = "data: [DONE]\n\n";

/** Makes one call to an upstream that gives this body, or this stream, and checks that it passes unchanged. */
async function record(api, body, status = 200) {
  const calls = [];
  const stream = Array.isArray(body);
  const sent = stream ? events(...body) : typeof body === "string" ? body : JSON.stringify(body);
  const { post, session, mock } = await setUp({
    limits: { turns: 1 },
    onCall: (call) => calls.push(call),
    respond: (_, res) => (stream ? void startStream(res).end(sent) : answerJson(res, status, sent)),
  });
  const request = { model: "m", stream, stream_options: { include_usage: true } };
  expect(await (await post(`${paths[api]}?secret=1`, request)).text()).toBe(sent);
  return { session, calls, post, mock };
}

test.for([
  ["a status of 429", "chat", { error: { message: "Busy" } }, 429],
  ["an error in a 200", "chat", { error: { code: 429 } }],
  ["MiniMax's status", "chat", { choices: null, base_resp: { status_code: 1008 } }],
  ["a page of HTML", "chat", "<html>"],
  [
    "an empty choice with zeros",
    "chat",
    { choices: [{ message: { role: "assistant", content: "" } }], usage: { total_tokens: 0 } },
  ],
  ["an empty stream", "chat", [DONE]],
  ["a role and then an error", "chat", [text(""), { error: "Busy" }]],
  ["a line named error", "chat", ['error: {"message":"Busy"}\n\n', DONE]],
  ["only a finish reason that is an error", "chat", [text("", "error"), DONE]],
  ["an error event", "anthropic", [{ type: "error", error: { type: "overloaded_error" } }]],
  [
    "a failed response that echoes its instructions",
    "responses",
    { status: "failed", instructions: "Be kind", output: [] },
  ],
  [
    "a response that fails at once",
    "responses",
    [{ type: "response.failed", response: { status: "failed", output: [] } }],
  ],
  ["an error in a 200", "gemini", { error: { code: 503 } }],
])("%s from %s is a failed call, and gives its turn back", async ([, api, body, status = 200]) => {
  const { session, calls, post, mock } = await record(api, body, status);
  const path = paths[api].replace(/^\/\w+/, "");
  const times = { startedAt: expect.any(Number), durationMs: expect.any(Number) };
  expect(calls).toStrictEqual([{ path, status, failed: true, model: "m", upstream: mock.url, ...times }]);
  mock.respond = undefined;
  expect((await post(paths[api])).status).toBe(200);
  expect(session).toMatchObject({ turnCount: 1, failedCalls: 1, otherCalls: 0, unmeteredTurns: 0 });
});

test.for([
  ["a finish reason", "chat", [text("Tw"), text("", "network_error"), DONE]],
  ["an error in a choice", "chat", [text("Tw"), { choices: [{ error: { code: 502 } }] }, DONE]],
  ["an error object", "chat", [text("Tw"), { object: "error", message: "Busy" }, DONE]],
  ["an event named error", "chat", [text("Tw"), "event: error\ndata: Busy\n\n", DONE]],
  ["a line named error", "chat", [text("Tw"), "error: Busy\n\n", DONE]],
  ["bare JSON", "chat", [text("Tw"), text("", "stop"), '{"error":"Busy"}']],
  ["an error beside a whole answer", "chat", { ...said, error: { code: 502 } }],
  ["a status of 500, with usage", "chat", { usage: { prompt_tokens: 9 } }, 500],
  [
    "an error with no type",
    "anthropic",
    [
      { type: "content_block_delta", delta: { type: "text_delta", text: "Tw" } },
      { error: "Busy" },
      { type: "message_stop" },
    ],
  ],
  ["a failed status", "responses", { status: "failed", usage: { input_tokens: 9 } }],
])("output or usage that ends in %s in %s is an incomplete turn", async ([, api, body, status]) => {
  const { session } = await record(api, body, status);
  expect(session).toMatchObject({ turns: [{ incomplete: true }], failedCalls: 0 });
});

test.for([
  ["no usage", "chat", said, undefined],
  ["only zeros", "chat", { ...said, usage: { prompt_tokens: 0, completion_tokens: 0 } }, undefined],
  [
    "no input",
    "chat",
    { ...said, usage: { prompt_tokens: 0, completion_tokens: 2 } },
    { inputTokens: 0, outputTokens: 2 },
  ],
  [
    "no output",
    "chat",
    { ...said, usage: { prompt_tokens: 2, completion_tokens: 0 } },
    { inputTokens: 2, outputTokens: 0 },
  ],
  [
    "usage only at its start",
    "anthropic",
    [{ type: "message_start", message: { usage: { input_tokens: 9, output_tokens: 1 } } }, { type: "message_stop" }],
    { inputTokens: 9, outputTokens: 1 },
  ],
  ["a place in the background's queue", "responses", { status: "queued", output: [], usage: null }, undefined],
])("an answer with %s in %s is an unmetered turn", async ([, api, body, usage]) => {
  const { session } = await record(api, body);
  const [{ unmetered, incomplete, usage: stated }] = session.turns;
  expect([unmetered, incomplete, stated, session.unmeteredTurns]).toEqual([true, undefined, usage, 1]);
});

test("an answer in a coding that cannot be read is an unmetered turn", async () => {
  const { post, session } = await setUp({
    respond: (_, res) => answerJson(res, 200, "?", { "content-encoding": "lz4" }),
  });
  await post(paths.chat);
  expect(session.turns).toMatchObject([{ response: {}, unmetered: true }]);
});

test("an upstream that cannot be reached makes a failed call with no status", async () => {
  const onCall = vi.fn();
  const { post } = await setUp({ onCall, respond: (_, res) => void res.destroy() });
  expect((await post(paths.chat)).status).toBe(502);
  expect(onCall.mock.calls.map(([call]) => [call.failed, "status" in call])).toEqual([[true, false]]);
});

test.for([false, true])("an answer that is nested 2,000 deep keeps its turn (streamed: %s)", async (stream) => {
  const deep = `{"usage":{"prompt_tokens":9,"completion_tokens":1},"x":${'{"x":'.repeat(2000)}1${"}".repeat(2001)}`;
  const { session } = await record("chat", stream ? [`data: ${deep}\n\n`, DONE] : deep);
  expect(session).toMatchObject({ turnCount: 1, usage: { inputTokens: 9 }, error: undefined });
  expect(JSON.stringify(session.turns[0].response).match(/"x"/g)).toHaveLength(512);
});

test.for(
  apis.flatMap((api) => [
    [api, "outputTokens"],
    [api, "totalTokens"],
  ]),
)("an agent that leaves each %s stream early still meets its limit of %s", async ([api, key]) => {
  let recorded;
  const { post, session } = await setUp({
    limits: { [key]: 2500 },
    onTurn: () => recorded.open(),
    respond(request, res) {
      const { pieces } = renderReply(request, { text: `${"x".repeat(4000)}END` });
      startStream(res).write(pieces.slice(0, pieces.findIndex((piece) => piece.includes("END")) + 1).join(""));
    },
  });
  for (let calls = 0; calls < 5; calls++) {
    recorded = gate();
    const answer = await post(paths[api], { stream: true });
    if (!answer.ok) break;
    let read = "";
    for await (const piece of answer.body.pipeThrough(new TextDecoderStream()))
      if ((read += piece).includes("END")) break;
    await recorded.opened;
  }
  expect(session).toMatchObject({ stopReason: key, turnCount: 3, unmeteredTurns: 3 });
  expect(session.usage.outputTokens).toBeLessThan(10);
});

test("an unmetered turn's input is estimated from its text, and an image counts as one", async () => {
  const { post, session } = await setUp({ limits: { inputTokens: 5000 }, respond: () => ({ usage: null }) });
  const statusFor = async (content) => (await post(paths.chat, { messages: [{ content }] })).status;
  expect(await statusFor([{ image_url: { url: `data:image/png;base64,${"A".repeat(1e6)}` } }])).toBe(200);
  expect([await statusFor("word".repeat(4000)), await statusFor("Hi"), session.stopReason]).toEqual([
    200,
    400,
    "inputTokens",
  ]);
});
