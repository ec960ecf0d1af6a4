// Records agents that use the real SDKs against the mock, and replays them from the trace with no upstream.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import { startMockProvider } from "@reprise/mock-provider";
import { startServer } from "@reprise/server";
import { openTrace, readTrace } from "@reprise/trace";
import OpenAI from "openai";
import { afterAll, describe, expect, test } from "vitest";
import { createReplay } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "reprise-test-"));
const [mock, server] = await Promise.all([startMockProvider({ keep: false }), startServer()]);
afterAll(async () => {
  await Promise.all([mock.close(), server.close()]);
  rmSync(folder, { recursive: true });
});

/** The mock numbers its answers, so no two are alike. It calls a tool unless it has just got a tool's result. */
let answered = 0;
mock.respond = ({ body }) => {
  const number = ++answered;
  const hasResult = body.lastIndexOf("Took ") > body.lastIndexOf("Task");
  const call = { id: `call_${number}`, name: "run", arguments: `{"step":${number}}` };
  return { text: `This is answer ${number}, in several words.`, toolCalls: hasResult ? [] : [call] };
};

const apiKey = "made-up";
const openai = (env) => new OpenAI({ baseURL: env.OPENAI_BASE_URL, apiKey });

/** For each API: a conversation, whose `say` sends a message or the last call's result, and gives the answer's text. */
const APIS = {
  chat: {
    systemAt: "messages[0].content",
    resultAt: "messages[3].content",
    open(env, system, stream) {
      const messages = [{ role: "system", content: system }];
      const { completions } = openai(env).chat;
      return async (content) => {
        const call = messages.at(-1).tool_calls?.[0];
        messages.push(call ? { role: "tool", tool_call_id: call.id, content } : { role: "user", content });
        const body = { model: "m", messages };
        const { choices } = await (stream ? completions.stream(body).finalChatCompletion() : completions.create(body));
        messages.push(choices[0].message);
        return choices[0].message.content;
      };
    },
  },
  responses: {
    systemAt: "instructions",
    resultAt: "input[3].output",
    open(env, instructions, stream) {
      const input = [];
      const { responses } = openai(env);
      return async (content) => {
        const { call_id } = input.at(-1) ?? {};
        input.push(call_id ? { type: "function_call_output", call_id, output: content } : { role: "user", content });
        const body = { model: "m", instructions, input };
        const response = await (stream ? responses.stream(body).finalResponse() : responses.create(body));
        input.push(...response.output);
        return response.output[0].content[0].text;
      };
    },
  },
  anthropic: {
    systemAt: "system",
    resultAt: "messages[2].content[0].content",
    open(env, system, stream) {
      const messages = [];
      const client = new Anthropic({ baseURL: env.ANTHROPIC_BASE_URL, apiKey, authToken: null });
      return async (content) => {
        const call = messages.at(-1)?.content.find(({ type }) => type === "tool_use");
        messages.push({
          role: "user",
          content: call ? [{ type: "tool_result", tool_use_id: call.id, content }] : content,
        });
        const body = { model: "m", max_tokens: 100, system, messages };
        const answer = await (stream ? client.messages.stream(body).finalMessage() : client.messages.create(body));
        messages.push({ role: "assistant", content: answer.content });
        return answer.content[0].text;
      };
    },
  },
  gemini: {
    systemAt: "systemInstruction.parts[0].text",
    resultAt: "contents[2].parts[0].functionResponse.response.output",
    open(env, systemInstruction, stream) {
      const client = new GoogleGenAI({ vertexai: false, apiKey, httpOptions: { baseUrl: env.GOOGLE_GEMINI_BASE_URL } });
      const chat = client.chats.create({ model: "m", config: { systemInstruction } });
      return async (output) => {
        const call = chat.getHistory().at(-1)?.parts.at(-1).functionCall;
        const message = call ? { functionResponse: { id: call.id, name: call.name, response: { output } } } : output;
        const chunks = stream ? await chat.sendMessageStream({ message }) : [await chat.sendMessage({ message })];
        let text = "";
        for await (const { candidates } of chunks) text += candidates[0].content.parts[0]?.text ?? "";
        return text;
      };
    },
  },
};

const upstream = {
  openai: { baseURL: `${mock.url}/v1` },
  anthropic: { baseURL: mock.url },
  gemini: { baseURL: mock.url },
};
let traces = 0;

/** Runs an agent against the mock. Gives its result, and the turns as its trace has them. */
async function record(agent) {
  const path = join(folder, `${++traces}.jsonl`);
  const trace = await openTrace(path);
  const session = server.open({ upstream, onTurn: trace.record });
  const result = await agent(session.env);
  await session.close();
  await trace.close();
  const turns = [];
  for await (const turn of readTrace(path)) turns.push(turn);
  return { result, turns };
}

