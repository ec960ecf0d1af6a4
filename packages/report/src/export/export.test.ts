import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import { startMockProvider } from "@reprise/mock-provider";
import { startServer } from "@reprise/server";
import OpenAI from "openai";
import { describe, expect, onTestFinished, test } from "vitest";
import { agentTurns, reporterOf, START, withSubAgent } from "../fixture.ts";
import { createReporter } from "../reporter.ts";

const parameters = { type: "object", properties: { path: { type: "string" } } };
const read = { name: "read", description: "Reads a file." };
const openai = (env) => new OpenAI({ baseURL: env.OPENAI_BASE_URL, apiKey: "made-up", maxRetries: 0 });

/** For each API: how its SDK sends a line of the export and what the answer adds, and a tool's result. */
const CLIENTS = {
  chat: {
    start: {
      tools: [{ type: "function", function: { ...read, parameters } }],
      messages: [
        { role: "system", content: "Be brief." },
        { role: "user", content: "Fix it." },
      ],
    },
    async send(env, { model, tools, messages }) {
      return [(await openai(env).chat.completions.create({ model, tools, messages })).choices[0].message];
    },
    result: (id, content) => ({ role: "tool", tool_call_id: id, content }),
  },
  responses: {
    start: {
      system: "Be brief.",
      tools: [{ type: "function", ...read, parameters }],
      messages: [{ role: "user", content: "Fix it." }],
    },
    async send(env, { model, system, tools, messages }) {
      return (await openai(env).responses.create({ model, instructions: system, tools, input: messages })).output;
    },
    result: (id, output) => ({ type: "function_call_output", call_id: id, output }),
  },
  anthropic: {
    start: {
      system: "Be brief.",
      tools: [{ ...read, input_schema: parameters }],
      messages: [{ role: "user", content: "Fix it." }],
    },
    async send(env, { model, system, tools, messages }) {
      const client = new Anthropic({ baseURL: env.ANTHROPIC_BASE_URL, apiKey: "made-up", maxRetries: 0 });
      const { role, content } = await client.messages
        .stream({ model, system, tools, messages, max_tokens: 9 })
        .finalMessage();
      return [{ role, content }];
    },
    result: (id, content) => ({ role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] }),
  },
  gemini: {
    start: {
      system: { parts: [{ text: "Be brief." }], role: "user" },
      tools: [{ functionDeclarations: [{ ...read, parametersJsonSchema: parameters }] }],
      messages: [{ role: "user", parts: [{ text: "Fix it." }] }],
    },
    async send(env, { model, system, tools, messages }) {
      const client = new GoogleGenAI({
        vertexai: false,
        apiKey: "made-up",
        httpOptions: { baseUrl: env.GOOGLE_GEMINI_BASE_URL },
      });
      const answer = await client.models.generateContent({
        model,
        contents: messages,
        config: { systemInstruction: system, tools },
      });
      return [answer.candidates[0].content];
    },
    result: (_, output) => ({ role: "user", parts: [{ functionResponse: { name: "read", response: { output } } }] }),
  },
};

