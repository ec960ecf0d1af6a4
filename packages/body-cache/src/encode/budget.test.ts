import { setTimeout as sleep } from "node:timers/promises";
import { sampleConversation } from "@reprise/mock-provider";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createBodyCache } from "../index.ts";

const chat = (seed, bytes = 50_000) => sampleConversation({ messages: 30, bytes, seed });
const hits = (encoded) => encoded.reusedBytes > 0.8 * encoded.byteLength;

describe.each(["encode", "tryEncode"])("through %s", (method) => {
  test("when twice as many conversations are live as fit, those that fit keep hitting", () => {
    const maxBytes = 9e6;
    const cache = createBodyCache({ maxBytes });
    const conversations = Array.from({ length: 100 }, (_, seed) => chat(seed + 1));
    const counts = Array.from({ length: 6 }, (_, round) => {
      const results = conversations.map((all) => cache[method]({ messages: all.slice(0, 25 + round) }));
      expect(cache.stats().bytes).toBeLessThanOrEqual(maxBytes);
      return results.filter(hits).length;
    });
    expect(Math.min(...counts.slice(2))).toBeGreaterThan(35);
  });

  test("conversations that return in random order don't push each other out", () => {
    const cache = createBodyCache({ maxBytes: 3e6 });
    const conversations = Array.from({ length: 100 }, (_, seed) => chat(seed + 1));
    let state = 1;
    const send = () => cache[method]({ messages: conversations[(state = (state * 48_271) % 2_147_483_647) % 100] });
    // The cache first has to learn how long a conversation stays away.
    Array.from({ length: 500 }, send);
    const { evictions } = cache.stats();
    expect(Array.from({ length: 1000 }, send).filter(hits).length).toBeGreaterThan(120);
    // A plain LRU would evict for four requests in five.
    expect(cache.stats().evictions - evictions).toBeLessThan(20);
  });

  test("one-off prompts behind a shared system prompt hold at most an eighth", () => {
    const maxBytes = 4e6;
    const cache = createBodyCache({ maxBytes });
    const [system, question] = ["Be fair. ".repeat(3000), "Is that right? ".repeat(10)].map((content) => ({ content }));
    for (let seed = 1; seed <= 300; seed++) {
      const oneOff = sampleConversation({ messages: 1, bytes: 12_000, seed });
      cache[method]({ messages: [system, ...oneOff, ...(seed % 2 ? [question] : [])] });
    }
    expect(cache.stats().bytes).toBeLessThan(maxBytes / 8 + maxBytes / 64);
  });

  test("a new conversation takes the room of those that have ended", () => {
    const cache = createBodyCache({ maxBytes: 1e6 });
    for (let seed = 1; seed <= 40; seed++) {
      const messages = chat(seed);
      expect([0, 1, 2].map(() => hits(cache[method]({ messages })))[2]).toBe(true);
    }
    expect(cache.stats().evictions).toBeGreaterThan(30);
  });

  test.each([
    ["unrelated prompts", (at) => chat(100 + at)],
    ["a new image each time", (at) => [{ role: "user", content: `${at}`.padEnd(200_000, "A") }]],
    ["a new image at the end of a live conversation", (at, live) => [...live, { image: `${at}`.padEnd(50_000, "A") }]],
    ["a body larger than the budget", () => chat(99, 1e6)],
  ])("%s push no live conversation out", (_, oneOff) => {
    const cache = createBodyCache({ maxBytes: 2e6 });
    const live = [1, 2, 3, 4, 5].map((seed) => chat(seed));
    for (const messages of [...live, ...live, ...live]) cache[method]({ messages });
    for (let at = 0; at < 40; at++) cache[method]({ messages: oneOff(at, live[0]) });
    for (const messages of live) expect(hits(cache[method]({ messages: [...messages, ...chat(7, 5000)] }))).toBe(true);
  });
});

test("a body larger than the budget is encoded and not kept", () => {
  const cache = createBodyCache({ maxBytes: 100_000 });
  const body = { messages: chat(1, 200_000) };
  for (let time = 0; time < 3; time++) expect(cache.encode(body).text()).toBe(JSON.stringify(body));
  expect(cache.stats().bytes).toBeLessThan(2000);
});

