import { createBodyCache } from "@reprise/body-cache";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { adaptClient, directFetch } from "./index.ts";
import { differential, inTurn, startMock, status, wayOf } from "./testing/differential.ts";
import { chat, everyTarget, messages } from "./testing/targets.ts";
import { transportFor } from "./transports/index.ts";

const WRAPPED = "string: fetch is not the runtime's own";
const ownFetch = fetch;
const tick = () => new Promise((resolve) => setTimeout(resolve, 1));

afterEach(() => void vi.unstubAllGlobals());

test.for(everyTarget)("$name gives a custom fetch the arguments that it always got", async (target) => {
  const calls = [];
  function spy(...args) {
    const [url, init] = args;
    const fields = Reflect.ownKeys(init).map((key) => [
      key,
      key === "signal" || (key === "headers" ? [...init[key]] : init[key]),
    ]);
    calls.push({ self: this, count: args.length, url, fields });
    return fetch(url, init);
  }
  const { result } = await differential(target, { sent: WRAPPED, client: { fetch: spy } }, async ({ send, warm }) => {
    await send(await warm());
    return calls.splice(0);
  });
  expect(result[2].fields).toContainEqual(["body", JSON.stringify(target.body())]);
});

describe.for([chat, messages])("$name", (target) => {
  const disguises = {
    wrapped: () => (input, init) => ownFetch(input, { ...init, body: init.body.replace("mock", "seen") }),
    "wrapped under its own name and source": () =>
      Object.assign(
        function fetch(input, init) {
          return ownFetch(input, { ...init, body: init.body.replace("mock", "seen") });
        },
        { toString: () => String(ownFetch) },
      ),
    "wrapped and bound": () => disguises["wrapped under its own name and source"]().bind(globalThis),
    "wrapped, bound and renamed": () =>
      Object.defineProperty(disguises["wrapped and bound"](), "name", { value: "fetch" }),
    proxied: () => new Proxy(ownFetch, { apply: (_fetch, _this, args) => disguises.wrapped()(...args) }),
  };

  test.for(Object.keys(disguises))("a global fetch that is %s gets the string", async (name) => {
    vi.stubGlobal("fetch", disguises[name]());
    const { requests } = await differential(target, { sent: WRAPPED }, async ({ send, warm }) => send(await warm()));
    expect(JSON.parse(requests[0].body.toString()).model).toBe("seen");
  });

  test("a fetch that was wrapped before Reprise loaded gets the string, even from directFetch", async () => {
    vi.stubGlobal("fetch", disguises.wrapped());
    vi.resetModules();
    const late = await import("./index.ts");
    const mock = await startMock();
    const ways = [];
    for (const options of [{}, { fetch: late.directFetch }]) {
      const client = target.connect(mock.url, options);
      late.adaptClient(client, { cache: createBodyCache(), onRequest: (report) => ways.push(wayOf(report)) });
      for (let count = 0; count < 3; count++) await target.create(client, target.body());
      expect(ways.at(-1)).toBe(WRAPPED);
      expect(JSON.parse(mock.requests.at(-1).body.toString()).model).toBe("seen");
    }
  });

  test("follows a fetch that is put on the client later, and taken off again", async () => {
    const { requests } = await differential(target, { sent: [WRAPPED, "bytes"] }, async ({ client, send, warm }) => {
      const body = await warm();
      const before = client.fetch;
      client.fetch = (input, init) => before(input, { ...init, body: init.body.replace("mock", "seen") });
      await send(body);
      client.fetch = before;
      await send(body);
    });
    expect(requests.map((request) => JSON.parse(request.body.toString()).model)).toEqual(["seen", "mock"]);
  });

  test("calls a custom fetch no more often for an upload", async () => {
    for (const properties of [{}, { Response }]) {
      const urls = [];
      const client = () => ({ fetch: Object.assign((url, init) => (urls.push(url), fetch(url, init)), properties) });
      const setup = { sent: "stock: not a plain object", client, wire: (requests) => requests.length };
      await differential(target, setup, async ({ client }) => {
        const params = { file: new File(["text"], "a.txt"), purpose: "batch" };
        for (let count = 0; count < 2; count++) await (client.files.create?.(params) ?? client.files.upload(params));
        return urls.splice(0);
      });
    }
  });

  const wrappers = {
    "nothing else": directFetch,
    "a wrapper": (url, init) => directFetch(url, init),
    "a wrapper that waits": (url, init) => tick().then(() => directFetch(url, init)),
    "a wrapper that reads the body and adds a header": async (url, init) => {
      const headers = { ...Object.fromEntries(init.headers), "x-model": JSON.parse(init.body).model };
      return directFetch(new URL(url), { method: "POST", body: init.body, headers });
    },
  };

  test.for(Object.keys(wrappers))("directFetch keeps the bytes under %s", async (name) => {
    const setup = { sent: Array(5).fill("bytes"), client: { fetch: wrappers[name] } };
    await differential(target, setup, async ({ mock, send, warm }) => {
      const body = await warm();
      mock.respond = inTurn(status(500));
      return [await send(body), await Promise.all([send(body), send(body), send(body)])];
    });
  });

  test("directFetch sends what a wrapper has made of the request", async () => {
    const changes = {
      [WRAPPED]: (url, init) => directFetch(url, { ...init, body: init.body.replace("mock", "seen") }),
      "string: not a plain POST": (url, init) => directFetch(new Request(url), init),
    };
    for (const [sent, fetch] of Object.entries(changes)) {
      await differential(target, { sent: [sent], client: { fetch } }, async ({ send, warm }) => send(await warm()));
    }
  });

  test("a wrapper that repeats a request through directFetch sends it whole twice, as one attempt", async () => {
    const fetch = (url, init) =>
      directFetch(url, init)
        .then((first) => first.text())
        .then(() => directFetch(url, init));
    const { requests } = await differential(target, { sent: ["bytes"], client: { fetch } }, async ({ send, warm }) =>
      send(await warm()),
    );
    expect(requests).toHaveLength(2);
  });

  test("a wrapper that only sometimes calls directFetch is reported as it was sent", async () => {
    const mock = await startMock();
    // A body with no fields is a string that the SDK made, and that directFetch has encoded.
    const sends = vi.spyOn(transportFor(fetch), "send");
    onTestFinished(() => sends.mockRestore());
    let direct = true;
    let way;
    const client = target.connect(mock.url, { fetch: (url, init) => (direct ? directFetch : fetch)(url, init) });
    adaptClient(client, { cache: createBodyCache(), onRequest: (report) => (way = report.sent) });
    for (direct of [true, true, true, false, true, true, false, false, true, true]) {
      await target.create(client, target.body());
      expect(way === "bytes").toBe(sends.mock.calls.some(([, , body]) => body.fields.length > 0));
      sends.mockClear();
    }
    expect(way).toBe("bytes");
  });

  test("reports an attempt before its answer comes", async () => {
    for (const [sent, client] of [
      ["bytes", {}],
      ["bytes", { fetch: wrappers["a wrapper that waits"] }],
      [WRAPPED, { fetch: (...args) => fetch(...args) }],
    ]) {
      const mock = await startMock();
      const events = [];
      mock.respond = () => void events.push("arrived");
      const onRequest = (report) => events.push(wayOf(report));
      const adapted = adaptClient(target.connect(mock.url, client), { cache: createBodyCache(), onRequest });
      for (let count = 0; count < 3; count++) await target.create(adapted, target.body());
      expect(events.slice(4)).toEqual([sent, "arrived"]);
    }
  });

  test("leaves to fetch the requests in which it treats a string differently", async () => {
    const sent = [
      "string: content-type is left to fetch",
      "string: content-length is set by the caller",
      "string: not a plain POST",
      "string: body changed after it was built",
    ];
    const { requests } = await differential(target, { sent }, async ({ client, send, warm }) => {
      const body = await warm();
      await send(body, { headers: { "content-type": null } });
      await send(body, { headers: { "content-length": String(JSON.stringify(body).length) } });
      await client.put("/any", { body });
      await send(body, { fetchOptions: { body: "{}" } });
    });
    expect(requests[3].body.toString()).toBe("{}");
  });
});

test("directFetch is fetch for any other request", async () => {
  const mock = await startMock();
  await (await directFetch(`${mock.url}/v1/models`)).text();
  await (await directFetch(new Request(`${mock.url}/any`, { method: "POST", body: "text" }))).text();
  expect(mock.requests.map(({ method, body }) => `${method} ${body.toString()}`)).toEqual(["GET ", "POST text"]);
});