/** A session in front of a mock, which feeds a reporter. */
async function setUp(respond) {
  const mock = await startMockProvider({ respond });
  const server = await startServer();
  onTestFinished(() => server.close().then(() => mock.close()));
  const reporter = await createReporter({ keepConversations: true });
  const upstream = {
    openai: { baseURL: `${mock.url}/v1` },
    anthropic: { baseURL: mock.url },
    gemini: { baseURL: mock.url },
  };
  const { env } = server.open({ upstream, onTurn: (turn) => void reporter.add(turn) });
  return { mock, reporter, env };
}

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Checks a trajectory against ATIF 1.7 as Harbor's RFC 0001 states it. A name with `?` may be absent. */
function checkAtif(trajectory, isEmbedded = false) {
  function fields(value, types) {
    const known = Object.keys(types).map((name) => name.replace("?", ""));
    expect(known).toEqual(expect.arrayContaining(Object.keys(value)));
    for (const [name, type] of Object.entries(types)) {
      const member = value[name.replace("?", "")];
      if (member === undefined && name.endsWith("?")) continue;
      const actual = Array.isArray(member) ? "array" : member === null ? "null" : typeof member;
      expect(type === "integer" ? Number.isInteger(member) : actual === type, name).toBe(true);
    }
  }
  const [string, object, array, integer, number] = ["string", "object", "array", "integer", "number"];
  fields(trajectory, {
    schema_version: string,
    "session_id?": string,
    [isEmbedded ? "trajectory_id" : "trajectory_id?"]: string,
    agent: object,
    steps: array,
    "final_metrics?": object,
    "subagent_trajectories?": array,
  });
  expect(trajectory.schema_version).toBe("ATIF-v1.7");
  fields(trajectory.agent, { name: string, version: string, "model_name?": string, "tool_definitions?": array });
  for (const tool of trajectory.agent.tool_definitions ?? []) fields(tool, { type: string, function: object });
  fields(trajectory.final_metrics, {
    "total_prompt_tokens?": integer,
    "total_completion_tokens?": integer,
    "total_cached_tokens?": integer,
    "total_cost_usd?": number,
    "total_steps?": integer,
  });
  const embedded = (trajectory.subagent_trajectories ?? []).map((child) => checkAtif(child, true).trajectory_id);
  expect(new Set(embedded).size).toBe(embedded.length);
  expect(trajectory.steps.length).toBeGreaterThan(0);

  for (const [at, step] of trajectory.steps.entries()) {
    const ofAgent = { "model_name?": string, "reasoning_content?": string, "tool_calls?": array, "metrics?": object };
    const ofAny = {
      step_id: integer,
      "timestamp?": string,
      source: string,
      message: string,
      "observation?": object,
      "extra?": object,
      "is_copied_context?": "boolean",
    };
    fields(step, step.source === "agent" ? { ...ofAny, ...ofAgent } : ofAny);
    expect([step.step_id, step.source]).toEqual([at + 1, expect.stringMatching(/^(system|user|agent)$/)]);
    if (step.timestamp) expect(new Date(step.timestamp).toISOString()).toBe(step.timestamp);
    for (const call of step.tool_calls ?? [])
      fields(call, { tool_call_id: string, function_name: string, arguments: object });
    const ids = (step.tool_calls ?? []).map((call) => call.tool_call_id);
    expect(new Set(ids).size).toBe(ids.length);
    for (const result of step.observation?.results ?? []) {
      fields(result, { "source_call_id?": string, "content?": string, "subagent_trajectory_ref?": array });
      if (result.source_call_id) expect(ids).toContain(result.source_call_id);
      for (const ref of result.subagent_trajectory_ref ?? []) expect(embedded).toContain(ref.trajectory_id);
    }
    fields(step.metrics ?? {}, {
      "prompt_tokens?": integer,
      "completion_tokens?": integer,
      "cached_tokens?": integer,
      "cost_usd?": number,
      "prompt_token_ids?": array,
      "completion_token_ids?": array,
      "logprobs?": array,
      "extra?": object,
    });
  }
  return trajectory;
}

const atifOf = (reporter) => checkAtif(asJson(reporter.toAtif()));

