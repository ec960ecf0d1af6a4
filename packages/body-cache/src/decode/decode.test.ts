import { codingConversation, corpusOrSkip, sampleConversation, sampleTools } from "@reprise/mock-provider";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createBodyDecoder } from "../decode.ts";

const bytesOf = (value) => new TextEncoder().encode(typeof value === "string" ? value : JSON.stringify(value));
const lenient = new TextDecoder("utf-8", { ignoreBOM: true });

function attempt(parse) {
  try {
    const value = parse();
    return { value, order: JSON.stringify(value) };
  } catch (error) {
    return { error: String(error) };
  }
}

function expectAsJsonParse(cache, bytes) {
  expect(attempt(() => cache.decode(bytes).body)).toEqual(attempt(() => JSON.parse(lenient.decode(bytes))));
}

async function settledMemory() {
  await new Promise((resolve) => setTimeout(resolve, 20));
  for (let pass = 0; pass < 3; pass++) gc();
  const { heapUsed, external } = process.memoryUsage();
  // Bun's heap figure includes the external one.
  return process.versions.bun ? heapUsed : heapUsed + external;
}

function isDeeplyFrozen(value) {
  return typeof value !== "object" || !value || (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen));
}

// Code that knows it runs on Bun may rely on its Buffer.
describe.for(process.versions.bun ? ["with Buffer"] : ["with Buffer", "without Buffer"])(
  "%s, decode agrees with JSON.parse",
  (runtime) => {
    function cacheFor() {
      const cache = createBodyDecoder();
      if (runtime === "with Buffer") return cache;
      return {
        decode(bytes) {
          vi.stubGlobal("Buffer", undefined);
          try {
            return cache.decode(bytes);
          } finally {
            vi.unstubAllGlobals();
          }
        },
      };
    }

    test("on the documents that every parser must accept, as a body, a field and an item", (context) => {
      const cache = cacheFor();
      for (const { text } of corpusOrSkip(context, "json-documents")) {
        for (const body of [text, `{"a":${text}}`, `{ "a" : [ {} , ${text} ,${text}] }`, `{"a":[${text}]}`]) {
          expectAsJsonParse(cache, bytesOf(body));
          expectAsJsonParse(cache, bytesOf(body));
        }
      }
    });

    test.for([
      "",
      "{",
      "{}",
      "{}x",
      "\ufeff{}",
      '{"a":\ufeff"a string that is long enough"}',
      '{"a":1,}',
      '{"a":[{},]}',
      '{"a":[{}}',
      '{"a":[,]}',
      '{"a":}',
      '{"a" 1}',
      '{"a":NaN}',
      '{"a":1 2}',
      '{"a":"\\\\","b":"\\\\\\"","c":"\\""}',
      '{"a":"unfinished\\"}',
      "{1:2}",
      '{"a":[{"b":1}],"c":2,"a":[{"b":3}]}',
      '{"__proto__":{"polluted":true},"2":0,"1":-0}',
      '{"a":["x",12345678901234567890,1e999]}',
      '\t{\r\n"a"\u00a0:1}',
    ])("on %j", (text) => expectAsJsonParse(cacheFor(), bytesOf(text)));

    test("after any bytes of a cached body are changed, added or removed", async () => {
      const byte = fc.oneof(fc.constantFrom(...bytesOf('"\\{}[],: 0\n')), fc.nat(255));
      const edit = fc.tuple(fc.nat(), fc.nat(2), fc.array(byte, { maxLength: 2 }));
      const messages = sampleConversation({ messages: 4, bytes: 1500, symbols: 1 });
      const cache = cacheFor();
      await fc.assert(
        fc.property(fc.array(fc.jsonValue({ maxDepth: 2 })), fc.array(edit, { maxLength: 4 }), (extra, edits) => {
          const body = bytesOf({ model: "m", messages, extra, n: 12 });
          expectAsJsonParse(cache, body);
          for (const [at, removed, added] of edits) {
            expectAsJsonParse(cache, new Uint8Array([...body].toSpliced(at % body.length, removed, ...added)));
          }
        }),
        { seed: 1, numRuns: 600 },
      );
    });
  },
);

test("results are deeply frozen, and share the messages that they have in common", () => {
  const cache = createBodyDecoder();
  const messages = sampleConversation();
  const first = cache.decode(bytesOf({ messages: messages.slice(0, 10), metadata: { a: [1] } })).body;
  const second = cache.decode(bytesOf({ messages })).body;
  expect([first, second, cache.decode(bytesOf("[[{}]]")).body].every(isDeeplyFrozen)).toBe(true);
  for (let index = 0; index < 10; index++) expect(second.messages[index]).toBe(first.messages[index]);
});

