import { ServerResponse } from "node:http";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { agentURL, gate, messages, paths, setUp } from "../fixture.ts";

const usage = { inputTokens: 10, outputTokens: 5 };
const overflow = Object.assign(new Error("No room"), { code: "context_length_exceeded" });
const once = (completion) => vi.fn().mockResolvedValueOnce(completion).mockRejectedValue(overflow);
const toolCalls = [{ id: "a", name: "f", arguments: "{}" }];

describe.for([
  ["an ordinary turn", {}, {}, undefined],
  ["a tool-call turn", { user: () => "More" }, { toolCalls }, undefined],
  ["a limit in an exchange", { user: () => "More", limits: { turns: 1 } }, {}, "turns"],
  [
    "a stop in an exchange",
    { user: () => "More", stop: ({ turnCount }) => (turnCount ? "enough" : undefined) },
    {},
    "enough",
  ],
  ["an overflow in an exchange", { user: () => "More" }, {}, "context_length"],
])("the completion after %s", ([, options, fields, stopReason]) => {
  test("is a 200 in UTF-8 JSON, with null for no usage and a lone surrogate escaped", async () => {
    const { post, session } = await setUp({
      ...options,
      generate: once({ model: "m", content: "é\ud83d", ...fields }),
    });
    const answer = await post(paths.chat);
    const text = await answer.text();
    expect([answer.status, answer.headers.get("content-type")]).toEqual([200, "application/json; charset=utf-8"]);
    expect(text).toContain('"content":"é\\ud83d"');
    expect(text).toContain('"usage":null');
    expect(text).toBe(JSON.stringify(session.turns[0].response));
    expect(session).toMatchObject({ stopReason, turnCount: 1, unmeteredTurns: 1, error: undefined });
  });

  test.for([
    [undefined, '"completion_tokens":null,"prompt_tokens":null'],
    ["constants", '"completion_tokens":NaN,"prompt_tokens":Infinity'],
  ])("follows nonFinite: %s", async ([nonFinite, expected]) => {
    const completion = { model: "m", content: "", usage: { inputTokens: Infinity, outputTokens: NaN }, ...fields };
    const { post, session } = await setUp({ ...options, nonFinite, generate: once(completion) });
    expect(await (await post(paths.chat)).text()).toContain(expected);
    expect(session.usage).toEqual({ inputTokens: 0, outputTokens: 0 });
  });
});

test("generate gets the request with its overrides, and env has a placeholder key", async () => {
  const generate = vi.fn(() => ({ model: "m", content: "Hi", usage }));
  const { ask, post, session } = await setUp({ generate, overrides: { model: "forced" } });
  await ask("chat");
  expect(generate.mock.calls[0][0]).toEqual({ model: "forced", messages });
  expect(session.usage).toEqual(usage);
  expect(session.env).toEqual({
    OPENAI_BASE_URL: `${agentURL(session)}/openai/v1`,
    OPENAI_API_KEY: "reprise-placeholder",
  });
  expect((await post(paths.responses)).status).toBe(404);
});

test.for([true, false])("a generated stream adds up to its turn (usage asked for: %s)", async (include_usage) => {
  const { openai, session } = await setUp({
    generate: () => ({ model: "m", content: "Hi", reasoning: "Hm", toolCalls, usage }),
  });
  const stream = openai.chat.completions.stream({ model: "m", messages, stream_options: { include_usage } });
  const { usage: stated, ...final } = await stream.finalChatCompletion();
  const { usage: recorded, ...response } = session.turns[0].response;
  expect(final).toMatchObject(response);
  expect(stated).toEqual(include_usage ? recorded : undefined);
});

test("a large completion arrives whole, and other sessions are served while it is written", async () => {
  const content = 'line "é" 🙂\n'.repeat(200_000);
  const { post } = await setUp({ generate: () => ({ model: "m", content }) });
  // Whatever waits for the event loop runs between two writes, even if the socket never asks the server to wait.
  let hasYielded = true;
  const writes = [];
  const write = Reflect.get(ServerResponse.prototype, "write");
  const spy = vi.spyOn(ServerResponse.prototype, "write").mockImplementation(function (bytes) {
    writes.push(hasYielded);
    hasYielded = false;
    setImmediate(() => (hasYielded = true));
    write.call(this, bytes);
    return true;
  });
  onTestFinished(() => spy.mockRestore());
  expect((await (await post(paths.chat)).json()).choices[0].message.content === content).toBe(true);
  expect(writes.length).toBeGreaterThan(5);
  expect(writes).not.toContain(false);
});

test("callbacks that wait for nothing let other sessions be served between their turns", async () => {
  const { post, server, session } = await setUp({
    generate: () => ({ model: "m", content: "Hi" }),
    user: () => (isServed ? undefined : "More"),
    onTurn: () => (asked ??= fetch(`${other.url}/task`).then(() => (isServed = true))) && undefined,
    limits: { turns: 3000 },
  });
  const other = server.open({ task: "other" });
  let asked;
  let isServed = false;
  await post(paths.chat);
  expect(session.stopReason).toBeUndefined();
});

test("an overflow outside an exchange is a 400 that agents know, and ends nothing", async () => {
  const { ask, session } = await setUp({ generate: () => Promise.reject(overflow) });
  await expect(ask("chat")).rejects.toMatchObject({ status: 400, code: "context_length_exceeded" });
  expect(session).toMatchObject({ stopReason: undefined, error: undefined, turnCount: 0 });
});

test("the signal aborts when the agent has gone, and that is no error", async () => {
  const controller = new AbortController();
  const aborted = gate();
  const { post, session } = await setUp({
    generate: (_, { signal }) =>
      new Promise((_resolve, reject) => {
        signal.addEventListener("abort", () => (reject(signal.reason), aborted.open()));
        controller.abort();
      }),
  });
  await expect(post(paths.chat, undefined, { signal: controller.signal })).rejects.toThrow();
  await aborted.opened;
  await session.close();
  expect(session).toMatchObject({ error: undefined, turnCount: 0 });
});
