import { habitBodies, habits, interleavedBodies, sampleConversation } from "@reprise/mock-provider";
import { describe, expect, test } from "vitest";
import { createBodyCache } from "../index.ts";
import { survey } from "./admit.ts";
import { insideOf, ownerOf } from "./cache.ts";

/** Sends the bodies as an adapter does. Returns the worst share of already sent items that was reused, after `warmUp`. */
function replay(bodies, warmUp = 2) {
  const cache = createBodyCache();
  const sent = new Set();
  const worst = { share: 1, parts: 0 };
  for (const [at, body] of bodies.entries()) {
    const items = [body.system ?? [], body.tools ?? [], body.messages].flat().map((item) => JSON.stringify(item));
    const unchanged = items.reduce((sum, json) => sum + (sent.has(json) ? Buffer.byteLength(json) : 0), 0);
    for (const json of items) sent.add(json);
    const encoded = cache.tryEncode(body);
    if (at < warmUp) continue;
    expect(typeof encoded === "string" ? encoded : "taken", `request ${at}`).toBe("taken");
    expect(encoded.text() === JSON.stringify(body)).toBe(true);
    worst.share = Math.min(worst.share, encoded.reusedBytes / unchanged);
    worst.parts = Math.max(worst.parts, encoded.parts.length);
  }
  return { ...worst, bytes: cache.stats().bytes };
}

const growing = (messages, from) =>
  Array.from({ length: (messages.length - from) / 2 }, (_, turn) => ({ messages: messages.slice(0, from + 2 * turn) }));

describe("reuses at least 90% of what did not change, in few parts", () => {
  describe.each([
    { messages: 200, bytes: 600_000 },
    { messages: 400, bytes: 100_000 },
  ])("of $messages messages and $bytes bytes", (size) => {
    test.each(Object.entries(habits))("after %s", (_, habit) => {
      const { share, parts } = replay(habitBodies(habit, size, 40));
      expect(share).toBeGreaterThan(0.9);
      expect(parts).toBeLessThan(12);
    });
  });

  test("of 200 conversations that share a beginning and take turns", () => {
    expect(replay(interleavedBodies(200, 5, 3000), 400).share).toBeGreaterThan(0.9);
  });

  test("of a conversation that says the same thing again and again", () => {
    const reminder = "Remember the task. ".repeat(100);
    const messages = sampleConversation({ messages: 200, bytes: 400_000 }).flatMap((message, at) => [
      message,
      { role: "user", content: at % 2 ? "continue" : reminder },
    ]);
    const { share, parts } = replay(growing(messages, 40));
    expect(share).toBeGreaterThan(0.9);
    expect(parts).toBeLessThan(5);
  });

  test("of games that are made of the same few moves", () => {
    const games = Array.from({ length: 20 }, (_, game) =>
      Array.from({ length: 440 }, (_, at) => ({
        role: "user",
        content: ["left", "right", "up"][(((game + 3) ** 3 * (at + 1) ** 2) % 101) % 3],
      })),
    );
    const bodies = Array.from({ length: 20 }).flatMap((_, turn) =>
      games.map((game) => ({ messages: game.slice(0, 400 + 2 * turn) })),
    );
    expect(replay(bodies, 40).share).toBeGreaterThan(0.9);
  });
});

test("messages whose markers have moved on are not kept twice", () => {
  const size = { messages: 200, bytes: 1e6 };
  const [plain, marked] = ["only appending", "moving cache markers"].map(
    (name) => replay(habitBodies(habits[name], size, 90)).bytes,
  );
  expect(marked).toBeLessThan(plain * 1.1);
});

test("a long string at the top level is reused", () => {
  const cache = createBodyCache();
  const instructions = "Be brief. ".repeat(1000);
  cache.encode({ instructions, input: "a" });
  expect(cache.encode({ instructions, input: "b" }).reusedBytes).toBeGreaterThan(10_000);
});

test("tryEncode takes a conversation in on its second request, and says why it leaves a body alone", () => {
  const cache = createBodyCache();
  const messages = sampleConversation({ messages: 20, bytes: 50_000 });
  expect(cache.tryEncode(new Date())).toBe("not a plain object");
  expect(cache.tryEncode({ messages: [{ role: "user", content: "Hi" }] })).toBe("small body");
  expect(cache.tryEncode({ messages })).toBe("new content");
  expect(cache.tryEncode({ messages })).toMatchObject({ reusedBytes: 0 });
  expect(cache.tryEncode({ messages }).reusedBytes).toBeGreaterThan(49_000);

  const small = createBodyCache({ maxBytes: 100_000 });
  small.tryEncode({ messages });
  expect(small.tryEncode({ messages })).toBe("cache is full");
});

test("prompts from one template are not taken for one conversation", () => {
  const cache = createBodyCache();
  for (let id = 100; id < 200; id++) {
    const content = `You are grading the answers of an exam, and this is paper ${id}.`.padEnd(20_000, " Be fair.");
    expect(cache.tryEncode({ messages: [{ role: "user", content }] })).toBe("new content");
  }
});

