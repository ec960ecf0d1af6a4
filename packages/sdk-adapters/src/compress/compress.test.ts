import { execFileSync, spawnSync } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import zlib from "node:zlib";
import { createBodyCache } from "@reprise/body-cache";
import { insideOf, ownerOf, survey } from "@reprise/body-cache/internal";
import { habitBodies, habits, sampleConversation } from "@reprise/mock-provider";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { gzip } from "./gzip.ts";

async function compress(cache, body) {
  const inside = insideOf(cache);
  const written = inside.write(body, survey(inside.store, body, ownerOf(undefined)), { isEager: true });
  const compressed = await gzip(written, inside.store);
  const bytes = Buffer.concat(compressed.parts);
  for (const one of [written, compressed]) one.release();
  return bytes;
}

/** Inflating the raw stream shows that it is one member: `gunzip` would go on into a second. */
function expectExact(bytes, body) {
  const json = Buffer.from(JSON.stringify(body));
  expect(zlib.gunzipSync(bytes).equals(json)).toBe(true);
  expect(zlib.inflateRawSync(bytes.subarray(10, -8)).equals(json)).toBe(true);
}

/** Gives the bytes that zlib has been handed since the last call, in the foreground and in the background. */
function watchZlib() {
  const spied = { ...zlib, deflateRawSync: vi.fn(zlib.deflateRawSync), deflateRaw: vi.fn(zlib.deflateRaw) };
  const spies = [spied.deflateRawSync, spied.deflateRaw];
  const loader = vi.spyOn(process, "getBuiltinModule").mockReturnValue(spied);
  onTestFinished(() => loader.mockRestore());
  return () => spies.map((spy) => spy.mock.calls.splice(0).reduce((sum, [bytes]) => sum + bytes.length, 0));
}

const image = (bytes) => ({ role: "user", content: [{ type: "image", data: randomBytes(bytes).toString("base64") }] });

describe("decodes to exactly the plain bytes", () => {
  test("after each of hundreds of random edits, under any budget", async () => {
    // Few texts, so that a piece which is used with the wrong bytes before it refers to something else.
    const texts = sampleConversation({ messages: 40, bytes: 240_000, symbols: 0.3 }).map(
      ({ content }) => content ?? "",
    );
    texts.push("", "ok", "x".repeat(70_000), createHash("shake256", { outputLength: 60_000 }).digest("base64"));
    const operations = {
      append: (list, _, content) => list.push({ role: "assistant", content: "Yes." }, { role: "user", content }),
      insert: (list, at, content) => list.splice(at, 0, { role: "user", content }),
      remove: (list, at) => list.splice(at, 1),
      dropOldest: (list, at) => list.splice(0, at >> 2),
      dropNewest: (list, at) => list.splice(Math.max(at, list.length - 3)),
      repeat: (list, at) => list.push(...list.slice(at, at + 3)),
      swap: (list, at) => list.unshift(...list.splice(at, 1)),
      editInPlace: (list, at, content) => list[at] && (list[at].content = content),
      moveMarker: (list) => list.forEach((one, at) => (at < list.length - 1 ? delete one.mark : (one.mark = {}))),
      rebuild: (list) => list.splice(0, Infinity, ...structuredClone(list)),
      resend: () => {},
    };
    const name = fc.constantFrom(...Object.keys(operations), "fork", "append", "append", "append");
    const edits = fc.array(fc.tuple(fc.nat(1), name, fc.nat(999), fc.constantFrom(...texts)), {
      minLength: 100,
      maxLength: 100,
    });
    await fc.assert(
      fc.asyncProperty(edits, fc.constantFrom(300e3, 2e6, 1e9, 1e9), async (steps, maxBytes) => {
        const cache = createBodyCache({ maxBytes });
        const lists = [0, 1].map(() => texts.slice(0, 12).map((content) => ({ role: "user", content })));
        for (const [which, operation, at, content] of steps) {
          if (operation === "fork") lists[which] = structuredClone(lists[1 - which]);
          else operations[operation](lists[which], at % (lists[which].length + 1), content);
          const body = { system: texts[at % 2], messages: lists[which], tools: texts.slice(0, 2), at };
          expectExact(await compress(cache, body), body);
          expect(cache.stats().bytes).toBeLessThanOrEqual(maxBytes);
        }
      }),
      { seed: 3, numRuns: 6 },
    );
  });

  test("for overlapping requests of one conversation, while the cache is cleared", async () => {
    const cache = createBodyCache();
    const bodies = habitBodies(habits["moving cache markers"], { messages: 60, bytes: 600_000 }, 8);
    const all = await Promise.all(bodies.map((body, at) => (at === 5 && cache.clear(), compress(cache, body))));
    all.forEach((bytes, at) => expectExact(bytes, bodies[at]));
  });

  test.runIf(process.env.CI || spawnSync("python3", ["-V"]).status === 0)("with Python's zlib", async () => {
    const cache = createBodyCache();
    let [bytes, body] = [];
    for (body of habitBodies(habits.compaction, { messages: 60, bytes: 300_000 }, 6)) {
      body.messages.splice(9, 0, image(100_000));
      bytes = await compress(cache, body);
    }
    const script =
      "import sys,zlib;d=zlib.decompressobj(31);b=d.decompress(sys.stdin.buffer.read());assert d.eof and not d.unused_data;sys.stdout.buffer.write(b)";
    expect(execFileSync("python3", ["-c", script], { input: bytes }).toString()).toBe(JSON.stringify(body));
  });
});

test.for(Object.keys(habits))("after %s, little is deflated again", async (name) => {
  const cache = createBodyCache();
  const deflated = watchZlib();
  const bodies = habitBodies(habits[name], { messages: 300, bytes: 1.5e6 }, 10);
  let total = 0;
  for (const [at, body] of bodies.entries()) {
    const bytes = await compress(cache, body);
    const [foreground, background] = deflated();
    if (at > 0) total += foreground + background;
    if (at % 3 === 0) expectExact(bytes, body);
    expect(bytes.length).toBeLessThan(0.4 * JSON.stringify(body).length);
  }
  expect(total / (bodies.length - 1)).toBeLessThan(name === "only appending" ? 25_000 : 160_000);
});

test("a large body that the cache doesn't know is deflated off the event loop, and a turn on it", async () => {
  const cache = createBodyCache();
  const deflated = watchZlib();
  const [first, second] = habitBodies(habits["only appending"], { messages: 200, bytes: 1e6 }, 2);
  await compress(cache, first);
  expect(deflated().map(Boolean)).toEqual([false, true]);
  await compress(cache, second);
  expect(deflated().map(Boolean)).toEqual([true, false]);
});

test("an image is not deflated, and the text beside it is", async () => {
  const deflated = watchZlib();
  const body = { messages: [...sampleConversation({ messages: 20, bytes: 200_000, nonLatin: true }), image(1e6)] };
  const bytes = await compress(createBodyCache(), body);
  expectExact(bytes, body);
  const [foreground, background] = deflated();
  expect(foreground + background).toBeLessThan(300_000);
  expect(bytes.length).toBeLessThan(Buffer.byteLength(JSON.stringify(body)) - 100_000);
});

test("the kept pieces count toward the budget, and go with their conversation", async () => {
  const body = { messages: sampleConversation({ messages: 100, bytes: 1e6 }) };
  const [plain, compressing] = [createBodyCache(), createBodyCache()];
  plain.encode(body);
  const { length } = await compress(compressing, body);
  const extra = compressing.stats().bytes - plain.stats().bytes;
  expect(extra / length).toBeCloseTo(1, 0);
  compressing.clear();
  expect(compressing.stats().bytes).toBe(0);
});
