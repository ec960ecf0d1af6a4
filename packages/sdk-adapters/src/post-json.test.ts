import { createBodyCache } from "@reprise/body-cache";
import { awkwardValues } from "@reprise/mock-provider";
import { afterEach, expect, test, vi } from "vitest";
import { postJson } from "./index.ts";
import { pathOf } from "./json-request.ts";
import { failureOf, inTurn, startMock, status, wayOf, wireOf } from "./testing/differential.ts";
import { chat } from "./testing/targets.ts";

const JSON_TYPE = { "content-type": "application/json" };

afterEach(() => void vi.unstubAllGlobals());

async function setUp() {
  const mock = await startMock();
  const reports = [];
  const options = { cache: createBodyCache(), onRequest: (report) => reports.push(report) };
  const url = `${mock.url}/v1/chat/completions`;
  const post = async (body, init, to = url) => (await postJson(to, body, { ...options, ...init })).text();
  const plain = async (body, init) =>
    (await fetch(url, { method: "POST", headers: JSON_TYPE, body: JSON.stringify(body), ...init })).text();
  return { mock, reports, url, post, plain, cache: options.cache };
}

test("sends what fetch would, from the cache once it knows the conversation, and reports like a client", async () => {
  const { mock, reports, post, plain, url, cache } = await setUp();
  const body = chat.body();
  for (const step of [1, 2, 3]) {
    body.messages.push({ role: "user", content: `Step ${step}.` });
    body.messages[0].content += "!";
    expect(await post(body, { session: "mine" }, new URL(url))).toBe(await plain(body));
    expect(wireOf(mock.requests.at(-2))).toEqual(wireOf(mock.requests.at(-1)));
  }
  const { length } = mock.requests.at(-1).body;
  expect(reports.map(wayOf)).toEqual(["bytes", "bytes", "bytes"]);
  expect(reports[2]).toMatchObject({ path: "/v1/chat/completions", session: "mine", byteLength: length });
  expect(reports[2].reusedBytes).toBeGreaterThan(length / 2);
  expect(cache.stats()).toMatchObject({ requests: 3, reusedBytes: reports[2].reusedBytes });
});

test("any value is sent as JSON.stringify gives it, or fails as it does", async () => {
  const { mock, post, plain } = await setUp();
  const awkward = Object.values(awkwardValues).map((make) => chat.body({ extra: make() }));
  for (const body of [undefined, null, "text", [1], new Date(0), {}, ...awkward]) {
    await post(body);
    await plain(body);
    expect(wireOf(mock.requests.at(-2))).toEqual(wireOf(mock.requests.at(-1)));
  }
  const unfit = chat.body({ count: 1n });
  expect(await failureOf(post(unfit))).toEqual(await failureOf(plain(unfit)));
});

test("a getter is read once", async () => {
  const { post } = await setUp();
  const get = vi.fn(() => "mock");
  const body = Object.defineProperty(chat.body(), "model", { get });
  for (let count = 0; count < 3; count++) await post(body);
  expect(get).toHaveBeenCalledTimes(3);
});

test("headers count in each of their forms, and the caller's content type wins", async () => {
  const { mock, post, reports } = await setUp();
  for (const form of [Object.fromEntries, (pairs) => pairs, (pairs) => new Headers(pairs)]) {
    await post(chat.body(), { headers: form([["X-Mine", "1"]]) });
    expect(mock.requests.at(-1).headers).toMatchObject({ ...JSON_TYPE, "x-mine": "1" });
    await post(chat.body(), { headers: form([["Content-Type", "application/x+json"]]) });
    expect(mock.requests.at(-1).headers["content-type"]).toBe("application/x+json");
  }
  expect(new Set(reports.map(wayOf))).toEqual(new Set(["bytes"]));
});

test("fetch's options apply: a signal, a redirect and another method", async () => {
  const { mock, post, reports } = await setUp();
  await expect(post(chat.body(), { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: "AbortError" });
  mock.respond = inTurn(status(307, { location: "/moved" }));
  await post(chat.body());
  await post(chat.body(), { method: "PUT" });
  expect(mock.requests.map(({ method, body }) => [method, body.toString()])).toEqual(
    ["POST", "POST", "PUT"].map((method) => [method, JSON.stringify(chat.body())]),
  );
  expect(wayOf(reports.at(-1))).toBe("string: not a plain POST");
});

test("a wrapped global fetch gets the string and fetch's options, and none of Reprise's", async () => {
  const { url, post, reports } = await setUp();
  const spy = vi.fn(fetch);
  vi.stubGlobal("fetch", spy);
  for (let count = 0; count < 3; count++) await post(chat.body(), { session: "wrapped", cache: "no-store", next: 1 });
  const init = { method: "POST", headers: JSON_TYPE, body: JSON.stringify(chat.body()), cache: "no-store", next: 1 };
  expect(spy.mock.lastCall).toStrictEqual([url, init]);
  expect(wayOf(reports[2])).toBe("string: fetch is not the runtime's own");
});

test("requests with another key or URL share nothing", async () => {
  const { post, reports, url } = await setUp();
  const headers = { authorization: "mine" };
  for (let count = 0; count < 3; count++) await post(chat.body(), { headers });
  await post(chat.body(), { headers: { authorization: "theirs" } });
  for (const name of ["Cookie", "x-auth-token", "x-gateway-api-key", "Ocp-Apim-Subscription-Key"]) {
    await post(chat.body(), { headers: { ...headers, [name]: `theirs, by ${name}` } });
  }
  await post(chat.body(), { headers }, `${url}?key=theirs`);
  await post(chat.body(), { headers: { ...headers, "idempotency-key": "1" } });
  expect(reports.slice(2).map(({ reusedBytes }) => reusedBytes > 0)).toEqual([true, ...Array(6).fill(false), true]);
});

test.for([
  ["https://user:secret@host/v1/messages?key=secret#secret", "/v1/messages"],
  ["https://host/v1/secret/gateway/v1beta/models/m:generateContent", "/v1beta/models/m:generateContent"],
  ["https://host/openai/deployments/d/chat/completions", "/openai/deployments/d/chat/completions"],
  ["/api/chat", "/api/chat"],
])("the path that is reported for %s holds no secret", ([url, path]) => {
  expect(pathOf(url)).toBe(path);
});

test("wrong arguments are a TypeError that names them, and nothing is sent", async () => {
  const { mock, url, post } = await setUp();
  await expect(postJson(new Request(url), {})).rejects.toThrow("Expected the URL as a string or a URL");
  await expect(post({}, { body: "{}" })).rejects.toThrow("Expected the body as the second argument");
  await expect(post({}, { session: 1 })).rejects.toThrow("Expected session to be");
  expect(mock.requests).toEqual([]);
});