describe.for(Object.keys(CLIENTS))("an agent on %s", (api) => {
  const { start, send, result } = CLIENTS[api];

  async function runAgent() {
    let turn = 0;
    const place = await setUp(() =>
      ++turn < 3
        ? {
            text: `Reading ${turn}.`,
            toolCalls: [{ id: `c${turn}`, name: "read", arguments: `{"path":"${turn}.ts"}` }],
          }
        : { text: "Größe ✓" },
    );
    const line = { ...start, model: "m", messages: [...start.messages] };
    for (const number of [1, 2, 3]) {
      line.messages.push(...(await send(place.env, line)));
      if (number < 3) line.messages.push(result(`c${number}`, `file ${number}`));
    }
    return { ...place, line };
  }

  test("is exported as the conversation that it had, which its SDK sends again unchanged", async () => {
    const { reporter, env, mock, line } = await runAgent();
    const lines = asJson([...reporter.toMessages()]);
    expect(lines).toEqual([{ thread: 1, api, ...asJson(line) }]);
    await send(env, lines[0]);
    const sent = JSON.parse(mock.requests.at(-1).body);
    expect([sent.messages ?? sent.input ?? sent.contents, sent.tools]).toEqual([lines[0].messages, lines[0].tools]);
    expect(reporter.report()).toMatchObject({ threads: [{ turns: [1, 2, 3, 4] }], prefixBreaks: [] });
  });

  test("is exported as ATIF, with each result in the step that called for it", async () => {
    const { reporter } = await runAgent();
    const { steps, agent, final_metrics } = atifOf(reporter);
    const reading = (number) => ({
      source: "agent",
      message: `Reading ${number}.`,
      tool_calls: [{ function_name: "read", arguments: { path: `${number}.ts` } }],
      observation: {
        results: [{ source_call_id: expect.any(String), content: expect.stringContaining(`file ${number}`) }],
      },
      metrics: { prompt_tokens: 10, completion_tokens: 5 },
    });
    expect(steps).toMatchObject([
      { source: "system", message: "Be brief." },
      { source: "user", message: "Fix it." },
      reading(1),
      reading(2),
      { source: "agent", message: "Größe ✓" },
    ]);
    expect(agent.tool_definitions).toEqual([{ type: "function", function: { ...read, parameters } }]);
    expect(final_metrics).toMatchObject({ total_prompt_tokens: 30, total_steps: 5 });
    expect(final_metrics).not.toHaveProperty("total_cost_usd");
    const { timeline, threads } = reporter.report();
    expect(timeline.map(({ tools }) => tools)).toEqual([["read"], ["read"], []]);
    expect(threads[0].context.map(({ kind, name = kind }) => name).sort()).toEqual([
      "assistant",
      "read",
      "system",
      "tools",
      "user",
    ]);
  });
});

test("streamed token ids and log-probabilities come out whole, for every choice", async () => {
  const piece = (index, token, id) => ({
    index,
    delta: { content: token },
    token_ids: [id],
    logprobs: { content: [{ token, logprob: -id / 100, top_logprobs: [] }] },
  });
  const chunks = [
    { prompt_token_ids: [1, 2, 3], choices: [0, 1].map((index) => ({ index, delta: { role: "assistant" } })) },
    ...[piece(0, "a", 10), piece(1, "x", 20), piece(0, "b", 11), piece(0, "c", 12)].map((choice) => ({
      choices: [choice],
    })),
    {
      choices: [0, 1].map((index) => ({ index, delta: {}, finish_reason: "stop" })),
      usage: { prompt_tokens: 3, completion_tokens: 4 },
    },
  ];
  const { reporter, env } = await setUp((_, res) => {
    res.writeHead(200, { "content-type": "text/event-stream" });
    res.end(`${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("")}data: [DONE]\n\n`);
  });
  const messages = [{ role: "user", content: "Go." }];
  for await (const _ of await openai(env).chat.completions.create({ model: "m", messages, stream: true, n: 2 }));

  const [line] = reporter.toMessages();
  const [promptTokenIds, tokenIds, logprobs] = [
    [1, 2, 3],
    [10, 11, 12],
    [-0.1, -0.11, -0.12],
  ];
  expect(line.messages[1].content).toBe("abc");
  expect(line.answers).toMatchObject([
    {
      turn: 1,
      index: 1,
      promptTokenIds,
      tokenIds,
      logprobs,
      logprobDetails: { content: [{ token: "a" }, { token: "b" }, { token: "c" }] },
      otherChoices: [{ messages: [{ content: "x" }], tokenIds: [20], logprobs: [-0.2] }],
    },
  ]);
  expect(atifOf(reporter).steps[1].metrics).toMatchObject({
    prompt_token_ids: promptTokenIds,
    completion_token_ids: tokenIds,
    logprobs,
  });
});

