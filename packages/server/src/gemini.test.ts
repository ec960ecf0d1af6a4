import { GoogleGenAI } from "@google/genai";
import { renderReply } from "@reprise/mock-provider";
import { expect, test } from "vitest";
import { answerJson, gate, paths, setUp, startStream } from "./fixture.ts";

const usage = { inputTokens: 10, outputTokens: 5 };
const reply = { text: 'Größe: {"日本語"} \\', toolCalls: [{ name: "f", arguments: '{"x":1}' }] };
const hello = { model: "gemini-x", contents: "Hi" };

async function setUpGemini(options) {
  const fixture = await setUp(options);
  const httpOptions = { baseUrl: fixture.session.env.GOOGLE_GEMINI_BASE_URL };
  return { ...fixture, gemini: new GoogleGenAI({ vertexai: false, apiKey: "agent-key", httpOptions }) };
}

async function textOf(stream) {
  let text = "";
  for await (const chunk of await stream) text += chunk.candidates[0].content.parts[0].text ?? "";
  return text;
}

test("a call is a turn with the model of its path, and a stream is recorded as the whole answer", async () => {
  const { gemini, session, mock, received } = await setUpGemini({ respond: () => reply });
  expect((await gemini.models.generateContent(hello)).functionCalls).toMatchObject([{ name: "f", args: { x: 1 } }]);
  expect(await textOf(gemini.models.generateContentStream(hello))).toBe(reply.text);
  expect(mock.requests).toMatchObject([
    {
      url: expect.stringMatching(/^\/v1\w*\/models\/gemini-x:generateContent$/),
      headers: { "x-goog-api-key": "agent-key" },
    },
    { url: expect.stringContaining("gemini-x:streamGenerateContent?alt=sse") },
  ]);
  const turn = { api: "gemini", model: "gemini-x", upstream: mock.url, request: received()[0], usage };
  expect(session).toMatchObject({ turns: [turn, turn], unmeteredTurns: 0 });
  expect(session.turns[1].response).toEqual(session.turns[0].response);
});

test.for(["/v1/models/m", "/v1alpha/tunedModels/m", "/v1beta1/projects/p/locations/l/publishers/google/models/m"])(
  "%s is a model's path too",
  async (path) => {
    const { post, session, mock } = await setUp();
    await post(`/gemini${path}:generateContent`, {});
    expect([mock.requests[0].url, session.turns[0].model]).toEqual([`${path}:generateContent`, "m"]);
  },
);

test("a stream that is one JSON array passes as it arrives, and is assembled", async () => {
  const read = gate();
  let whole;
  const { post, session } = await setUp({
    async respond(request, res) {
      if (!request.url.includes("stream")) return reply;
      whole = Buffer.from(renderReply(request, reply).pieces.join(""));
      res.writeHead(200, { "content-type": "application/json" }).write("\n");
      await read.opened;
      for (const byte of whole) res.write(Uint8Array.of(byte));
      res.end();
    },
  });
  const answer = await post("/gemini/v1beta/models/m:streamGenerateContent", {});
  read.open();
  expect(await answer.text()).toBe(`\n${whole}`);
  await post(paths.gemini, {});
  expect(session.turns[0].response).toEqual(session.turns[1].response);
  expect(session).toMatchObject({ unmeteredTurns: 0, usage: { outputTokens: 10 } });
});

test("an error that is written into a stream as bare JSON makes its turn incomplete", async () => {
  const error = { code: 503, message: "Overloaded", status: "UNAVAILABLE" };
  const { post, session } = await setUp({
    respond: (request, res) =>
      void startStream(res).end(renderReply(request).pieces[0] + JSON.stringify({ error }, null, 2)),
  });
  await (await post("/gemini/v1beta/models/m:streamGenerateContent?alt=sse", {})).text();
  expect(session.turns).toMatchObject([{ incomplete: true, unmetered: true, response: { error } }]);
});

test("a lent key replaces the agent's in the header and the query, and buys no files", async () => {
  const { gemini, post, mock, session } = await setUpGemini({ apiKey: "lent-key-1" });
  expect(session.env.GEMINI_API_KEY).toBe("reprise-placeholder");
  expect((await gemini.models.countTokens(hello)).totalTokens).toBe(10);
  await post(`${paths.gemini}?key=mine&x=1`, {});
  expect(mock.requests.map(({ headers }) => headers["x-goog-api-key"])).toEqual(["lent-key-1", "lent-key-1"]);
  expect(mock.requests[1].url).toBe("/v1beta/models/m:generateContent?x=1");
  await expect(gemini.files.list()).rejects.toMatchObject({ status: 403 });
});

test("overrides.model replaces the model in the path", async () => {
  const { gemini, post, mock, session, received } = await setUpGemini({ overrides: { model: "cheap" } });
  await gemini.models.generateContent(hello);
  await post(paths.gemini, { model: "dear", contents: [] });
  expect(mock.requests.map(({ url }) => url.split("/models/")[1])).toEqual(Array(2).fill("cheap:generateContent"));
  expect([received()[1], session.turns[0].model]).toEqual([{ contents: [] }, "cheap"]);
  expect((await post("/gemini/v1beta/models/dear%3AgenerateContent", {})).status).toBe(403);
});

test("a refusal has Gemini's shape", async () => {
  const { gemini } = await setUpGemini({ limits: { turns: 0 } });
  const error = await gemini.models.generateContent(hello).catch((thrown) => thrown);
  expect(JSON.parse(error.message).error).toEqual({
    code: 400,
    message: "Reprise ended this session.",
    status: "INVALID_ARGUMENT",
  });
});

test("a simulated user talks to the model, and the SDK's chat gets back what it never saw", async () => {
  const replies = [{ text: "model-1" }, { toolCalls: reply.toolCalls }, { text: "model-3" }];
  const lines = ["user-1"];
  const { gemini, received } = await setUpGemini({ user: () => lines.shift(), respond: () => replies.shift() });
  const chat = gemini.chats.create({ model: "m" });
  expect((await chat.sendMessage({ message: "agent-1" })).functionCalls).toHaveLength(1);
  const functionResponse = { name: "f", response: { ok: true } };
  expect((await chat.sendMessage({ message: [{ functionResponse }] })).text).toBe("model-3");
  expect(
    received()[2].contents.map(({ role, parts: [part] }) => `${role} ${part.text ?? Object.keys(part)[0]}`),
  ).toEqual(["user agent-1", "model model-1", "user user-1", "model functionCall", "user functionResponse"]);
});

test("an overflow ends a simulated user's exchange", async () => {
  const message = "The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).";
  const { gemini, session } = await setUpGemini({
    user: () => "More",
    respond: (_, res) => (session.turnCount > 0 ? answerJson(res, 400, { error: { code: 400, message } }) : undefined),
  });
  expect([(await gemini.models.generateContent(hello)).text, session.stopReason]).toEqual([
    "Hello from the mock.",
    "context_length",
  ]);
});
