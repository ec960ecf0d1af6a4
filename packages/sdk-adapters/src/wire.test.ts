import { awkwardValues, corpusOrSkip, sampleConversation, sampleTools } from "@reprise/mock-provider";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeError, differential, failureOf, wireOf } from "./testing/differential.ts";
import { chat, collect, everyTarget, messages, newest } from "./testing/targets.ts";

const bytes = { sent: "bytes" };

describe.for(everyTarget)("$name", (target) => {
  test.for([false, true])(
    "sends a growing conversation, with moving markers and compaction (stream: %s)",
    async (stream) => {
      const conversation = sampleConversation({ messages: 120, bytes: 160_000, symbols: 0.2 });
      const { reports, requests, result } = await differential(target, bytes, async ({ send, warm }) => {
        const tools = sampleTools(8)[target.api];
        const all = target.body({}, conversation)[target.list];
        const marked = (list) =>
          list.map((item, at) => (at >= list.length - 2 ? { ...item, cache_control: { type: "ephemeral" } } : item));
        const body = (list) => target.body({ tools, stream, [target.list]: marked(list) }, []);
        await warm(body(all.slice(0, 90)));
        const results = [];
        for (let end = 93; end <= 108; end += 3) results.push(await send(body(all.slice(0, end))));
        const summary = { role: "user", content: "A summary of the first messages." };
        for (let end = 111; end <= 120; end += 3) results.push(await send(body([summary, ...all.slice(15, end)])));
        return results;
      });
      expect(JSON.stringify(result.at(-1))).toContain("mock.");
      expect(reports.map((report) => report.byteLength)).toEqual(requests.map((request) => request.body.length));
      for (const { reusedBytes, byteLength } of reports) expect(reusedBytes).toBeGreaterThan(byteLength / 2);
    },
  );
});

