import Anthropic from "@anthropic-ai/sdk";
import { createBodyCache } from "@reprise/body-cache";
import OpenAI from "openai";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { adaptAnthropic, adaptClient, adaptOpenAI } from "./index.ts";
import { differential, inTurn, startMock, status, wayOf, wireOf } from "./testing/differential.ts";
import { chat, everyTarget, messages, newest } from "./testing/targets.ts";

const bytes = { sent: "bytes" };
const NOWHERE = "http://127.0.0.1:9";

/** Sends a body three times, and returns the way that the last one took. */
async function lastWay(target, client, adapt = adaptClient, options = {}) {
  const ways = [];
  adapt(client, { cache: createBodyCache(), ...options, onRequest: (report) => ways.push(wayOf(report)) });
  for (let count = 0; count < 3; count++) await target.create(client, target.body());
  expect(ways).toHaveLength(3);
  return ways[2];
}

describe.for(everyTarget)("$name", (target) => {
  test("stays the same object, with the same keys and class, and other clients stay plain", () => {
    const client = target.connect(NOWHERE);
    const [keys, prototype] = [Object.keys(client), Object.getPrototypeOf(client)];
    expect(adaptClient(client)).toBe(client);
    expect(Object.keys(client)).toEqual(keys);
    expect(Object.getPrototypeOf(client)).toBe(prototype);
    expect(target.connect(NOWHERE).buildBody).not.toBe(client.buildBody);
  });

  test("passes the cache on through withOptions", async () => {
    const { requests } = await differential(target, { sent: ["bytes", "bytes"] }, async ({ client, warm }) => {
      const body = await warm();
      // Before version 7, Azure's `withOptions` forgets the API version.
      const derive = (from, options) => from.withOptions({ apiVersion: from.apiVersion, ...options });
      const derived = derive(client, { defaultHeaders: { "x-derived": "1" } });
      return [await target.create(derived, body), await target.create(derive(derived, { timeout: 5000 }), body)];
    });
    expect(requests.map((request) => request.headers["x-derived"])).toEqual(["1", "1"]);
  });

  test("shows a prepareRequest override the string, and sends what it makes of it", async () => {
    const sent = ["bytes", "string: body changed after it was built"];
    const { requests, reports } = await differential(target, { sent }, async ({ client, send, warm }) => {
      const body = await warm();
      client.prepareRequest = async (request) => request.headers.set("x-signature", request.body.slice(0, 15));
      await send(body);
      client.prepareRequest = async (request) => (request.body = request.body.replace("mock", "möck"));
      await send(body);
    });
    expect(requests[0].headers["x-signature"]).toBe('{"model":"mock"');
    expect(reports[1]).toMatchObject({ byteLength: requests[1].body.length, reusedBytes: 0 });
  });

  test("leaves the encoding of a form type to the SDK", async () => {
    const sent = (ways) => expect(ways).toEqual([expect.stringMatching(/^bytes|^stock: not sent as JSON/)]);
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    // The SDKs differ: the oldest send JSON all the same, and Anthropic's takes a form only of flat fields.
    await differential(target, { sent }, async ({ client, warm }) => {
      const body = { text: "A long field. ".repeat(3000) };
      await warm(target.body(body, []));
      return client.post("/any", { body, headers });
    });
  });
});

