import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import Anthropic from "@anthropic-ai/sdk";
import {
  sampleConversation,
  sampleTools,
  startMockProvider,
  toAnthropicMessages,
  toResponsesInput,
} from "@reprise/mock-provider";
import OpenAI, { AzureOpenAI } from "openai";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import * as umbrella from "./index.ts";
import { createBodyCache, intercept } from "./index.ts";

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
  promptAt: "messages[0].content",
};
const messages = {
  name: "Messages",
  connect: anthropic,
  path: "/v1/messages",
  resource: (client) => client.messages,
  fields: (list, text) => ({ max_tokens: 100, system: [{ type: "text", text }], messages: toAnthropicMessages(list) }),
  promptAt: "system[0].text",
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
    promptAt: "instructions",
  },
  messages,
  { ...messages, name: "beta Messages", resource: (client) => client.beta.messages },
];

describe.for(apis)("$name", ({ connect, path, resource, fields, promptAt }) => {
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

  test("onPrefixBreak names a changed prompt once, though the request is retried", async () => {
    const onPrefixBreak = vi.fn();
    const client = intercept(connect(), { onPrefixBreak });
    for (const length of [20, 24, 28]) await send(client, length);
    expect(onPrefixBreak).not.toHaveBeenCalled();
    mock.respond = (_request, res) => {
      mock.respond = undefined;
      res.writeHead(500, { "retry-after-ms": "1" }).end();
    };
    await send(client, 32, "It is 10:42.");
    await send(client, 36, "It is 10:42.");
    expect(mock.requests).toHaveLength(6);
    expect(onPrefixBreak.mock.calls).toEqual([[{ path: promptAt, resentBytes: expect.any(Number) }]]);
    expect(onPrefixBreak.mock.calls[0][0].resentBytes).toBeGreaterThan(mock.requests[2].body.length / 2);
  });

  test("clients that share the function share one history, derived ones too", async () => {
    const [shared, other] = [vi.fn(), vi.fn()];
    await send(intercept(connect(), { onPrefixBreak: shared }), 20);
    await send(intercept(connect(), { onPrefixBreak: other }), 24, "It is 10:42.");
    await send(intercept(connect(), { onPrefixBreak: shared }).withOptions({}), 24, "It is 10:42.");
    expect([shared.mock.calls.length, other.mock.calls.length]).toEqual([1, 0]);
  });

  test("a second intercept without onPrefixBreak ends the watching", async () => {
    const onPrefixBreak = vi.fn();
    const client = intercept(connect(), { onPrefixBreak });
    await send(client, 20);
    await send(intercept(client), 24, "It is 10:42.");
    expect(onPrefixBreak).not.toHaveBeenCalled();
  });

  test.for(["throws", "rejects"])("an onPrefixBreak that %s changes nothing", async (kind) => {
    let calls = 0;
    const fail = () => (calls++, decodeURIComponent("%"));
    const client = intercept(connect(), { onPrefixBreak: kind === "throws" ? fail : async () => fail() });
    await send(client, 20);
    await send(client, 24, "It is 10:42.");
    expect(calls).toBe(1);
    expect(mock.requests.map((request) => request.body.toString())).toEqual(
      [body(20), body(24, "It is 10:42.")].map((each) => JSON.stringify(each)),
    );
  });
});

test("counting tokens is no model call, and breaks no prefix", async () => {
  const onPrefixBreak = vi.fn();
  const client = intercept(anthropic(), { onPrefixBreak });
  await client.messages.create({ model: "mock", ...messages.fields(conversation.slice(0, 20), "A prompt.") });
  await client.messages.countTokens({ model: "mock", ...messages.fields(conversation.slice(0, 24), "Another.") });
  expect(onPrefixBreak).not.toHaveBeenCalled();
});

test("wrong arguments are a TypeError that names them", () => {
  expect(() => intercept({ apiKey: "sk-secret" })).toThrow(
    new TypeError("Expected a client of openai or @anthropic-ai/sdk, got an instance of Object"),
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
  expect({ ...umbrella }).toEqual(Object.assign({ intercept }, ...packages));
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
