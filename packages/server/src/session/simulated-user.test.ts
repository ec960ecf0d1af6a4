import { expect, test, vi } from "vitest";
import { answerJson, apis, messages, paths, setUp } from "../fixture.ts";

const fields = { chat: "messages", responses: "input", anthropic: "messages" };
const overflows = {
  chat: { error: { message: "This model's maximum context length is 8 tokens.", code: "context_length_exceeded" } },
  responses: { error: { message: "Your input exceeds the context window of this model." } },
  anthropic: {
    type: "error",
    error: { type: "invalid_request_error", message: "prompt is too long: 9 tokens > 8 maximum" },
  },
};

/** The lines of a script, such as "model-1" and "user-2", in the order in which a value holds them. */
const script = (value) =>
  JSON.stringify(value, (key, part) => (key === "output_text" ? undefined : part))
    .match(/(model|user|agent)-\d+/g)
    ?.join(" ");

function counting(name, last = Infinity) {
  let count = 0;
  return vi.fn(() => (++count <= last ? `${name}-${count}` : undefined));
}

function countingModel(special = {}) {
  let count = 0;
  return (_, res) => (special[++count] ? special[count](res) : { text: `model-${count}` });
}

const user = (content) => ({ role: "user", content });
const itemsOf = {
  chat: (answer) => [answer.choices[0].message],
  responses: (answer) => answer.output,
  anthropic: (answer) => [{ role: "assistant", content: answer.content }],
};

test.for(apis)(
  "in %s, the user answers within one request, and only its first call has the idempotency key",
  async (api) => {
    const simulated = counting("user", 2);
    const { ask, session, mock, received } = await setUp({
      user: simulated,
      respond: countingModel(),
      overrides: { seed: 1 },
    });
    expect(script(await ask(api, {}, { headers: { "idempotency-key": "k" } }))).toBe("model-3");
    const conversation = received()[2][fields[api]];
    expect(script(conversation)).toBe("model-1 user-1 model-2 user-2");
    expect(conversation.map(({ role }) => role).join()).toBe("user,assistant,user,assistant,user");
    expect(session.turns.map((turn) => turn.request)).toEqual(received());
    expect(simulated.mock.calls).toEqual(session.turns.map((turn) => [turn]));
    expect(mock.requests.map(({ headers }) => headers["idempotency-key"])).toEqual(["k", undefined, undefined]);
    expect(session.stopReason).toBeUndefined();
  },
);

test.for(apis)(
  "in %s, a tool call goes to the agent, and its next requests get back what it never saw",
  async (api) => {
    const respond = countingModel({ 2: () => ({ text: "model-2", toolCalls: [{ name: "f", arguments: "{}" }] }) });
    const { ask, received, session } = await setUp({ user: counting("user", 3), respond });
    const history = [];
    const next = async () => history.push(...itemsOf[api](await ask(api, { [fields[api]]: history })));
    await next();
    expect(script(history)).toBe("model-2");
    history.push({ role: "tool", content: "agent-1" });
    await next();
    history.push(user("agent-2"));
    await next();
    expect(script(received().at(-1))).toBe("user-1 model-1 user-2 model-2 agent-1 model-3 user-3 model-4 agent-2");
    expect(session.turns.map((turn) => turn.request)).toEqual(received());

    await ask(api, {
      [fields[api]]: [user("agent-7"), user("agent-8"), user("agent-9"), history.at(-3), user("agent-10")],
    });
    expect(script(received().at(-1))).toBe("agent-7 agent-8 agent-9 model-4 agent-10");
  },
);

test.for(apis)("in %s, a limit ends the exchange with its last completion", async (api) => {
  const { ask, session } = await setUp({ user: counting("user"), respond: countingModel(), limits: { turns: 2 } });
  expect([script(await ask(api)), session.stopReason]).toEqual(["model-2", "turns"]);
});

test.for(apis)("in %s, an overflow after a completed turn ends the exchange with that turn", async (api) => {
  const respond = countingModel({ 3: (res) => answerJson(res, 400, overflows[api]) });
  const { ask, session } = await setUp({ user: counting("user"), respond });
  expect([script(await ask(api)), session.stopReason, session.turnCount]).toEqual(["model-2", "context_length", 2]);
});

test.for(apis)("in %s, any other overflow is relayed and ends nothing", async (api) => {
  const respond = countingModel({ 1: (res) => answerJson(res, 400, overflows[api]) });
  const { post, ask, session } = await setUp({ user: () => undefined, respond });
  expect(await (await post(paths[api])).json()).toEqual(overflows[api]);
  expect([script(await ask(api)), session.stopReason]).toEqual(["model-2", undefined]);
});

test.for(apis)("in %s, a streamed request is a 400 that says why", async (api) => {
  const { ask, mock } = await setUp({ user: counting("user") });
  await expect(ask(api, { stream: true })).rejects.toThrow(/400.*simulated user.*stream/);
  expect(mock.requests).toEqual([]);
});

test("the opening is asked for once, even if the request is sent again", async () => {
  const simulated = counting("user", 1);
  const respond = countingModel({ 1: (res) => answerJson(res, 500, {}) });
  const { post, mock } = await setUp({ user: simulated, respond });
  const body = '{"seed":9007199254740993, "messages":[ {"role":"system"} ]}';
  expect([(await post(paths.chat, body)).status, (await post(paths.chat, body)).status]).toEqual([500, 200]);
  const opened = '{"seed":9007199254740993, "messages":[ {"role":"system"},{"role":"user","content":"user-1"} ]}';
  expect(mock.requests.map((request) => String(request.body))).toEqual([opened, opened]);
  expect(simulated.mock.calls.filter(([turn]) => turn === undefined)).toHaveLength(1);
});

