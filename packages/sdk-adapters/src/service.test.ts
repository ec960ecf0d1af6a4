import { AsyncLocalStorage } from "node:async_hooks";
import { createBodyCache } from "@reprise/body-cache";
import { sampleConversation } from "@reprise/mock-provider";
import { describe, expect, test, vi } from "vitest";
import { adaptClient, defaultCache } from "./index.ts";
import { inTurn, startMock, status, wayOf } from "./testing/differential.ts";
import { chat, messages } from "./testing/targets.ts";

describe.for([chat, messages])("$name", (target) => {
  async function service(options) {
    const mock = await startMock();
    const cache = createBodyCache();
    const reports = [];
    const connect = (client, url = mock.url) =>
      adaptClient(target.connect(url, client), { cache, onRequest: (report) => reports.push(report), ...options });
    /** Whether a client finds the conversation in the cache. Three calls in a row would. */
    const finds = async (client, ...more) => (
      await target.create(client, target.body(), ...more),
      reports.at(-1).reusedBytes > 0
    );
    const teach = async (...args) =>
      expect([await finds(...args), await finds(...args), await finds(...args)]).toEqual([false, false, true]);
    return { mock, cache, reports, connect, finds, teach };
  }

  test("clients with another key or base URL share nothing, not even having seen a conversation", async () => {
    const { connect, finds, teach } = await service();
    await teach(connect({ apiKey: "one" }));
    expect(await finds(connect({ apiKey: "one" }))).toBe(true);
    await teach(connect({ apiKey: "two" }));
    await teach(connect({ apiKey: "one" }, (await startMock()).url));
    await teach(connect({ apiKey: "one" }).withOptions({ apiKey: "three" }));
    await teach(connect({ apiKey: "one", defaultHeaders: { Authorization: "Bearer four" } }));
    await teach(connect({ apiKey: "one" }), { headers: { "x-api-key": "five" } });
    await teach(connect({ apiKey: "one" }), { headers: new Headers({ authorization: "Bearer six" }) });
    for (const name of ["x-functions-key", "x-litellm-key"]) {
      await teach(connect({ apiKey: "one", defaultHeaders: { [name]: name } }));
    }
    await teach(connect({ apiKey: "one", defaultQuery: { code: "in the client's query" } }));
    await teach(connect({ apiKey: "one" }), { query: { key: "in the request's query" } });
    const fetchOptions = (key) => ({ headers: { "content-type": "application/json", "api-key": key } });
    await teach(connect({ apiKey: "one", fetchOptions: fetchOptions("the client's") }));
    await teach(connect({ apiKey: "one" }), { fetchOptions: fetchOptions("the request's") });
    await teach(connect({ apiKey: async () => "seven" }));
    await teach(connect({ apiKey: async () => "eight" }));
  });

  test("a session function is called once for each request, in its caller's context", async () => {
    const tenant = new AsyncLocalStorage();
    const session = vi.fn(() => tenant.getStore());
    const { mock, cache, reports, connect, finds, teach } = await service({ session });
    const client = connect();
    for (const name of ["a", "b"]) await tenant.run(name, () => teach(client));
    cache.drop("a");
    expect(await tenant.run("b", () => finds(client))).toBe(true);
    expect(await tenant.run("a", () => finds(client))).toBe(false);

    session.mockClear();
    reports.length = 0;
    mock.respond = inTurn(status(500));
    const body = target.body();
    await Promise.all(["c", "d", undefined].map((name) => tenant.run(name, () => target.create(client, body))));
    expect(session).toHaveBeenCalledTimes(3);
    expect(reports.slice(0, 3).map((report) => report.session)).toEqual(["c", "d", undefined]);
    expect(reports).toHaveLength(4);
  });

  test.for([() => decodeURIComponent("%"), () => 7, async () => "a"])(
    "a request whose session is unknown is not cached",
    async (session) => {
      const { cache, reports, connect, finds } = await service({ session });
      const client = connect();
      for (let count = 0; count < 3; count++) await finds(client);
      expect(reports.map(wayOf)).toEqual(Array(3).fill("stock: session function failed"));
      expect(cache.stats().bytes).toBe(0);
    },
  );

  test("stats add up what was sent, small bodies too", async () => {
    const { mock, cache, reports, connect, teach } = await service();
    const client = connect();
    await teach(client);
    await target.create(client, target.body({}, [{ role: "user", content: "Grüße" }]));
    expect(cache.stats()).toMatchObject({
      requests: 4,
      sentBytes: mock.requests.reduce((sum, { body }) => sum + body.length, 0),
      reusedBytes: reports[2].reusedBytes,
    });
  });

  test("defaultCache is the one that a client uses when it is given none", async () => {
    const before = defaultCache().stats().requests;
    await target.create(adaptClient(target.connect((await startMock()).url)), target.body());
    expect(defaultCache().stats().requests).toBe(before + 1);
  });

  test.for([
    [10, 3],
    [40, 7],
  ])("a large message among %i small ones is noticed at index %i, with a reader too", async ([length, index]) => {
    const small = Array.from({ length }, (_, at) => ({ role: "user", content: `Message ${at}` }));
    const body = target.body({}, small.with(index, { role: "user", content: "A large file.\n".repeat(40_000) }));
    for (const options of [{}, { fetch: (url, init) => fetch(url, init) }]) {
      const { reports, connect } = await service();
      const client = connect(options);
      for (let count = 0; count < 3; count++) await target.create(client, body);
      expect(reports[2].reusedBytes).toBeGreaterThan(500_000);
    }
  });

  test("one-off prompts behind a shared system prompt don't pile up", async () => {
    const { cache, connect } = await service();
    const client = connect();
    const system = { role: "user", content: "Be fair. ".repeat(3000) };
    for (let seed = 1; seed <= 60; seed++) {
      await target.create(
        client,
        target.body({}, [system, ...sampleConversation({ messages: 1, bytes: 12_000, seed })]),
      );
    }
    expect(cache.stats().bytes).toBeLessThan(200_000);
  });
});