test.for([
  [
    "responses",
    { output: [{ role: "assistant", content: [{ text: "a", logprobs: [{ logprob: -1 }, { logprob: 0 }] }] }] },
    undefined,
  ],
  [
    "gemini",
    { candidates: [{ logprobsResult: { chosenCandidates: [{ tokenId: 7, logProbability: -1 }, { tokenId: 8 }] } }] },
    [7, 8],
  ],
])("the log-probabilities of %s come out too", async ([api, response, tokenIds]) => {
  const [{ answers }] = (
    await reporterOf([{ api, request: {}, response, startedAt: START, durationMs: 1 }])
  ).toMessages();
  expect([answers[0].logprobs, answers[0].tokenIds]).toEqual([[-1, 0], tokenIds]);
});

test("a sub-agent is embedded, and the call that started it refers to it; a title call is embedded beside it", async () => {
  const reporter = await reporterOf([...agentTurns(1, undefined, "title"), ...withSubAgent()]);
  const root = atifOf(reporter);
  expect(root).toMatchObject({
    trajectory_id: "thread-2",
    final_metrics: { total_cost_usd: expect.closeTo(0.225, 6) },
    subagent_trajectories: [
      { trajectory_id: "thread-1" },
      { trajectory_id: "thread-3", final_metrics: { total_steps: 4 } },
    ],
  });
  expect(root.steps[4].observation.results).toEqual([
    {
      source_call_id: "toolu_main_3",
      content: "File 3 of main.",
      subagent_trajectory_ref: [{ trajectory_id: "thread-3" }],
    },
  ]);
  expect([...reporter.toMessages()].map(({ messages }) => messages.length)).toEqual([2, 10, 4]);
});

test("what a thread did not produce itself is marked as copied, so that training sees each answer once", async () => {
  const main = agentTurns(5).slice(1);
  const side = structuredClone(main[1]);
  side.request.messages.splice(-1, 1, { role: "user", content: "Suggest what to ask next." });
  const root = atifOf(await reporterOf([...main.slice(0, 2), side, ...main.slice(2)]));
  const own = ({ steps }) =>
    steps
      .filter(({ source }) => source === "agent")
      .map((step) => (step.is_copied_context ? "copied" : step.extra.turn));
  expect([root, ...root.subagent_trajectories].map(own)).toEqual([
    ["copied", 1, 2, 4, 5],
    ["copied", "copied", 3],
  ]);
});

test("after a compaction, ATIF has every turn and the summary, and messages has the last request", async () => {
  const turns = agentTurns(5, ({ request }, number) => {
    if (number >= 4) request.messages.splice(0, 3, { role: "user", content: "So far: one file was read." });
  });
  const reporter = await reporterOf(turns);
  const messages = atifOf(reporter).steps.map(({ message }) => message.slice(0, 6));
  expect(messages).toEqual(["Be bri", "Fix th", "Step 1", "Step 2", "Step 3", "So far", "Step 4", "Step 5"]);
  expect([...reporter.toMessages()][0].messages).toHaveLength(8);
});

test("odd answers still give a valid trajectory", async () => {
  const call = (args) => ({ id: "same", function: { name: "f", arguments: args } });
  const message = {
    role: "assistant",
    content: null,
    reasoning_content: "Hm.",
    tool_calls: [call("{broken"), call("[1]"), call("")],
  };
  const request = { messages: [{ role: "tool", tool_call_id: "unknown", content: "Orphan." }] };
  const { steps } = atifOf(
    await reporterOf([{ api: "chat", request, response: { choices: [{ message }] }, startedAt: START, durationMs: 1 }]),
  );
  expect(steps).toMatchObject([
    { observation: { results: [{ content: "Orphan." }] } },
    {
      reasoning_content: "Hm.",
      tool_calls: [{ arguments: { input: "{broken" } }, { arguments: { input: "[1]" } }, { arguments: {} }],
    },
  ]);
});

test("a reporter that keeps no conversations says so", async () => {
  const reporter = await createReporter();
  expect(() => reporter.toAtif()).toThrow(/keepConversations/);
});
