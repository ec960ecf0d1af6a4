import Anthropic from "@anthropic-ai/sdk";
import { sampleConversation, startMockProvider, toAnthropicMessages, toResponsesInput } from "@reprise/mock-provider";
import OpenAI, { AzureOpenAI } from "openai";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { createBodyCache, intercept } from "./index.ts";
import { watch } from "./watch.ts";

const mock = await startMockProvider();
afterAll(() => mock.close());

let cache;
let onPrefixBreak;
beforeEach(() => {
  mock.requests.length = 0;
  mock.respond = undefined;
  cache = createBodyCache();
  onPrefixBreak = vi.fn();
});

const conversation = sampleConversation({ messages: 40, bytes: 160_000 });
const openai = (options) => new OpenAI({ baseURL: `${mock.url}/v1`, apiKey: "made-up", ...options });
const anthropic = () => new Anthropic({ baseURL: mock.url, apiKey: "made-up", authToken: null });
const watched = (client, options) => intercept(client, { cache, onPrefixBreak, ...options });
const paths = () => onPrefixBreak.mock.calls.map(([{ path }]) => path);

const chat = {
  name: "Chat Completions",
  connect: openai,
  resource: (client) => client.chat.completions,
  fields: (messages, prompt) => ({ messages: [{ role: "system", content: prompt }, ...messages] }),
  promptAt: "messages[0].content",
};
const messages = {
  name: "Messages",
  connect: anthropic,
  resource: (client) => client.messages,
  fields: (list, text) => ({ max_tokens: 100, system: [{ type: "text", text }], messages: toAnthropicMessages(list) }),
  promptAt: "system[0].text",
};

function send(client, length, prompt = "It is 10:41.", { resource, fields } = chat) {
  return resource(client).create({ model: "mock", ...fields(conversation.slice(0, length), prompt) });
}

test.for([
  chat,
  {
    ...chat,
    name: "Azure",
    connect: () => new AzureOpenAI({ baseURL: `${mock.url}/openai`, apiKey: "made-up", apiVersion: "2025-01-01" }),
  },
  { ...chat, name: "a client with its own fetch", connect: () => openai({ fetch: (...args) => fetch(...args) }) },
  {
    name: "Responses",
    connect: openai,
    resource: (client) => client.responses,
    fields: (list, instructions) => ({ instructions, input: toResponsesInput(list) }),
    promptAt: "instructions",
  },
  messages,
  { ...messages, name: "beta Messages", resource: (client) => client.beta.messages },
])("a changed prompt is named once, though the request is retried: $name", async (api) => {
  const client = watched(api.connect());
  for (const length of [2, 20, 24, 28]) await send(client, length, undefined, api);
  expect(onPrefixBreak).not.toHaveBeenCalled();
  mock.respond = (_request, res) => {
    mock.respond = undefined;
    res.writeHead(500, { "retry-after-ms": "1" }).end();
  };
  await send(client, 32, "It is 10:42.", api);
  await send(client, 36, "It is 10:42.", api);
  expect(mock.requests).toHaveLength(7);
  expect(onPrefixBreak.mock.calls).toEqual([[{ path: api.promptAt, resentBytes: expect.any(Number) }]]);
  expect(onPrefixBreak.mock.calls[0][0].resentBytes).toBeGreaterThan(mock.requests[3].body.length / 2);
});

test("an edit in place to a message that the cache holds is found", async () => {
  const client = watched(openai());
  const history = structuredClone(conversation);
  const ask = (length) => client.chat.completions.create({ model: "mock", messages: history.slice(0, length) });
  for (const length of [24, 28, 32]) await ask(length);
  history[0].content = `${history[0].content.slice(0, -1)}#`;
  await ask(36);
  expect(paths()).toEqual(["messages[0].content"]);
});

test("Gemini's model is taken from the path", () => {
  const hook = watch(onPrefixBreak);
  const contents = ["user", "model", "user"].map((role) => ({ role, parts: [{ text: `Words of the ${role}.` }] }));
  hook("/v1beta/models/gemini-3-pro:generateContent", { contents: contents.slice(0, 1) }, { cache, scope: "" });
  hook("/v1beta/models/gemini-3-flash:streamGenerateContent", { contents }, { cache, scope: "" });
  expect(paths()).toEqual(["model"]);
});