describe.for(newest)("$name", (target) => {
  test("writes the same debug log", async () => {
    const lines = [];
    const log = (...args) => lines.push(args);
    const client = { logLevel: "debug", logger: { debug: log, info: log, warn: log, error: log } };
    const { result } = await differential(target, { ...bytes, client }, async ({ send, warm }) => {
      const body = await warm();
      lines.length = 0;
      await send(body);
      return lines.filter(([line]) => line.includes("sending request")).map(([, details]) => details);
    });
    expect(result).toHaveLength(1);
  });

  test("reports the path without its query, and no key", async () => {
    const { reports, requests } = await differential(target, bytes, async ({ client, warm }) =>
      client.post("/any?key=secret", { body: await warm() }),
    );
    const byteLength = requests[0].body.length;
    expect(reports).toStrictEqual([
      { path: "/any", sent: "bytes", byteLength, reusedBytes: expect.any(Number), wireBytes: byteLength },
    ]);
  });

  test("says why it left a request to the SDK, and how large that was", async () => {
    const sent = ["no body", "small body", ...Array(4).fill("not a plain object")].map((reason) => `stock: ${reason}`);
    const { reports, requests } = await differential(target, { sent }, async ({ client, send }) => [
      await client.get("/models"),
      await send(target.body({}, [{ role: "user", content: "Grüße" }])),
      await client.post("/any", {
        body: new (class Params {
          model = "mock";
        })(),
      }),
      await client.post("/any", { body: [1, 2] }),
      await client.post("/any", { body: new Uint8Array(3) }),
      await client.post("/any", { body: new Blob(["four"]) }),
    ]);
    expect(reports.map((report) => [report.byteLength, report.reusedBytes])).toEqual(
      requests.map((request) => [request.body.length, 0]),
    );
  });

  test("writes a body that exceeds the budget directly, and leaves it to the SDK for a reader", async () => {
    const adapter = { cache: createBodyCache({ maxBytes: 50_000 }) };
    const sent = ["bytes", "stock: cache is full"];
    const { reports } = await differential(target, { sent, adapter }, async ({ client, send, warm }) => {
      const body = await warm();
      await send(body);
      client.prepareRequest = async () => {};
      return send(body);
    });
    expect(reports[0].reusedBytes).toBe(0);
  });

  const faults = {
    throws: () => decodeURIComponent("%"),
    rejects: async () => decodeURIComponent("%"),
    "rejects through a promise of its own kind": () => {
      const promise = Promise.reject(new Error("failed"));
      return { __proto__: null, ["the" + "n"]: promise.then.bind(promise) };
    },
    "never ends": () => new Promise(() => {}),
  };

  test.for(Object.keys(faults))("a callback that %s changes nothing", async (name) => {
    const adapter = { onRequest: faults[name], onBody: faults[name] };
    await differential(target, { sent: ["bytes", "bytes"], adapter }, async ({ mock, send, warm }) => {
      const body = await warm();
      mock.respond = inTurn(status(500));
      return send(body);
    });
  });

  test("a callback may clear the cache under its own request", async () => {
    const cache = createBodyCache();
    let armed = false;
    const adapter = { cache, onRequest: () => armed && cache.clear() };
    await differential(target, { ...bytes, adapter }, async ({ send, warm }) => {
      const body = await warm();
      armed = true;
      await send(body);
      armed = false;
    });
    expect(cache.stats().bytes).toBe(0);
  });
});

describe.for([
  { target: chat, Client: OpenAI, adapt: adaptOpenAI, wrong: adaptAnthropic },
  { target: messages, Client: Anthropic, adapt: adaptAnthropic, wrong: adaptOpenAI },
])("$target.name", ({ target, Client, adapt, wrong }) => {
  const subclass = (Class, url) => new Class({ baseURL: url, apiKey: "made-up", authToken: null });

  test("has an adapter of its own, and the other refuses it", async () => {
    const { url } = await startMock();
    expect(await lastWay(target, target.connect(url), adapt)).toBe("bytes");
    expect(() => wrong(target.connect(url))).toThrow(TypeError);
  });

  test("a second call replaces the options, and leaves those of a derived client", async () => {
    const client = target.connect((await startMock()).url);
    const onRequest = vi.fn();
    const derived = adapt(client, { onRequest, cache: createBodyCache({ maxBytes: 0 }) }).withOptions({});
    expect(await lastWay(target, client)).toBe("bytes");
    expect(onRequest).not.toHaveBeenCalled();
    await target.create(derived, target.body());
    expect(onRequest).toHaveBeenCalledOnce();
  });

  test("so does a call of a second copy of the package", async () => {
    const client = target.connect((await startMock()).url);
    const onRequest = vi.fn();
    adapt(client, { onRequest });
    vi.resetModules();
    expect(await lastWay(target, client, (await import("./index.ts")).adaptClient)).toBe("bytes");
    expect(onRequest).not.toHaveBeenCalled();
  });

  test("can be adapted through a proxy, as tracing libraries hand out", async () => {
    const client = target.connect((await startMock()).url);
    const deep = { get: (object, key) => (typeof object[key] === "object" ? new Proxy(object[key], {}) : object[key]) };
    expect(await lastWay(target, new Proxy(client, {}))).toBe("bytes");
    expect(await lastWay(target, client, (same, options) => adaptClient(new Proxy(same, deep), options))).toBe("bytes");
    expect(await lastWay(target, client)).toBe("bytes");
  });

  test("shares one cache in the process, but not between sessions", async () => {
    const { url } = await startMock();
    const body = target.body({}, [{ role: "user", content: `${target.name} `.repeat(4000) }]);
    const reused = [];
    for (const session of [undefined, undefined, undefined, "other"]) {
      await target.create(
        adapt(target.connect(url), { session, onRequest: (report) => reused.push(report.reusedBytes) }),
        body,
      );
    }
    expect(reused[2]).toBeGreaterThan(32_000);
    expect(reused[3]).toBe(0);
  });

  test("files its entries under its session", async () => {
    const cache = createBodyCache();
    await lastWay(target, target.connect((await startMock()).url), adapt, { cache, session: "mine" });
    const before = cache.stats().bytes;
    cache.drop("mine");
    expect(cache.stats().bytes).toBeLessThan(before / 10);
  });

  test("a subclass keeps its name and its user agent", async () => {
    const mock = await startMock();
    class Mine extends Client {
      getUserAgent() {
        return "mine/1";
      }
    }
    expect(await lastWay(target, subclass(Mine, mock.url))).toBe("bytes");
    expect(mock.requests[2].headers["user-agent"]).toBe("mine/1");
  });

  test("a subclass with its own buildBody keeps it", async () => {
    const mock = await startMock();
    class Mine extends Client {
      buildBody({ options }) {
        return super.buildBody({ options: { ...options, body: { ...options.body, added: true } } });
      }
    }
    expect(await lastWay(target, subclass(Mine, mock.url))).toBe("stock: buildBody is overridden");
    expect(JSON.parse(mock.requests[2].body.toString()).added).toBe(true);
  });

  test("an unknown version is left wholly unpatched", async () => {
    let base = Client.prototype;
    while (!Object.hasOwn(base, "getUserAgent")) base = Object.getPrototypeOf(base);
    const spy = vi.spyOn(base, "getUserAgent").mockReturnValue("Client/JS 99.0.0");
    onTestFinished(() => spy.mockRestore());
    const client = target.connect(NOWHERE);
    const before = Object.getOwnPropertyDescriptors(client);
    expect(adapt(client)).toBe(client);
    expect(Reflect.ownKeys(client)).toEqual(Reflect.ownKeys(before));
    expect(client.fetch).toBe(before.fetch.value);
  });

  test("logs nothing", async () => {
    const spies = ["log", "info", "warn", "error", "debug"].map((name) => vi.spyOn(console, name));
    onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
    const adapter = { onRequest: () => decodeURIComponent("%") };
    await differential(target, { ...bytes, adapter }, async ({ send, warm }) => send(await warm()));
    expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
  });
});

