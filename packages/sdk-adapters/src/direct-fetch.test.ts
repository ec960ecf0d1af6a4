import process from "node:process";
import { createBodyCache } from "@reprise/body-cache";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { fetchState } from "./fetch-state.ts";
import { adaptClient, directFetch, installDirectFetch, postJson } from "./index.ts";
import { failureOf, inTurn, startMock, status, wayOf, wireOf } from "./testing/differential.ts";
import { runtime } from "./testing/runtime.ts";
import { chat, messages } from "./testing/targets.ts";
import { likeDatadog, likeNext } from "./testing/wrappers.ts";
import { transportFor } from "./transports/index.ts";

const WRAPPED = "string: fetch is not the runtime's own";
const own = fetch;
const LARGE = JSON.stringify(chat.body()).repeat(8);
const post = (body, more) => ({ method: "POST", headers: { "content-type": "application/json" }, body, ...more });
const textOf = async (response) => (await response).text();

afterEach(() => {
  globalThis.fetch = own;
  delete fetchState().installed;
  vi.restoreAllMocks();
});

/** Sends one conversation three times through an adapted client, and says how the last went out. */
async function lastWay(target, mock, settings, adapt = adaptClient) {
  const ways = [];
  const client = target.connect(mock.url, settings);
  adapt(client, { cache: createBodyCache(), onRequest: (report) => ways.push(wayOf(report)) });
  for (let count = 0; count < 3; count++) await target.create(client, target.body());
  expect(ways).toHaveLength(3);
  return ways[2];
}

describe("a wrapper that comes after Reprise has loaded", () => {
  test.for([chat, messages])("a tracer keeps its spans and its header under $name", async (target) => {
    const [mock, spans] = [await startMock(), []];
    globalThis.fetch = likeDatadog(own, spans);
    for (const fetch of [directFetch, (url, init) => directFetch(url, init)]) {
      expect(await lastWay(target, mock, { fetch })).toBe(WRAPPED);
    }
    await textOf(directFetch(mock.url, post(LARGE)));
    expect(mock.requests.map(({ headers }) => headers["x-datadog-trace-id"]).join("")).toBe("1234567");
  });

  test("a mock answers all of several equal requests, and is left once it is removed", async () => {
    const mock = await startMock();
    globalThis.fetch = async () => new Response("mocked");
    const answers = await Promise.all([1, 2, 3].map(() => textOf(directFetch(mock.url, post(LARGE)))));
    expect([answers, mock.requests]).toEqual([Array(3).fill("mocked"), []]);
    globalThis.fetch = own;
    await textOf(directFetch(mock.url));
    expect(mock.requests).toHaveLength(1);
  });

  test("a mock also answers a request that equals one which is inside it", async () => {
    const mock = await startMock();
    const waiting = [];
    globalThis.fetch = () => new Promise((resolve) => waiting.push(resolve));
    const first = postJson(mock.url, chat.body());
    const second = directFetch(mock.url, post(JSON.stringify(chat.body())));
    expect(waiting).toHaveLength(2);
    for (const resolve of waiting) resolve(new Response());
    await Promise.all([first, second]);
  });

  test("a mock also answers a request that is made from its own answer's context", async () => {
    const mock = await startMock();
    const again = () => directFetch(mock.url);
    let [finish, next] = [];
    globalThis.fetch = async () => {
      next ??= new Promise((resolve) => (finish = resolve)).then(again);
      return new Response("mocked");
    };
    await directFetch(mock.url);
    finish();
    expect(await textOf(next)).toBe("mocked");
  });
});

describe("a global wrapper that ends in directFetch", () => {
  const hidden = directFetch;
  const rebuilt = async (url, init) => {
    await new Promise((resolve) => setImmediate(resolve));
    return [url, init && { method: init.method, headers: init.headers, body: init.body }];
  };

  test("sees each request once, and keeps the bytes", async () => {
    const mock = await startMock();
    let calls = 0;
    globalThis.fetch = (url, init) => (calls++, rebuilt(url, init).then((args) => directFetch(...args)));
    expect(await lastWay(chat, mock)).toBe("bytes");
    expect(await lastWay(chat, mock, { fetch: directFetch })).toBe("bytes");
    await textOf(fetch(mock.url));
    expect([calls, mock.requests.length]).toEqual([7, 7]);
  });

  test("under another name sees a client's requests once, and never loops on others", async () => {
    const mock = await startMock();
    let calls = 0;
    globalThis.fetch = async (url, init) => (calls++, hidden(...(await rebuilt(url, init))));
    expect(await lastWay(chat, mock)).toBe("bytes");
    expect(calls).toBe(3);
    await textOf(fetch(mock.url));
    globalThis.fetch = likeDatadog(fetch, []);
    await textOf(hidden(mock.url));
    expect(mock.requests).toHaveLength(5);
    expect(mock.requests[4].headers["x-datadog-trace-id"]).toBe("1");
  });

  test("may be directFetch itself", async () => {
    globalThis.fetch = directFetch;
    expect(await lastWay(chat, await startMock())).toBe("bytes");
  });

  test("never loops in a runtime that has no async context", async () => {
    const mock = await startMock();
    const getBuiltinModule = process.getBuiltinModule.bind(process);
    vi.spyOn(process, "getBuiltinModule").mockImplementation((id) =>
      id === "node:async_hooks" ? undefined : getBuiltinModule(id),
    );
    globalThis.fetch = (url, init) => Promise.resolve().then(() => hidden(url, { ...init }));
    await textOf(hidden(mock.url));
    expect(mock.requests).toHaveLength(1);
  });
});