const callsTool = (id) => ({ model: "m", content: null, toolCalls: [{ id, name: "f", arguments: "{}" }] });
const afterTool = (answer) => [answer.choices[0].message, { role: "tool", content: "agent-9" }];

test("the opening is never said again after the model's replies", async () => {
  const { ask, session } = await setUp({ user: () => "user-1", generate: () => callsTool("call_0") });
  const system = { role: "system", content: "agent-1" };
  const answer = await ask("chat", { messages: [system] });
  await ask("chat", { messages: [system, system, ...afterTool(answer)] });
  expect(session.turns.map((turn) => script(turn.request))).toEqual(["agent-1 user-1", "agent-1 agent-1 agent-9"]);
});

test("conversations whose tool calls have the same counted id keep their own simulated messages", async () => {
  const { ask, session } = await setUp({
    user: () => "user-1",
    generate: (request) => (script(request) === "agent-2" ? { model: "m", content: "model-1" } : callsTool("call_0")),
  });
  const starts = [user("agent-1"), user("agent-2")];
  const answers = [await ask("chat", { messages: [starts[0]] }), await ask("chat", { messages: [starts[1]] })];
  for (const at of [0, 1]) await ask("chat", { messages: [starts[at], ...afterTool(answers[at])] });
  expect(session.turns.slice(-2).map((turn) => script(turn.request))).toEqual([
    "agent-1 agent-9",
    "agent-2 model-1 user-1 agent-9",
  ]);
});

test.for([
  ["as blocks with a marker", { role: "user", content: [{ type: "text", text: "agent-1 ", cache_control: {} }] }],
  ["with its keys in another order, and empty ones", { name: null, content: "agent-1", role: "user" }],
])("the simulated messages stay when the agent respells an earlier message %s", async ([, respelled]) => {
  const { ask, received } = await setUp({
    user: counting("user", 1),
    respond: countingModel({ 2: () => ({ text: "model-2\n\nok" }) }),
  });
  await ask("chat", { messages: [user("agent-1")] });
  const reply = { role: "assistant", content: ["model-2", "ok"].map((text) => ({ type: "text", text })) };
  await ask("chat", { messages: [respelled, reply, user("agent-2")] });
  expect(script(received().at(-1))).toBe("agent-1 model-1 user-1 model-2 agent-2");
});

test.for([
  ["a server's timeout", "anthropic", {}, { content: [{ type: "text", text: "So" }], stop_reason: "server_timeout" }],
  [
    "a compaction that the agent asked for",
    "responses",
    { input: [{ type: "compaction_trigger" }] },
    { status: "completed", output: [{ type: "compaction" }] },
  ],
  [
    "an answer that ends in an error",
    "chat",
    {},
    { choices: [{ message: { content: "So" }, finish_reason: "error" }] },
  ],
])("%s goes to the agent, and not to the user", async ([, api, request, answer]) => {
  const { post, session } = await setUp({
    user: (turn) => turn && "More",
    limits: { turns: 2 },
    respond: (_, res) => answerJson(res, 200, answer),
  });
  expect([await (await post(paths[api], request)).json(), session.turnCount]).toEqual([answer, 1]);
});

test("in a thread that Anthropic holds, nothing is said twice", async () => {
  const { ask, received } = await setUp({
    user: counting("user", 1),
    respond: countingModel({ 2: () => ({ text: "Done" }) }),
  });
  await ask("anthropic", { thread: { type: "create" }, messages: [user("agent-1")] });
  // These messages look like the first exchange's, but the thread holds that already.
  const thread = { type: "continue", previous_message_id: "msg_mock" };
  await ask("anthropic", { thread, messages: [user("agent-1"), user("Done")] });
  expect(received().map(script)).toEqual(["agent-1", "agent-1 model-1 user-1", "agent-1"]);
});

test("an overflow that a gateway reports in a 200 ends the exchange too", async () => {
  const respond = countingModel({ 2: (res) => answerJson(res, 200, overflows.chat) });
  const { ask, session } = await setUp({ user: counting("user"), respond });
  expect([script(await ask("chat")), session.stopReason]).toEqual(["model-1", "context_length"]);
});

test("an SDK's retry resumes an exchange that failed midway", async () => {
  const respond = countingModel({ 2: (res) => answerJson(res, 503, {}, { "retry-after-ms": "1" }) });
  const { ask, received, session } = await setUp({ user: counting("user", 1), respond });
  expect(script(await ask("chat", {}, { maxRetries: 1 }))).toBe("model-3");
  expect([received().map(script), session.turnCount]).toEqual([[undefined, "model-1 user-1", "model-1 user-1"], 2]);
});

test.for([
  [{ input: "agent-1" }, "agent-1 model-1 user-1"],
  [{ input: "agent-1", previous_response_id: "r" }, "agent-1 model-1 user-1"],
  [{ input: "agent-1", conversation: "c" }, "user-1"],
  [{ input: undefined }, "user-1"],
])("a Responses request with %j goes on as %s", async ([request, expected]) => {
  const { ask, received } = await setUp({ user: counting("user", 1), respond: countingModel() });
  await ask("responses", request);
  expect(script(received().at(-1).input)).toBe(expected);
});

test("a conversation that is no list is a 400", async () => {
  const { post } = await setUp({ user: counting("user") });
  expect((await post(paths.chat, { messages: messages[0] })).status).toBe(400);
});