async function replayed(turns, agent, options = {}) {
  const replay = createReplay(turns, options);
  const session = server.open({ respond: replay.respond, ...(options.live && { upstream }) });
  const result = await agent(session.env).catch((error) => error);
  await session.close();
  return { ...replay, result, session, paths: replay.drift.map(({ turn, path }) => `${turn}: ${path}`) };
}

describe.for(Object.keys(APIS))("%s", (name) => {
  const { open, systemAt, resultAt } = APIS[name];

  /** An agent that does two tasks, with a tool call for each. */
  const agent =
    ({ day = "Monday", took = 12, task = "Task: fix the build.", stream = false } = {}) =>
    async (env) => {
      const say = open(env, `You are a coding agent. Today is ${day}.`, stream);
      return [await say(task), await say(`Took ${took} ms.`), await say("Task: go on."), await say("Took 1 ms.")];
    };

  test.for([
    [false, false],
    [false, true],
    [true, false],
    [true, true],
  ])("a run is answered as recorded (streamed then: %s, now: %s)", async ([then, now]) => {
    const { result, turns } = await record(agent({ stream: then }));
    const before = answered;
    const replay = await replayed(turns, agent({ stream: now }), { strict: true });
    expect(replay).toMatchObject({ result, replayed: [1, 2, 3, 4], drift: [], misses: [], total: 4 });
    expect(replay.session.turns.map((turn) => turn.replayed)).toEqual([true, true, true, true]);
    expect(answered).toBe(before);
  });

  test("a changed date and a tool result with another timing are each named once", async () => {
    const { result, turns } = await record(agent({ stream: true }));
    const replay = await replayed(turns, agent({ day: "Friday", took: 345 }));
    expect(replay).toMatchObject({ result, misses: [], paths: [`1: ${systemAt}`, `2: ${resultAt}`] });
    expect(replay.drift[1]).toMatchObject({
      before: expect.stringContaining("12 ms"),
      after: expect.stringContaining("345 ms"),
    });
  });

  test("drift is a miss if the replay is strict, and the SDK does not retry it", async () => {
    const { turns } = await record(agent());
    const { result, misses } = await replayed(turns, agent({ took: 345 }), { strict: true });
    expect(result).toMatchObject({
      status: 400,
      message: expect.stringContaining(`differs from turn 2 at ${resultAt}`),
    });
    expect(misses).toEqual([{ request: 2, turn: 2, path: resultAt, message: expect.any(String) }]);
  });

  test("parallel sub-agents get their own answers in another order, also on another day", async () => {
    const team = (order, day) => async (env) => {
      const results = {};
      const members = order.map((id) => [id, open(env, `You are a sub-agent. Today is ${day}.`, false)]);
      for (const [id, say] of members) results[id] = [await say(`Task of ${day}: search the ${id} folder.`)];
      await Promise.all(members.map(async ([id, say]) => results[id].push(await say("Took 1 ms."))));
      return results;
    };
    const { result, turns } = await record(team(["src", "docs", "test"], "Monday"));
    expect(await replayed(turns, team(["test", "src", "docs"], "Monday"))).toMatchObject({ result, drift: [] });
    expect((await replayed(turns, team(["docs", "test", "src"], "Friday"))).result).toEqual(result);
  });

  test("identical requests get their different answers in turn, and then miss", async () => {
    const samples = (count) => async (env) => {
      const results = [];
      for (let sample = 0; sample < count; sample++) results.push(await agent()(env));
      return results;
    };
    const { result, turns } = await record(samples(3));
    expect(new Set(result.flat()).size).toBe(12);
    expect(await replayed(turns, samples(3))).toMatchObject({ result, drift: [], misses: [] });
    const { misses } = await replayed(turns, samples(4));
    expect(misses).toEqual([{ request: 13, message: expect.stringContaining("has answered already") }]);
  });

  test("a run goes on after a compaction", async () => {
    const compacting = (day) => async (env) => {
      const first = await agent({ day })(env);
      const summary = await open(env, "Sum this up.", false)(`Task, on ${day}: ${first.join(" ")}`);
      return [...first, summary, ...(await agent({ day, task: `Task: go on from "${summary}"` })(env))];
    };
    const { result, turns } = await record(compacting("Monday"));
    expect(await replayed(turns, compacting("Friday"))).toMatchObject({
      result,
      replayed: [1, 2, 3, 4, 5, 6, 7, 8, 9],
    });
  });

  test("a run goes on live from turn 3", async () => {
    const { result, turns } = await record(agent());
    const next = answered + 1;
    const replay = await replayed(turns, agent(), { until: 2, live: true });
    const live = [next, next + 1].map((number) => `This is answer ${number}, in several words.`);
    expect(replay).toMatchObject({ result: [...result.slice(0, 2), ...live], replayed: [1, 2], total: 2 });
    expect(replay.misses.map(({ request, turn }) => [request, turn])).toEqual([
      [3, 3],
      [4, undefined],
    ]);
    expect(replay.session.turns.map((turn) => turn.replayed === true)).toEqual([true, true, false, false]);
  });
});