describe.for(newest)("$name", (target) => {
  const { list } = target;
  // Anthropic's `create` reads each message, so only `post` takes a list with any value in it.
  const post = (client, body) => client.post("/any", { body });

  test("sends a body of megabytes, in any script", async () => {
    const conversation = sampleConversation({ messages: 40, bytes: 3_000_000, nonLatin: true });
    await differential(target, bytes, async ({ send, warm }) => {
      await warm(target.body({}, conversation.slice(0, 36)));
      return [await send(target.body({}, conversation)), await send(target.body({ stream: true }, conversation))];
    });
  });

  test("sees edits in place, and a changed key order", async () => {
    const { requests } = await differential(target, bytes, async ({ send, warm }) => {
      const body = await warm();
      const items = body[list];
      const edits = [
        () => (items[0].content = "edited"),
        () => (items[0].content = "edites"),
        () => (items[1].extra = { deep: [1, { er: 2 }] }),
        () => (items[1].extra.deep[1].er = 3),
        () => items[1].extra.deep.push(null),
        () => delete items[1].extra.deep,
        () => (items[2] = Object.fromEntries(Object.entries(items[2]).reverse())),
        () => items.reverse(),
        () => items.splice(3, 1),
        () => (delete body.model, (body.model = "mock")),
      ];
      for (const edit of edits) {
        edit();
        await send(body);
      }
    });
    expect(new Set(requests.map((request) => request.body.toString())).size).toBe(10);
  });

  test("keeps interleaved conversations apart", async () => {
    const [first] = sampleConversation({ messages: 1, bytes: 8000 });
    const conversations = [2, 3, 4, 5].map((seed) => [
      first,
      ...sampleConversation({ messages: 20, bytes: 80_000, seed }),
    ]);
    await differential(target, bytes, async ({ send, warm }) => {
      for (const conversation of conversations) await warm(target.body({}, conversation.slice(0, 17)));
      for (let end = 18; end <= 21; end++) {
        for (const conversation of conversations) await send(target.body({}, conversation.slice(0, end)));
      }
    });
  });

  test("keeps overlapping requests of one conversation apart", async () => {
    const conversation = sampleConversation({ messages: 60, bytes: 2_400_000 });
    const wire = (requests) => requests.map(wireOf).sort((a, b) => a.sha256.localeCompare(b.sha256));
    await differential(target, { ...bytes, wire }, async ({ mock, send, warm }) => {
      await warm(target.body({}, conversation.slice(0, 48)));
      // No body is read until all have been handed over, so later requests meet bytes that are still in flight.
      const ends = [60, 50, 57, 49, 54, 52];
      const waiting = [];
      mock.beforeBody = () =>
        new Promise((resolve) => waiting.push(resolve) === ends.length && waiting.forEach((go) => go()));
      return Promise.all(ends.map((end) => send(target.body({ model: `m${end}` }, conversation.slice(end % 3, end)))));
    });
  });

  test("writes awkward values as JSON.stringify does, wherever they stand", async () => {
    await differential(target, bytes, async ({ client, warm }) => {
      const items = (await warm())[list];
      for (const make of Object.values(awkwardValues)) {
        const around = [
          ...items.slice(0, 3),
          make(),
          { role: "user", content: [{ type: "text", text: "", value: make() }] },
        ];
        const body = target.body({ metadata: make(), [list]: [...around, ...items.slice(3)] }, []);
        await post(client, body);
        await post(client, body);
      }
    });
  });

  test("reads the conversation by index, holes and all", async () => {
    await differential(target, bytes, async ({ client, send, warm }) => {
      const items = (await warm())[list];
      await post(client, target.body({ [list]: Object.assign([...items], { [items.length + 2]: items[0] }) }));
      await send(
        target.body({ [list]: Object.assign([...items], { [Symbol.iterator]: () => items.slice(1).values() }) }),
      );
    });
  });

  test("leaves a frozen body as it is", async () => {
    const freeze = (value) =>
      typeof value === "object" && value ? (Object.values(value).forEach(freeze), Object.freeze(value)) : value;
    await differential(target, bytes, async ({ send, warm }) => send(await warm(freeze(target.body()))));
  });

  test("throws what the SDK throws for a value that has no JSON", async () => {
    const cycle = { role: "user" };
    cycle.content = [cycle];
    const refuses = { toJSON: () => decodeURIComponent("%") };
    const { result, requests } = await differential(target, { sent: [] }, async ({ send, warm }) => {
      const items = (await warm())[list];
      const failures = [];
      for (const bad of [cycle, { role: "user", count: 1n }, refuses]) {
        failures.push(await failureOf(send(target.body({ [list]: [...items, bad] }))));
      }
      return failures;
    });
    expect(result.map((failure) => failure.class)).toEqual(["TypeError", "TypeError", "URIError"]);
    expect(requests).toEqual([]);
  });

  test("reads a getter once even if it gives a BigInt", async () => {
    const { result } = await differential(target, { sent: [] }, async ({ send, warm }) => {
      const items = (await warm())[list];
      let reads = 0;
      const bad = Object.defineProperty({}, "count", { get: () => (++reads === 1 ? 1n : 1), enumerable: true });
      return [(await failureOf(send(target.body({ [list]: [...items, bad] })))).class, reads];
    });
    expect(result).toEqual(["TypeError", 1]);
  });

  test("stays equal through hundreds of random edits", async () => {
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: "binary" }), fc.constant(undefined));
    const steps = await fc.sample(fc.tuple(fc.nat(7), fc.nat(), fc.nat(), fc.string({ maxLength: 2 }), value), {
      seed: 7,
      numRuns: 200,
    });
    const conversation = sampleConversation({ messages: 80, bytes: 60_000 });
    await differential(target, bytes, async ({ send, warm }) => {
      const body = await warm(target.body({}, conversation));
      const items = body[list];
      for (const [kind, a, b, key, random] of steps) {
        const [at, other, value] = [a % items.length, b % items.length, structuredClone(random)];
        [
          () => items.push({ role: "user", content: "continue", value }),
          () => items.splice(at, 0, items[other]),
          () => items.splice(at, 1),
          () => ([items[at], items[other]] = [items[other], items[at]]),
          () => (items[at][`_${key}`] = value),
          () => (items[at] = JSON.parse(JSON.stringify(items[at]))),
          () => (items[at] = Object.fromEntries(Object.entries(items[at]).reverse())),
          () => (body[`_${key}`] = value),
        ][kind]();
        await send(body);
      }
    });
  });
});

test.for([chat, messages])("$name sends real requests, and returns their real answers", async (target, context) => {
  const rows = corpusOrSkip(context, "exchanges").filter(
    (row) => row.path.includes("/messages") === (target === messages),
  );
  // Most are too small for the cache. A field that every request shares brings each one onto the fast path.
  const padding = "A long field that stays. ".repeat(1400);
  const sent = (ways) => expect(ways.filter((way) => way === "bytes").length).toBeGreaterThan(rows.length * 0.95);
  const { requests } = await differential(target, { sent }, async ({ client, mock, warm }) => {
    await warm(target.body({ padding }, []));
    const results = [];
    for (const { path, request, status, contentType, response } of rows) {
      mock.respond = (_request, res) => void res.writeHead(status, { "content-type": contentType }).end(response);
      const stream = request.stream === true;
      const result = client.post(mock.url + path, { body: { ...request, padding }, stream, maxRetries: 0 });
      results.push(await (stream ? result.then(collect) : result).catch(describeError));
    }
    return results;
  });
  expect(requests).toHaveLength(rows.length);
});