describe("installDirectFetch", () => {
  test("alone is no reader, and leaves fetch as it looks", async () => {
    const mock = await startMock();
    expect([installDirectFetch(), installDirectFetch()]).toEqual([true, true]);
    expect([fetch.name, fetch.length, Reflect.ownKeys(fetch)]).toEqual([own.name, own.length, Reflect.ownKeys(own)]);
    const onRequest = vi.fn();
    await chat.create(adaptClient(chat.connect(mock.url), { cache: createBodyCache(), onRequest }), chat.body());
    expect(onRequest.mock.lastCall[0]).toMatchObject({ sent: "bytes", reusedBytes: 0 });
    expect(await textOf(fetch("data:,text"))).toBe("text");
    expect(await failureOf(fetch("no URL"))).toEqual(await failureOf(own("no URL")));
  });

  test.for([chat, messages])(
    "keeps the bytes of $name beneath Next.js, from another copy of Reprise",
    async (target) => {
      const [mock, bodies] = [await startMock(), []];
      await target.create(target.connect(mock.url), target.body());
      vi.resetModules();
      (await import("./index.ts")).installDirectFetch();
      globalThis.fetch = likeNext(fetch, bodies);
      expect(installDirectFetch()).toBe(true);
      for (const settings of [{}, { fetch: directFetch }]) expect(await lastWay(target, mock, settings)).toBe("bytes");
      expect(bodies).toEqual(Array(6).fill(JSON.stringify(target.body())));
      expect(mock.requests.map(wireOf)).toEqual(Array(7).fill(wireOf(mock.requests[0])));
    },
  );

  test("keeps postJson's bytes beneath Next.js", async () => {
    const [mock, onRequest, cache] = [await startMock(), vi.fn(), createBodyCache()];
    installDirectFetch();
    globalThis.fetch = likeNext(fetch, []);
    for (let count = 0; count < 3; count++) await textOf(postJson(mock.url, chat.body(), { cache, onRequest }));
    expect(wayOf(onRequest.mock.lastCall[0])).toBe("bytes");
  });

  test("spares Next.js its Request of a cached body, and keeps a signal of the caller's", async () => {
    const [mock, cache, beneath] = [await startMock(), createBodyCache(), vi.fn(own)];
    globalThis.fetch = likeNext(beneath, []);
    const { signal } = new AbortController();
    for (const more of [{}, {}, {}, { signal }]) await textOf(postJson(mock.url, chat.body(), { cache, ...more }));
    const signals = beneath.mock.calls.map(([, init]) => init.signal);
    expect([signals[0], signals[2].aborted]).toEqual([undefined, false]);
    expect(signals[3]).toBe(signal);
  });

  test("leaves dd-trace its Request, with the trace header", async () => {
    const mock = await startMock();
    installDirectFetch();
    globalThis.fetch = likeDatadog(fetch, []);
    expect(await lastWay(chat, mock)).toBe(WRAPPED);
    expect(mock.requests[2].headers["x-datadog-trace-id"]).toBe("3");
    expect(mock.requests[2].body.toString()).toBe(JSON.stringify(chat.body()));
  });

  test("changes nothing, and says so, when it comes too late", () => {
    const wrapper = (globalThis.fetch = likeNext(own, []));
    expect(installDirectFetch()).toBe(false);
    expect(fetch).toBe(wrapper);
  });
});

describe("a large string from any client", () => {
  /** Sends it through `fetch` and through `directFetch`, and says whether the second went as bytes. */
  async function compare(mock, init, respond) {
    const sends = vi.spyOn(transportFor(own), "send");
    onTestFinished(() => sends.mockRestore());
    sends.mockClear();
    const outcomes = [];
    for (const send of [own, directFetch]) {
      mock.respond = respond?.();
      const answer = await textOf(send(mock.url, init)).catch(({ name }) => name);
      outcomes.push([answer, mock.requests.splice(0).map(wireOf)]);
    }
    expect(outcomes[1]).toEqual(outcomes[0]);
    return sends.mock.calls.length > 0;
  }

  test("goes as bytes where that gains, the same that fetch would send", async () => {
    const gains = runtime !== "bun";
    const mock = await startMock();
    const texts = [LARGE, "é".repeat(400_000), `x${"😀".repeat(200_000)}`, `${LARGE}\ud800 \udc00\0\ud83d`];
    for (const text of texts) expect(await compare(mock, post(text))).toBe(gains);
    expect(await compare(mock, post(LARGE), () => inTurn(status(307, { location: "/moved" })))).toBe(gains);
    await compare(mock, post(LARGE, { signal: AbortSignal.abort() }));
  });

  test("is left to fetch where bytes would change the request", async () => {
    const mock = await startMock();
    const inherited = Object.assign(Object.create({ signal: AbortSignal.abort() }), post(LARGE));
    for (const init of [post("{}"), post(LARGE, { headers: {} }), post(LARGE, { method: "PUT" }), inherited]) {
      expect(await compare(mock, init)).toBe(false);
    }
    await compare(mock, post(LARGE, { headers: { "no name": "" } }));
  });

  test("is never overwritten by one that overlaps it", async () => {
    const mock = await startMock();
    const texts = Array.from({ length: 8 }, (_, at) => String(at).repeat(1_000_000));
    for (let round = 0; round < 2; round++) {
      await Promise.all(texts.map((text, at) => textOf(directFetch(`${mock.url}/${at}`, post(text)))));
    }
    expect(mock.requests.map(({ url, body }) => body.toString() === texts[url[1]])).toEqual(Array(16).fill(true));
  });
});
