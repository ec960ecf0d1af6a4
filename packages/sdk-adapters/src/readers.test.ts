import { createBodyCache } from "@reprise/body-cache";
import { WrittenBody } from "@reprise/body-cache/internal";
import { sampleConversation } from "@reprise/mock-provider";
import { describe, expect, onTestFinished, test } from "vitest";
import { adaptClient } from "./index.ts";
import { differential, startMock, wireOf } from "./testing/differential.ts";
import { azure, chat, messages, newest, older, responses } from "./testing/targets.ts";

/** Wraps a method on one object, and gives the function that undoes that. */
function patch(holder, name, wrapper) {
  const before = Object.getOwnPropertyDescriptor(holder, name);
  const own = before?.value;
  // Written as a method, so that its source starts as the SDK's own does.
  const { [name]: value } = {
    [name](...args) {
      return wrapper(args, () => (own ?? Object.getPrototypeOf(holder)[name]).apply(this, args));
    },
  };
  Object.defineProperty(holder, name, { value, writable: true, configurable: true });
  return () => (before ? Object.defineProperty(holder, name, before) : delete holder[name]);
}

const after = (result, look) => (result.then ? result.then((value) => (look(value), value)) : (look(result), result));

/** Each method that is handed the body, with a patch that shows it to `see`. */
const methods = {
  buildBody: (see) => (_, next) => after(next(), ({ body }) => see(body)),
  buildRequest: (see) => (_, next) => after(next(), ({ req }) => see(req.body)),
  prepareRequest:
    (see) =>
    ([request], next) => (see(request.body), next()),
  fetchWithAuth:
    (see) =>
    ([, init], next) => (see(init.body), next()),
  fetchWithTimeout:
    (see) =>
    ([, init], next) => (see(init.body), next()),
  backendMiddleware: (see) => () => [(request, next) => (see(request.body), next(request))],
};

const places = {
  instance: (client) => client,
  prototype: (client) => Object.getPrototypeOf(client),
  "base prototype": (client, name) => {
    let base;
    for (let holder = client; holder; holder = Object.getPrototypeOf(holder))
      if (Object.hasOwn(holder, name)) base = holder;
    return base;
  },
};

/** Each adds a reader to a client, and may give a function that takes it away again. */
function readersOf(target) {
  const client = target.connect("http://127.0.0.1:9");
  const readers = {
    fetch: (client, see) => void (client.fetch = (url, init) => (see(init.body), fetch(url, init))),
  };
  for (const [name, wrapper] of Object.entries(methods)) {
    for (const [place, holderOf] of Object.entries(client[name] ? places : {})) {
      readers[`${name} on the ${place}`] = (client, see) => patch(holderOf(client, name), name, wrapper(see));
    }
  }
  if (client.middleware) {
    readers.middleware = (client, see) => void (client.middleware = methods.backendMiddleware(see)());
  }
  if ("_provider" in client) {
    readers.provider = (client, see) => void (client._provider = { prepareRequest: (request) => see(request.body) });
  }
  return readers;
}

const fresh = (target, seed) => target.body({}, sampleConversation({ messages: 6, bytes: 40_000, seed }));

describe.for([chat, azure, messages, ...older.filter(({ name }) => /chat|messages/.test(name))])("$name", (target) => {
  const readers = readersOf(target);
  const cases = Object.keys(readers).flatMap((name) => ["before", "after"].map((when) => [name, when]));

  test.for(cases)(
    "%s, added %s intercept, sees the string of a known and of a new conversation",
    async ([name, when]) => {
      const mock = await startMock();
      const seen = [];
      const reports = [];
      const client = target.connect(mock.url);
      const add = () => {
        const undo = readers[name](client, (body) => seen.push(body));
        if (undo) onTestFinished(() => void undo());
      };
      const [known, unknown] = [fresh(target, 1), fresh(target, 2)];
      if (when === "before") add();
      adaptClient(client, { cache: createBodyCache(), onRequest: (report) => reports.push(report) });
      for (let count = 0; count < 2; count++) await target.create(client, known);
      if (when === "after") add();
      seen.length = 0;
      for (const body of [known, unknown]) await target.create(client, body);

      const expected = [JSON.stringify(known), JSON.stringify(unknown)];
      expect(seen).toEqual(expected);
      expect(mock.requests.slice(2).map(({ body }) => body.toString())).toEqual(expected);
      // A patch of `buildBody` below ours may change any field, so it is left to do all of the work.
      if (!name.startsWith("buildBody")) expect(reports[2].reusedBytes).toBeGreaterThan(30_000);
    },
  );

  test("a reader that is added at any moment of a request sees the string, or misses the request", async () => {
    const mock = await startMock();
    const body = fresh(target, 1);
    const seen = [];
    for (const add of Object.values(readers)) {
      for (let ticks = 0; ticks < 24; ticks += 1) {
        const client = adaptClient(target.connect(mock.url), { cache: createBodyCache() });
        const result = target.create(client, body);
        for (let tick = 0; tick < ticks; tick++) await Promise.resolve();
        const undo = add(client, (body) => seen.push(body));
        await result.finally(undo);
      }
    }
    expect(new Set(seen)).toEqual(new Set([JSON.stringify(body)]));
    expect(new Set(mock.requests.map((request) => wireOf(request).sha256)).size).toBe(1);
  });

  test("whoever calls buildRequest or buildBody gets the string", async () => {
    const client = adaptClient(target.connect("http://127.0.0.1:9"), { cache: createBodyCache() });
    const body = fresh(target, 1);
    const options = () => ({ method: "post", path: "/any", body });
    for (let count = 0; count < 3; count++) {
      const { req } = await client.buildRequest(options());
      expect({ ...req }.body).toBe(JSON.stringify(body));
      expect(client.buildBody({ options: options() }).body).toBe(JSON.stringify(body));
    }
  });
});

