import zlib from "node:zlib";
import { APIS } from "@reprise/apis";
import { expect, test } from "vitest";
import { answerJson, events, setUp, startStream } from "../fixture.ts";
import { UsageScanner } from "./usage-scanner.ts";

const stated = {
  input_tokens: 900,
  input_tokens_details: { cached_tokens: 800 },
  output_tokens: 100,
  total_tokens: 1000,
};
const usage = { inputTokens: 900, outputTokens: 100, cachedInputTokens: 800 };
const compaction = { output: [{ text: '"usage": {"input_tokens": 7}' }], usage: stated };

test.for([
  ["JSON", (res) => answerJson(res, 200, compaction)],
  ["gzip", (res) => res.writeHead(200, { "content-encoding": "gzip" }).end(zlib.gzipSync(JSON.stringify(compaction)))],
  ["a stream", (res) => startStream(res).end(events({ usage: { input_tokens: 1 } }, compaction))],
])(
  "usage in %s counts toward token limits, and the stopped session refuses only what is paid for",
  async ([, send]) => {
    const calls = [];
    const { post, session, mock } = await setUp({
      limits: { totalTokens: 1000 },
      onCall: (call) => calls.push(call),
      respond: (_, res) => void send(res),
    });
    const compact = () =>
      post("/openai/v1/responses/compact", { model: "m" }, { headers: { "content-type": "application/json" } });
    await (await compact()).text();
    expect(calls).toMatchObject([
      { path: "/v1/responses/compact", status: 200, failed: false, model: "m", upstream: mock.url, usage },
    ]);
    mock.respond = undefined;
    expect([(await compact()).status, session.stopReason]).toEqual([400, "totalTokens"]);
    expect((await post("/openai/v1/embeddings")).status).toBe(400);
    await (await post("/anthropic/v1/messages/count_tokens")).text();
    expect(calls[1]).toMatchObject({ status: 200 });
    expect(session).toMatchObject({ usage, otherCalls: 2, failedCalls: 0, turnCount: 0 });
  },
);

test("a call after the last turn is served, but stop is asked before it", async () => {
  const { openai, ask, session } = await setUp({ limits: { turns: 1 }, stop: ({ state }) => state });
  await ask("chat");
  await openai.embeddings.create({ model: "e", input: "Hi" });
  session.state = "cost";
  await expect(openai.embeddings.create({ model: "e", input: "Hi" })).rejects.toMatchObject({ status: 400 });
  expect(session).toMatchObject({ stopReason: "cost", usage: { inputTokens: 20 } });
});

test("a route that has stated usage is known to be paid for", async () => {
  const { post } = await setUp({ limits: { totalTokens: 1 }, respond: (_, res) => answerJson(res, 200, compaction) });
  await (await post("/openai/v1/ocr")).text();
  expect((await post("/openai/v1/ocr")).status).toBe(400);
});

test("fetching or cancelling an earlier response does not count its usage again", async () => {
  const { openai, session } = await setUp({ respond: (_, res) => answerJson(res, 200, { output: [], usage: stated }) });
  await openai.responses.retrieve("resp_1");
  await openai.responses.cancel("resp_1");
  expect(session).toMatchObject({ otherCalls: 2, usage: { inputTokens: 0 } });
});

test("a paid call that states no usage is unmetered, and a free one is not", async () => {
  const calls = [];
  const { post } = await setUp({ onCall: (call) => calls.push(call) });
  for (const path of ["/anthropic/v1/messages/batches", "/openai/v1/files"]) await (await post(path)).text();
  expect(calls.map(({ unmetered }) => unmetered)).toEqual([true, undefined]);
});

test("usage is found wherever a chunk ends", () => {
  const bytes = Buffer.from(JSON.stringify({ ...compaction, after: "x".repeat(99) }, null, 2));
  for (let size = 1; size < bytes.length; size += 3) {
    const scanner = new UsageScanner([APIS.chat]);
    for (let at = 0; at < bytes.length; at += size) scanner.push(bytes.subarray(at, at + size));
    expect(scanner.usage).toEqual(usage);
  }
});
