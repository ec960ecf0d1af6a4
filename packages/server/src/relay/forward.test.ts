import zlib from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { agentURL, answerJson, events, paths, setUp, startStream } from "../fixture.ts";
import { KeyMask } from "./key-mask.ts";

const apiKey = "sk-lent/key+1";
const quote = JSON.stringify({ error: { message: `Incorrect key: ${apiKey}.` } });

test.for([
  ["an error", (res) => answerJson(res, 401, quote, { "www-authenticate": `Bearer ${apiKey}` })],
  ["a compressed error", (res) => res.writeHead(401, { "content-encoding": "gzip" }).end(zlib.gzipSync(quote))],
  ["escaped JSON", (res) => answerJson(res, 200, quote.replace("/", "\\/"))],
  ["a stream", (res) => startStream(res).end(events(`data: ${quote}\n\n`))],
])("a lent key that the upstream quotes in %s does not reach the agent", async ([, send]) => {
  const { post, session } = await setUp({ apiKey, respond: (_, res) => void send(res) });
  for (const answer of [await post(paths.chat), await fetch(`${session.url}/openai/v1/models`)]) {
    expect(await answer.text()).toMatch(/Incorrect key: \*{13,14}\."/);
    expect([...answer.headers].join()).not.toContain(apiKey);
  }
});

test("a key is masked, and every other byte passes, however the stream is cut into chunks", async () => {
  const key = "sk-sk-1";
  const chunk = fc.array(fc.constantFrom("s", "k", "-", "1", "sk-", key, "é")).map((parts) => parts.join(""));
  await fc.assert(
    fc.property(fc.array(chunk), (chunks) => {
      const mask = new KeyMask(key);
      const passed = Buffer.concat([...chunks.map((text) => mask.push(Buffer.from(text))), mask.flush()]);
      expect(String(passed)).toBe(chunks.join("").replaceAll(key, "*******"));
    }),
    { seed: 1 },
  );
});

test.for(["/v1/chat/completions/?a=1", "completions/?a=1", "ORIGIN/v1/chat/completions/?a=1"])(
  "a redirect to %s leads through the session again, with the agent's own secret",
  async (location) => {
    const { session, mock } = await setUp({
      respond: ({ url }, res) =>
        url.includes("?")
          ? answerJson(res, 200, { usage: { prompt_tokens: 1 } })
          : void res.writeHead(307, { location: location.replace("ORIGIN", mock.url) }).end(),
    });
    const answer = await fetch(agentURL(session) + paths.chat, { method: "POST", body: "{}" });
    expect([answer.status, answer.url]).toEqual([200, `${agentURL(session)}${paths.chat}/?a=1`]);
    expect([mock.requests[1].url, session.turnCount]).toEqual(["/v1/chat/completions/?a=1", 1]);
  },
);

test("a relative redirect that leaves the base URL gets the upstream's origin", async () => {
  const { post, mock } = await setUp({ respond: (_, res) => void res.writeHead(302, { location: "/login" }).end() });
  expect((await post(paths.chat, {}, { redirect: "manual" })).headers.get("location")).toBe(`${mock.url}/login`);
});

test.for([
  ["/api/v1", "/chat/completions", "chat"],
  ["", "/api/paas/v4/chat/completions", "chat"],
  ["/api/anthropic", "/v1/messages", "anthropic"],
  ["/v1/messages", "", "anthropic"],
  ["/gateway/", "v1beta/models/m:generateContent", "gemini"],
  ["/v1", "/threads/t/messages", undefined],
])("via a base URL that ends in %j, %j is relayed as it is, and is a turn of %s", async ([base, path, api]) => {
  const { server, mock } = await setUp();
  const session = server.open({ via: { OTHER_API_BASE: mock.url + base } });
  const headers = { authorization: "Bearer mine" };
  await (await fetch(session.env.OTHER_API_BASE + path, { method: "POST", body: "{}", headers })).text();
  expect(mock.requests).toMatchObject([{ url: base + path, headers }]);
  expect([session.turns[0]?.api, session.otherCalls]).toEqual([api, api ? 0 : 1]);
  expect((await fetch(`${session.url}/via/1/chat/completions`)).status).toBe(404);
});