test("a middleware for one request sees the string", async () => {
  const { result } = await differential(messages, { sent: ["bytes", "stock: new content"] }, async ({ send, warm }) => {
    const seen = [];
    const middleware = methods.backendMiddleware((body) => seen.push(body))();
    await send(await warm(), { middleware });
    await send(fresh(messages, 2), { middleware });
    return seen;
  });
  expect(result).toHaveLength(2);
});

describe.for([...newest, ...older])("$name", (target) => {
  test("with no reader, a first request is written directly, and no JSON string is made of it", async () => {
    const { url } = await startMock();
    const reports = [];
    const client = adaptClient(target.connect(url), {
      cache: createBodyCache(),
      onRequest: (one) => reports.push(one),
    });
    const lengths = [];
    const measure = (_, next) => after(next() ?? "", (text) => lengths.push(text.length));
    const undo = [patch(JSON, "stringify", measure), patch(WrittenBody.prototype, "text", measure)];
    await target.create(client, fresh(target, 3)).finally(() => undo.forEach((one) => one()));
    expect(reports).toMatchObject([{ sent: "bytes", reusedBytes: 0 }]);
    // The mock is in this process, and counts the prompt's tokens from its text.
    expect(lengths.filter((length) => length === reports[0].byteLength)).toEqual([]);
  });

  test.for(["no reader", "a reader"])("with %s, each getter is read once a request", async (kind) => {
    const client = kind === "a reader" ? { fetch: (url, init) => fetch(url, init) } : {};
    await differential(target, { sent: () => {}, client }, async ({ send }) => {
      const counts = [];
      for (const size of [100, 40_000]) {
        const body = target.body({}, sampleConversation({ messages: 12, bytes: size }));
        let reads = 0;
        const restless = (holder, key, value) =>
          Object.defineProperty(holder, key, { enumerable: true, get: () => value(++reads) });
        for (const item of body[target.list].slice(-3)) restless(item, "note", (count) => `read ${count}`);
        restless(body, "user", (count) => `user ${count}`);
        for (let count = 0; count < 4; count++) counts.push((await send(body), reads));
      }
      return counts;
    });
  });
});

test.for([
  ["chat", chat, (client, body) => client.chat.completions.stream(body).finalChatCompletion()],
  ["responses", responses, (client, body) => client.responses.parse(body)],
])("a getter in a tool is read as often under the %s helper", async ([, target, call]) => {
  await differential(target, { sent: "stock: a helper reads a getter" }, async ({ client, warm }) => {
    let reads = 0;
    const tool = Object.defineProperty({ type: "custom" }, "note", { enumerable: true, get: () => ++reads });
    await call(client, { ...(await warm()), tools: [tool] });
    return reads;
  });
});

test.for(["fetch", "prepareRequest"])(
  "a wrapped %s that hides its source as Sentry does gets the string",
  async (name) => {
    const mock = await startMock();
    const client = chat.connect(mock.url);
    const [original, bodies] = [client[name], []];
    function wrapper(...args) {
      bodies.push(args[name === "fetch" ? 1 : 0].body);
      return original.apply(this, args);
    }
    const { value: toString } = Object.getOwnPropertyDescriptor(Function.prototype, "toString");
    const show = (value) => Reflect.defineProperty(Function.prototype, "toString", { value });
    onTestFinished(() => void show(toString));
    show(function () {
      return toString.call(this === wrapper ? original : this);
    });
    // On the prototype, a patch that showed the SDK's source would be taken for the SDK's own method.
    const holder = name === "fetch" ? client : Object.getPrototypeOf(client);
    holder[name] = wrapper;
    onTestFinished(() => void (holder[name] = original));
    const reports = [];
    adaptClient(client, { cache: createBodyCache(), onRequest: (report) => reports.push(report) });
    await chat.create(client, chat.body());
    expect(bodies).toEqual([JSON.stringify(chat.body())]);
    expect(reports).toMatchObject([{ sent: "stock", reason: "new content" }]);
  },
);