test("sessions share nothing, and drop forgets one of them", () => {
  const cache = createBodyCache();
  const body = { messages: sampleConversation({ messages: 20, bytes: 50_000 }) };
  const reused = (session) => cache.encode(body, { session }).reusedBytes > 49_000;
  const sessions = ["a", "b", "", undefined];
  expect(sessions.map(reused)).toEqual([false, false, false, false]);
  expect(sessions.map(reused)).toEqual([true, true, true, true]);
  const before = cache.stats().bytes;
  cache.drop("a");
  expect(cache.stats().bytes / before).toBeCloseTo(0.75, 2);
  expect(sessions.map(reused)).toEqual([false, true, true, true]);
});

test("a conversation of many turns lies in a few parts, whatever was edited in it", () => {
  const cache = createBodyCache();
  const messages = sampleConversation({ messages: 2, bytes: 10_000 });
  let most = 0;
  for (let turn = 0; turn < 60; turn++) {
    messages.push({ role: "user", content: `${turn}`.padEnd(70_000, "a") }, { role: "user", content: "continue" });
    if (turn % 10 === 9) messages[turn - 6] = { role: "user", content: `Edit ${turn}` };
    most = Math.max(most, cache.encode({ messages }).parts.length);
  }
  expect(most).toBeLessThan(30);
});

test("edits all over a long conversation don't leave it in many parts", () => {
  const cache = createBodyCache();
  const messages = Array.from({ length: 2000 }, (_, at) => ({ content: `${at}`.padEnd(3000, "a") }));
  const counts = Array.from({ length: 80 }, (_, turn) => {
    messages[(turn * 761) % 2000] = { content: `Edit ${turn}` };
    messages.push({ content: `Turn ${turn}`.padEnd(100) });
    const { parts, reusedBytes } = cache.encode({ messages });
    expect(reusedBytes > 5e6).toBe(turn > 0);
    return parts.length;
  });
  expect(Math.max(...counts)).toBeLessThan(45);
});

test("an image among the sampled messages is not taken for the size of all the others", () => {
  const messages = sampleConversation({ messages: 100, bytes: 100_000 }).with(97, { image: "A".repeat(5e6) });
  const { size } = survey(insideOf(createBodyCache()).store, { messages }, ownerOf(undefined));
  expect(size / JSON.stringify(messages).length).toBeLessThan(1.5);
});

test("the messages that a conversation has dropped are let go", () => {
  const cache = createBodyCache();
  const all = sampleConversation({ messages: 200, bytes: 2e6 });
  for (let turn = 0; turn < 13; turn++) cache.encode({ messages: all.slice(10 * turn, 160 + 2 * turn) });
  const last = all.slice(120, 184);
  expect(cache.stats().bytes).toBeLessThan(2.6 * JSON.stringify(last).length);
});

test("forks of one conversation each reuse their own branch", () => {
  const trunk = sampleConversation({ messages: 20, bytes: 40_000 });
  const branches = [2, 3, 4, 5].map((seed) => sampleConversation({ messages: 24, bytes: 100_000, seed }));
  const bodies = Array.from({ length: 12 }).flatMap((_, turn) =>
    branches.map((branch) => ({ messages: [...trunk, ...branch.slice(0, 2 * turn + 2)] })),
  );
  expect(replay(bodies, 16).share).toBeGreaterThan(0.99);
});

test.for([2, 5, 12, 20])("a window that slides by %i messages a turn is reused", (step) => {
  const all = sampleConversation({ messages: 100 + 12 * step, bytes: 400_000 });
  const bodies = Array.from({ length: 12 }, (_, turn) => ({ messages: all.slice(step * turn, step * turn + 100) }));
  expect(replay(bodies).share).toBeGreaterThan(0.9);
});

test("token ids are left to the caller, or else written and not kept", () => {
  const cache = createBodyCache();
  const ids = Array.from({ length: 20_000 }, (_, at) => at);
  for (const body of [{ prompt: ids }, { prompt: [ids, ids] }]) {
    expect(cache.tryEncode(body)).toBe("mostly numbers");
    expect([0, 1, 2].map(() => cache.encode(body).reusedBytes)).toEqual([0, 0, 0]);
  }
});

test("a list that is almost all new is not searched for item by item", () => {
  const cache = createBodyCache();
  const { store, write } = insideOf(cache);
  const old = Array.from({ length: 2000 }, (_, at) => `old ${at}`.padEnd(120));
  cache.encode({ messages: old });
  const found = survey(store, { messages: old }, ownerOf(undefined));
  const { known } = found.lists.get("messages");
  let looks = 0;
  known.items = new Proxy(known.items, { get: (items, key) => ((looks += key !== "length"), items[key]) });
  expect(write({ messages: Array(2000).fill("new ".repeat(30)) }, found, {}).reusedBytes).toBe(0);
  expect(looks).toBeGreaterThan(2000);
  expect(looks).toBeLessThan(100 * 2000);
});