describe("the history belongs to the cache", () => {
  test("a client and a callback may be made for each request", async () => {
    const [first, second] = [vi.fn(), vi.fn()];
    await send(watched(openai(), { onPrefixBreak: first }), 20);
    await send(watched(openai(), { onPrefixBreak: second }).withOptions({}), 24, "It is 10:42.");
    expect([first.mock.calls.length, second.mock.calls.length]).toEqual([0, 1]);
  });

  test.for([
    ["cache", () => watched(openai(), { cache: createBodyCache() })],
    ["session", () => watched(openai(), { session: "other" })],
    ["key", () => watched(openai({ apiKey: "another" }))],
  ])("a request with another %s is not compared", async ([, connect]) => {
    await send(watched(openai()), 20);
    await send(connect(), 24, "It is 10:42.");
    expect(paths()).toEqual([]);
  });

  test("a break carries its session, and drop and clear forget", async () => {
    let session;
    const client = watched(openai(), { session: () => session });
    for (session of ["a", "b"]) await send(client, 20);
    cache.drop("a");
    for (session of ["a", "b"]) await send(client, 24, "It is 10:42.");
    cache.clear();
    expect(cache.stats().bytes).toBe(0);
    await send(client, 28, "It is 10:43.");
    expect(onPrefixBreak.mock.calls).toEqual([[expect.objectContaining({ session: "b" })]]);
  });

  test("conversations that exceed the budget many times over are all still watched, within it", async () => {
    const maxBytes = 2 ** 21;
    cache = createBodyCache({ maxBytes });
    const client = watched(openai());
    const all = Array.from({ length: 24 }, (_, seed) => sampleConversation({ messages: 40, bytes: 200_000, seed }));
    for (const length of [32, 36]) {
      for (const messages of all) {
        if (length === 36) messages[8] = { ...messages[8], content: "[cut]" };
        await client.chat.completions.create({ model: "mock", messages: messages.slice(0, length) });
        expect(cache.stats().bytes).toBeLessThanOrEqual(maxBytes);
      }
    }
    expect(paths()).toEqual(all.map(() => expect.stringMatching(/^messages\[8\]/)));
  });
});

test("the watcher does not look into a message that the cache has just written", async () => {
  async function reads(options) {
    let count = 0;
    const client = intercept(openai(), { cache: createBodyCache(), ...options });
    const first = () => ({
      role: "user",
      get content() {
        count++;
        return "Fix the build.";
      },
    });
    for (const length of [24, 28, 32]) {
      count = 0;
      await client.chat.completions.create({ model: "mock", messages: conversation.slice(0, length).with(0, first()) });
    }
    return count;
  }
  expect(await reads({ onPrefixBreak })).toBe(await reads({}));
});

test("a second intercept without onPrefixBreak ends the watching", async () => {
  const client = watched(openai());
  await send(client, 20);
  await send(intercept(client, { cache }), 24, "It is 10:42.");
  expect(paths()).toEqual([]);
});

test.for(["throws", "rejects"])("an onPrefixBreak that %s changes nothing", async (kind) => {
  const fail = vi.fn(() => decodeURIComponent("%"));
  const client = watched(openai(), { onPrefixBreak: kind === "throws" ? fail : async () => fail() });
  await send(client, 20);
  await send(client, 24, "It is 10:42.");
  await send(openai(), 24, "It is 10:42.");
  expect(fail).toHaveBeenCalledOnce();
  expect(mock.requests[1].body.equals(mock.requests[2].body)).toBe(true);
});

test("counting tokens is no model call, and breaks no prefix", async () => {
  const client = watched(anthropic());
  await send(client, 20, "A prompt.", messages);
  await client.messages.countTokens({ model: "mock", ...messages.fields(conversation.slice(0, 24), "Another.") });
  expect(paths()).toEqual([]);
});