test("the caller may overwrite its buffer afterwards", () => {
  const cache = createBodyDecoder();
  const buffer = Buffer.from('  {"messages":[{"content":"the first text"}]}').subarray(2);
  cache.decode(buffer);
  buffer.write("other", buffer.indexOf("first"));
  expect(cache.decode(buffer).body).toEqual({ messages: [{ content: "the other text" }] });
});

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

test.for([
  ["as the body", (depth) => nested(depth)],
  ["in a field", (depth) => `{"a":{"b":${nested(depth - 2)}}}`],
  ["in an item", (depth) => `{"a":[{},${nested(depth - 2)}]}`],
])("nesting %s is taken up to 512 deep", ([, textOf]) => {
  const cache = createBodyDecoder();
  expectAsJsonParse(cache, bytesOf(textOf(512)));
  expect(() => cache.decode(bytesOf(textOf(513)))).toThrow(/nested at most 512 deep/);
});

test.for([
  ["items", `{"a":[${"{},".repeat(1_000_000)}{}]}`],
  ["numbers", `{"a":[${"0,".repeat(1_000_000)}0]}`],
  ["fields", `{${'"a":0,'.repeat(10_000)}"a":0}`],
  ["keys", `{"a":{${'"a":0,'.repeat(500_000)}"a":0}}`],
  ["items of a body that is no object", `[${"0,".repeat(1_000_000)}0]`],
])("too many %s are refused before most of them are parsed", ([, text]) => {
  const parse = vi.spyOn(JSON, "parse");
  onTestFinished(() => parse.mockRestore());
  expect(() => createBodyDecoder().decode(bytesOf(text))).toThrow(
    /at most (1000000 JSON keys and values|10000 top-level fields)/,
  );
  expect(parse.mock.calls.length).toBeLessThan(100_000);
  expect(parse.mock.calls.every(([parsed]) => parsed.length < 100)).toBe(true);
});

test("values that the cache knows count toward the limit, and commas in text do not", () => {
  const cache = createBodyDecoder();
  const item = Array(150_000).fill(0);
  cache.decode(bytesOf({ a: [item, ",[{".repeat(1_000_000)] }));
  expect(cache.decode(bytesOf({ a: Array(6).fill(item) })).body.a).toHaveLength(6);
  expect(() => cache.decode(bytesOf({ a: Array(7).fill(item) }))).toThrow(RangeError);
});

test("with keep: false, a body enters the cache only when it is kept", () => {
  const cache = createBodyDecoder();
  const bytes = bytesOf({ messages: sampleConversation() });
  const decoded = cache.decode(bytes, { keep: false });
  expect(cache.stats().bytes).toBe(0);
  decoded.keep();
  expect(cache.decode(bytes).body.messages[3]).toBe(decoded.body.messages[3]);
});

test("fields tell where each value and item lies", () => {
  const text = '{ "a" : 12 , "b":[ {"c":1} ,"d" ] ,"e":[1]}';
  const { fields } = createBodyDecoder().decode(bytesOf(text));
  expect(fields.map(({ key, start, end }) => [key, text.slice(start, end)])).toEqual([
    ["a", "12"],
    ["b", '[ {"c":1} ,"d" ]'],
    ["e", "[1]"],
  ]);
  expect(fields[1].itemEnds.map((end) => text.slice(fields[1].start, end))).toEqual(['[ {"c":1}', '[ {"c":1} ,"d"']);
});

const messages = codingConversation();
const base = { system: "Be brief. ".repeat(500), tools: sampleTools(20).chat, messages };

test.for([
  ["a changed system prompt", { ...base, system: "Be kind." }],
  ["a tool removed", { ...base, tools: base.tools.slice(1) }],
  ["the oldest messages dropped", { ...base, messages: messages.slice(101) }],
  ["a moved marker", { ...base, messages: messages.with(400, { ...messages[400], cache_control: {} }) }],
  ["fields in another order", { messages, tools: base.tools, system: base.system }],
])("all that is unchanged is reused after %s", ([, body]) => {
  const cache = createBodyDecoder();
  cache.decode(bytesOf(base));
  const bytes = bytesOf(body);
  const decoded = cache.decode(bytes);
  expect(decoded.body).toEqual(body);
  expect(decoded.reusedBytes / bytes.length).toBeGreaterThan(0.98);
});