test("images between a conversation's texts leave no unused room behind", () => {
  const cache = createBodyCache();
  const messages = [];
  for (let turn = 0; turn < 30; turn++) {
    messages.push({ image: `${turn}`.padEnd(300_000, "A") }, { text: `${turn}`.padEnd(60_000, "a") });
    cache.encode({ messages });
  }
  expect(cache.stats().bytes / JSON.stringify(messages).length).toBeLessThan(3.1);
});

test("what goes unused for idleMs is dropped", () => {
  const now = vi.spyOn(Date, "now").mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const cache = createBodyCache({ idleMs: 1000 });
  const [busy, idle] = [{ messages: chat(1) }, { messages: chat(2) }];
  cache.encode(busy);
  cache.encode(idle);
  now.mockReturnValue(900);
  cache.encode(busy);
  now.mockReturnValue(1800);
  expect([hits(cache.encode(busy)), hits(cache.encode(idle))]).toEqual([true, false]);
  const once = { messages: chat(3) };
  cache.tryEncode(once);
  now.mockReturnValue(5000);
  expect(cache.tryEncode(once)).toBe("new content");
  now.mockReturnValue(9000);
  expect(cache.stats().bytes).toBe(0);
});

describe.runIf(globalThis.gc)("after a collection", () => {
  async function collect() {
    for (let pass = 0; pass < 3; pass++) {
      await sleep(5);
      globalThis.gc();
    }
    return process.memoryUsage().heapUsed;
  }

  test("a message cut from a huge string has not kept that string alive", async () => {
    const cache = createBodyCache();
    const before = await collect();
    for (let at = 0; at < 30; at++) {
      const huge = JSON.parse(JSON.stringify(`${at} `.padEnd(4e6, "line ")));
      cache.encode({ system: huge.slice(1, 900), messages: [{ content: huge.slice(0, at % 2 ? 300 : 20_000) }] });
    }
    expect((await collect()) - before).toBeLessThan(30e6);
    expect(cache.stats().bytes).toBeGreaterThan(600_000);
  });

  test("a cached conversation shares the strings of a caller that keeps its messages", async () => {
    const messages = sampleConversation({ messages: 1000, bytes: 8e6 });
    const cache = createBodyCache();
    const size = async () => (await collect()) + ("Bun" in globalThis ? 0 : process.memoryUsage().external);
    const before = await size();
    for (let time = 0; time < 2; time++) cache.encode({ messages });
    expect((await size()) - before).toBeLessThan(1.4 * 8e6);
    expect(hits(cache.encode({ messages }))).toBe(true);
  });

  test("none of the caller's objects is alive", async () => {
    const cache = createBodyCache();
    const references = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const messages = chat(seed);
      cache.encode({ messages });
      return new WeakRef(messages[3]);
    });
    await collect();
    // An engine that scans its stack conservatively may hold on to the last of them.
    expect(references.filter((reference) => reference.deref()).length).toBeLessThan(2);
    expect(hits(cache.encode({ messages: chat(1) }))).toBe(true);
  });
});

test.for([
  [
    "share a few stock messages",
    (seed) =>
      [
        chat(1 + (seed % 5), 3000).slice(0, 4),
        chat(9 + seed).slice(0, 1),
        [{ text: `${seed}`.padEnd(30_000, "a") }],
      ].flat(),
    1,
  ],
  ["are each retried once", (seed) => chat(seed, 30_000), 2],
])("one-off prompts that %s hold at most an eighth", ([, make, sends]) => {
  const maxBytes = 4e6;
  const cache = createBodyCache({ maxBytes });
  for (let seed = 1; seed <= 200; seed++) {
    for (let time = 0; time < sends; time++) cache.tryEncode({ messages: make(seed) });
  }
  expect(cache.stats().bytes).toBeLessThan(maxBytes / 8 + maxBytes / 64);
});

test("short values count toward the budget", () => {
  const cache = createBodyCache();
  cache.encode({ messages: [{ ids: Array.from({ length: 10_000 }, (_, at) => `id-${at}`) }] });
  expect(cache.stats().bytes).toBeGreaterThan(10_000 * 40);
});
