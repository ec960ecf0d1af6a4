import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogle } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import {
  sampleConversation,
  sampleTools,
  startMockProvider,
  toAnthropicMessages,
  toResponsesInput,
} from "@reprise/mock-provider";
import { generateText } from "ai";
import OpenAI, { AzureOpenAI } from "openai";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import * as umbrella from "./index.ts";
import { createBodyCache, intercept, postJson } from "./index.ts";

const mock = await startMockProvider();
afterAll(() => mock.close());
beforeEach(() => {
  mock.requests.length = 0;
  mock.respond = undefined;
});

const conversation = sampleConversation({ messages: 40, bytes: 160_000 });
const openai = () => new OpenAI({ baseURL: `${mock.url}/v1`, apiKey: "made-up" });
const anthropic = () => new Anthropic({ baseURL: mock.url, apiKey: "made-up", authToken: null });
const chat = {
  name: "Chat Completions",
  connect: openai,
  path: "/chat/completions",
  resource: (client) => client.chat.completions,
  fields: (messages, prompt) => ({
    tools: sampleTools(3).chat,
    messages: [{ role: "system", content: prompt }, ...messages],
  }),
};
const messages = {
  name: "Messages",
  connect: anthropic,
  path: "/v1/messages",
  resource: (client) => client.messages,
  fields: (list, text) => ({ max_tokens: 100, system: [{ type: "text", text }], messages: toAnthropicMessages(list) }),
};
const apis = [
  chat,
  {
    ...chat,
    name: "Azure",
    connect: () => new AzureOpenAI({ baseURL: `${mock.url}/openai`, apiKey: "made-up", apiVersion: "2025-01-01" }),
    path: "/deployments/mock/chat/completions",
  },
  {
    name: "Responses",
    connect: openai,
    path: "/responses",
    resource: (client) => client.responses,
    fields: (list, instructions) => ({ instructions, input: toResponsesInput(list) }),
  },
  messages,
  { ...messages, name: "beta Messages", resource: (client) => client.beta.messages },
];

describe.for(apis)("$name", ({ connect, path, resource, fields }) => {
  const body = (length, prompt = "It is 10:41.") => ({
    model: "mock",
    ...fields(conversation.slice(0, length), prompt),
  });
  const send = (client, ...args) => resource(client).create(body(...args));

  test("intercept returns its client, which then sends cached bytes", async () => {
    const [client, cache, onRequest] = [connect(), createBodyCache(), vi.fn()];
    expect(intercept(client, { cache, session: "mine", onRequest })).toBe(client);
    for (const length of [34, 36, 38]) await send(client, length);
    const sent = mock.requests[2].body;
    expect(sent.toString()).toBe(JSON.stringify(body(38)));
    expect(onRequest.mock.lastCall).toEqual([
      {
        path,
        sent: "bytes",
        session: "mine",
        byteLength: sent.length,
        wireBytes: sent.length,
        reusedBytes: expect.any(Number),
      },
    ]);
    cache.drop("mine");
    expect(cache.stats().bytes).toBeLessThan(sent.length / 10);
  });
});

test("wrong arguments are a TypeError that names them", () => {
  expect(() => intercept({ apiKey: "sk-secret" })).toThrow(
    new TypeError(
      "Expected a client or a client class of openai or @anthropic-ai/sdk, or a model or provider of the AI SDK, got an instance of Object",
    ),
  );
  expect(() => intercept(openai(), { onPrefixBreak: true })).toThrow(
    new TypeError("Expected onPrefixBreak to be a function, got boolean"),
  );
});

test("the umbrella has all that its six packages export", async () => {
  const packages = await Promise.all([
    import("@reprise/body-cache"),
    import("@reprise/json-bytes"),
    import("@reprise/message-snapshot"),
    import("@reprise/prefix-break"),
    import("@reprise/sdk-adapters"),
    import("@reprise/usage-shape"),
  ]);
  const internal = await import("@reprise/message-snapshot/internal");
  const names = packages.flatMap(Object.keys).filter((name) => !(name in internal));
  expect(new Set(Object.keys(umbrella))).toEqual(new Set([...names, "intercept"]));
});

// Node 20 can't run the sources.
test.skipIf(process.versions.node.startsWith("20."))(
  "a program ends by itself with a full cache, having printed nothing",
  async () => {
    const program = fileURLToPath(new URL("../fixtures/program.ts", import.meta.url));
    const run = process.versions.deno ? ["run", "--allow-all"] : [];
    const output = await promisify(execFile)(
      process.execPath,
      [...run, "--conditions=@reprise/source", program, mock.url],
      { timeout: 30_000 },
    );
    expect(output).toEqual({ stdout: "bytes bytes\n", stderr: "" });
  },
);

describe("onPrefixBreak names a changed prompt", () => {
  const history = [{ role: "user", content: "A line.\n".repeat(5000) }];
  const turns = ["10:41", "10:41", "10:42"].map((time, at) => ({
    system: `It is ${time}.`,
    messages: [...history, ...Array.from({ length: 2 * at }, (_, step) => said(step))],
  }));
  function said(step) {
    return { role: step % 2 === 0 ? "assistant" : "user", content: `Step ${step}.` };
  }
  const settings = { baseURL: `${mock.url}/v1`, apiKey: "made-up" };
  const breaksOf = (onPrefixBreak) => onPrefixBreak.mock.calls.map(([{ path }]) => path);

  test.for([
    ["messages[0].content", () => createOpenAI(settings).chat("gpt-5")],
    ["input[0].content", () => createOpenAI(settings)("gpt-5")],
    ["system[0].text", () => createAnthropic(settings)("claude-sonnet-4-5")],
    ["systemInstruction.parts[0].text", () => createGoogle(settings)("gemini-2.5-pro")],
  ])("of a model of the AI SDK, as %s", async ([path, connect]) => {
    const onPrefixBreak = vi.fn();
    const model = intercept(connect(), { cache: createBodyCache(), onPrefixBreak });
    for (const turn of turns) await generateText({ model, ...turn });
    expect(breaksOf(onPrefixBreak)).toEqual([path]);
  });

  test("of postJson", async () => {
    const init = { cache: createBodyCache(), onPrefixBreak: vi.fn() };
    for (const turn of turns) await (await postJson(`${mock.url}/v1/messages`, turn, init)).text();
    expect(breaksOf(init.onPrefixBreak)).toEqual(["system"]);
  });

  test("of a class, with the history in the client's own cache", async () => {
    const [onPrefixBreak, cache] = [vi.fn(), createBodyCache()];
    const Client = intercept(class extends Anthropic {}, { onPrefixBreak });
    const client = intercept(new Client({ baseURL: mock.url, apiKey: "made-up" }), { cache });
    const send = (turn) => client.messages.create({ model: "mock", max_tokens: 9, ...turn });
    for (const turn of turns) await send(turn);
    cache.clear();
    await send({ ...turns[2], system: "It is 10:43." });
    expect(breaksOf(onPrefixBreak)).toEqual(["system"]);
  });
});