test("sessions share nothing, and each is dropped alone", () => {
  const cache = createBodyDecoder();
  const reused = (session) => cache.decode(bytesOf(base), { session }).reusedBytes > 0;
  // These two names have one hash.
  expect(["Aa", "BB", undefined].map(reused)).toEqual([false, false, false]);
  cache.drop("Aa");
  expect(["BB", undefined, "Aa"].map(reused)).toEqual([true, true, false]);
  cache.clear();
  expect(cache.stats().bytes).toBe(0);
});

test("what went unused for idleMs is dropped", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const cache = createBodyDecoder({ idleMs: 1000 });
  cache.decode(bytesOf(base));
  vi.advanceTimersByTime(1001);
  expect(cache.decode(bytesOf(base)).reusedBytes).toBe(0);
});

test("when more conversations are live than fit, those that fit keep hitting, and newcomers replace the ended", () => {
  const maxBytes = 2_000_000;
  const cache = createBodyDecoder({ maxBytes });
  const bodies = Array.from({ length: 60 }, (_, seed) => bytesOf({ m: sampleConversation({ seed, bytes: 50_000 }) }));
  const hits = (live) => live.filter((bytes) => cache.decode(bytes).reusedBytes > 49_000).length;
  hits(bodies.slice(0, 50));
  for (let round = 0; round < 3; round++) expect(hits(bodies.slice(0, 50))).toBeGreaterThanOrEqual(15);
  expect([0, 1, 2].map(() => hits(bodies.slice(50)))).toEqual([0, 0, 10]);
  expect(cache.stats().bytes).toBeLessThanOrEqual(maxBytes);
});

test("a body larger than the budget is decoded and not kept", () => {
  const cache = createBodyDecoder({ maxBytes: 100_000 });
  for (let round = 0; round < 3; round++) expect(cache.decode(bytesOf(base))).toMatchObject({ reusedBytes: 0 });
  expect(cache.stats().bytes).toBeLessThan(2000);
});

const list = (count, itemAt) => Array.from({ length: count }, (_, at) => itemAt(at)).join();

test.for([
  ["many keys", (body) => `{${list(2000, (key) => `"src/${body}/${key}.ts":1`)}}`],
  ["long keys", (body) => `{${list(10, (key) => `"${`${body}/${key}`.padEnd(2000)}":1`)}}`],
  ["a key of its own for each object", (body) => `[${list(1000, (key) => `{"k${body}/${key}":1}`)}]`],
  [
    "shared keys and then one of its own",
    (body) => `[${list(200, (key) => `{"a":1,"b":2,"c":3,"k${body}/${key}":1}`)}]`,
  ],
  ["numbers as keys", (body) => `[${list(1000, (key) => `{"${(body * key) % 900}":1}`)},${body}]`],
  ["small numbers as keys", (body) => `[${list(1000, () => '{"30":1}')},${body}]`],
  ["fractions", (body) => `[${list(5000, (key) => `${body}.${key % 10}`)}]`],
  ["empty objects", (body) => `[${list(2000, () => "{},[]")},${body}]`],
  ["short strings", (body) => `[${list(3000, (key) => `"é${body}/${key}"`)}]`],
])("the budget covers messages with %s", async ([, messageOf]) => {
  const maxBytes = 8 * 2 ** 20;
  const caches = [createBodyDecoder({ maxBytes })];
  for (let body = 0; body < 100; body++) caches[0].decode(bytesOf(`{"messages":[${messageOf(body)}]}`));
  const full = await settledMemory();
  caches.pop();
  const held = full - (await settledMemory());
  expect(held).toBeLessThan(maxBytes * 1.25);
  expect(held).toBeGreaterThan(maxBytes / 12);
});

test("a body of very many tiny items is taken in over several requests", () => {
  const cache = createBodyDecoder();
  const items = Array.from({ length: 50_000 }, (_, index) => `${index}`.padEnd(16));
  const bytes = bytesOf({ items });
  const results = [0, 1, 2].map(() => cache.decode(bytes));
  expect(results.map(({ reusedBytes }) => reusedBytes / 18)).toEqual([0, 32_768, 50_000]);
  expect(results[0].body).toEqual({ items });
});

test("anything but bytes is a TypeError", () => {
  expect(() => createBodyDecoder().decode("{}")).toThrow(new TypeError("Expected the body as a Uint8Array"));
});
