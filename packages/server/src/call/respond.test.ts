import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { expect, test, vi } from "vitest";
import { agentURL, messages, paths, setUp } from "../fixture.ts";

const send = (session, path, body = {}) =>
  fetch(agentURL(session) + path, { method: "POST", body: JSON.stringify(body) });

test("respond answers every API with no upstream or key, and streams on request", async () => {
  const { server, post, session: live } = await setUp();
  for (const path of Object.values(paths)) await post(path);
  const respond = vi.fn(
    (_, { api, markReplayed }) => (markReplayed(), live.turns.find((turn) => turn.api === api).response),
  );
  const session = server.open({ respond });
  const { env } = session;
  const openai = new OpenAI({ baseURL: env.OPENAI_BASE_URL, apiKey: env.OPENAI_API_KEY });
  const anthropic = new Anthropic({ baseURL: env.ANTHROPIC_BASE_URL, apiKey: env.ANTHROPIC_API_KEY });
  const chunks = await (await send(session, "/gemini/v1beta/models/g:streamGenerateContent")).json();
  expect([
    chunks.map(({ candidates }) => candidates[0].content.parts[0].text).join(""),
    await openai.chat.completions.stream({ model: "m", messages }).finalContent(),
    (await openai.responses.stream({ model: "m", input: "Hi" }).finalResponse()).output_text,
    await anthropic.messages.stream({ model: "m", max_tokens: 9, messages }).finalText(),
  ]).toEqual(Array(4).fill("Hello from the mock."));
  expect(respond.mock.calls[0][1].model).toBe("g");
  expect(session.turns.map(({ replayed, upstream }) => [replayed, upstream])).toEqual(Array(4).fill([true, undefined]));
  expect(session.usage).toEqual(live.usage);
});

test("undefined passes a call on to generate, to the upstream, or to a 404", async () => {
  const { server, mock } = await setUp();
  const session = server.open({
    respond: (_, { markReplayed }) => markReplayed(),
    generate: () => ({ model: "m", content: "Generated" }),
    upstream: { anthropic: { baseURL: mock.url } },
  });
  for (const api of ["chat", "anthropic"]) await send(session, paths[api]);
  expect(session.turns.map(({ upstream, replayed }) => [upstream, replayed])).toEqual([
    [undefined, undefined],
    [mock.url, undefined],
  ]);
  expect([(await send(session, paths.gemini)).status, session.env.ANTHROPIC_API_KEY]).toEqual([404, undefined]);
});

test("refuse gives a 400 that the SDK does not retry, and is no error of the session", async () => {
  const { server } = await setUp();
  const session = server.open({ respond: (_, { refuse }) => refuse("Not recorded: the prompt is too long.", "miss") });
  const call = new OpenAI({ baseURL: session.env.OPENAI_BASE_URL, apiKey: "k" }).chat.completions.create({
    model: "m",
    messages,
  });
  await expect(call).rejects.toMatchObject({
    status: 400,
    code: "miss",
    message: expect.stringContaining("Not recorded"),
  });
  expect(session).toMatchObject({ failedCalls: 1, turnCount: 0, error: undefined, stopReason: undefined });
});

const circle = {};
circle.self = circle;

test.for([
  ["a BigInt", { generate: () => ({ model: "m", content: "Hi", created: 1n }) }],
  ["a circle", { respond: () => ({ choices: [{ message: { content: "Hi", circle } }] }) }],
  ["a toJSON that throws", { generate: () => ({ model: "m", content: { toJSON: () => JSON.parse("") } }) }],
  ["no object", { respond: () => "Hi" }],
])("an answer with %s is a 500, and no turn", async ([, options]) => {
  const { server } = await setUp();
  const session = server.open(options);
  expect((await send(session, paths.chat)).status).toBe(500);
  expect(session).toMatchObject({ turnCount: 0, failedCalls: 1, error: expect.any(Error) });
});

test("the object that respond returns stays its own", async () => {
  const { server } = await setUp();
  const message = { content: "First" };
  const session = server.open({ respond: () => ({ choices: [{ message }] }) });
  await send(session, paths.chat);
  message.content = "Second";
  expect(session.turns[0].response.choices[0].message.content).toBe("First");
});
