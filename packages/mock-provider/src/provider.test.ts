import Anthropic from "@anthropic-ai/sdk";
import { createHash } from "node:crypto";
import https from "node:https";
import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { spawnMockProvider, startMockProvider } from "./index.ts";

const messages = [{ role: "user" as const, content: "Hi" }];

function clients(mock, defaultHeaders = {}) {
  onTestFinished(() => mock.close());
  return {
    openai: new OpenAI({ baseURL: `${mock.url}/v1`, apiKey: "test", defaultHeaders }),
    anthropic: new Anthropic({ baseURL: mock.url, apiKey: "test", defaultHeaders }),
  };
}

test("the SDKs' stream helpers make of a stream what the whole answer holds", async () => {
  const reply = { text: "One, two: three", toolCalls: [{ name: "read", arguments: '{"a":1,"b":2}' }] };
  const { openai, anthropic } = clients(await startMockProvider({ respond: () => reply }));
  const chat = { model: "m", messages };
  const stream = openai.chat.completions.stream({ ...chat, stream_options: { include_usage: true } });
  expect(await stream.finalChatCompletion()).toMatchObject(await openai.chat.completions.create(chat));
  const input = { model: "m", input: "Hi" };
  expect(await openai.responses.stream(input).finalResponse()).toMatchObject(await openai.responses.create(input));
  const message = { ...chat, max_tokens: 9 };
  expect(await anthropic.messages.stream(message).finalMessage()).toMatchObject(
    await anthropic.messages.create(message),
  );
});

test("a test can take the answer over, before or after the body", async () => {
  const mock = await startMockProvider({ respond: (_, res) => void res.writeHead(418).end() });
  onTestFinished(() => mock.close());
  expect((await fetch(mock.url, { method: "POST", body: "kept" })).status).toBe(418);
  mock.beforeBody = (_, res) => res.writeHead(413).end();
  expect((await fetch(mock.url, { method: "POST", body: "unread" })).status).toBe(413);
  expect(mock.requests.map(({ body }) => String(body))).toEqual(["kept"]);
});

test("the sink gives each body's digest, and streams as many deltas as asked", async () => {
  const sink = await spawnMockProvider({ digest: true });
  const body = { model: "m", messages };
  const completion = await clients(sink).openai.chat.completions.create(body);
  expect(completion.choices[0].message.content).toBe(createHash("sha256").update(JSON.stringify(body)).digest("hex"));
  const { openai, anthropic } = clients(sink, { "x-mock-stream": "3", "x-mock-interval-ms": "1" });
  expect(await openai.chat.completions.stream(body).finalContent()).toBe("word word word ");
  expect((await openai.responses.stream({ model: "m", input: "" }).finalResponse()).output_text).toBe(
    "word word word ",
  );
  expect(await anthropic.messages.stream({ ...body, max_tokens: 9 }).finalText()).toBe("word word word ");
});

test.for([startMockProvider, spawnMockProvider])("a client that trusts `ca` reaches %o over TLS", async (start) => {
  const mock = await start({ tls: true });
  onTestFinished(() => mock.close());
  const answer = await new Promise((resolve, reject) =>
    https.get(mock.url, { ca: mock.ca }, resolve).on("error", reject),
  );
  expect(answer.statusCode).toBe(200);
});