describe("the other endpoints", () => {
  /** A form's boundary is random. */
  const wire = (requests) =>
    requests.map((request) => {
      const boundary = /boundary=(.*)/.exec(request.headers["content-type"])[1];
      const fixed = (text) => text.replaceAll(boundary, "BOUNDARY");
      return wireOf({
        ...request,
        rawHeaders: request.rawHeaders.map(fixed),
        body: Buffer.from(fixed(request.body.toString())),
      });
    });
  const file = () => new File(["A line.\n".repeat(5000)], "batch.jsonl");
  const thrice = async (call) => [await call(), await call(), await call()];
  const lastIsBytes = { sent: (ways) => expect(ways.at(-1)).toBe("bytes") };

  test.for(everyTarget)("$name uploads", async (target) => {
    await differential(target, { sent: "stock: not a plain object", wire }, ({ client }) =>
      thrice(() =>
        target.api === "anthropic"
          ? client.beta.files.upload({ file: file() })
          : client.files.create({ file: file(), purpose: "batch" }),
      ),
    );
  });

  const input = Array.from({ length: 40 }, (_, index) => `Text ${index}. `.repeat(100));
  const calls = [
    [chat, "embeddings", (client) => client.embeddings.create({ model: "mock", input })],
    [chat, "token counting", (client) => client.responses.inputTokens.count({ model: "mock", input: input.join() })],
    [messages, "token counting", (client) => client.messages.countTokens(messages.body())],
    [
      messages,
      "batches",
      (client) => client.messages.batches.create({ requests: [{ custom_id: "a", params: messages.body() }] }),
    ],
  ];

  test.for(calls.map(([target, name, call]) => ({ target, name, call })))(
    "$target.name: $name",
    async ({ target, call }) => {
      await differential(target, lastIsBytes, ({ client }) => thrice(() => call(client)));
    },
  );

  test("openai's batches, with a body and without", async () => {
    await differential(chat, { sent: ["stock: small body", "stock: no body"] }, async ({ client }) => [
      await client.batches.create({ input_file_id: "file", endpoint: "/v1/responses", completion_window: "24h" }),
      await client.batches.cancel("batch"),
    ]);
  });
});

describe("wrong arguments", () => {
  test.for([undefined, null, "sk-secret", { apiKey: "sk-secret" }, Object.create(null), Map])(
    "%# is no client, and is not shown",
    (value) => {
      expect(() => adaptClient(value)).toThrow(TypeError);
      expect(() => adaptClient(value)).toThrow(
        /^Expected a client or a client class of openai or @anthropic-ai\/sdk, or a model .*, got (?!.*(secret|of undefined))/,
      );
    },
  );

  test("an unknown option is named", () => {
    expect(() => adaptClient(chat.connect(NOWHERE), { sesion: "a" })).toThrow(new TypeError("Unknown option sesion"));
  });

  test.for(["cache", "session", "onRequest", "onBody"])("a wrong %s is named", (name) => {
    expect(() => adaptClient(chat.connect(NOWHERE), { [name]: 1 })).toThrow(`Expected ${name} to`);
  });
});
