import { awkwardValues, corpusOrSkip, sampleConversation } from "@reprise/mock-provider";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBodyCache } from "../index.ts";

const long = (label) => `${label} `.padEnd(600, "lorem ipsum\n");
const conversation = (count = 8) => Array.from({ length: count }, (_, at) => ({ role: "user", content: long(at) }));

function expectExact(encoded, json) {
  expect(encoded.text() === json, "the text").toBe(true);
  expect(Buffer.concat(encoded.parts).equals(Buffer.from(json)), "the bytes").toBe(true);
  expect(encoded.byteLength).toBe(Buffer.byteLength(json));
  expect(encoded.reusedBytes).toBeLessThanOrEqual(encoded.byteLength);
}

/** Encodes often enough for the body to pass through every state that the cache has. */
function encodeExactly(cache, body) {
  let encoded;
  for (let time = 0; time < 3; time++) expectExact((encoded = cache.encode(body)), JSON.stringify(body));
  return encoded;
}

describe("equals JSON.stringify", () => {
  test.each(Object.entries(awkwardValues))("with %s in every place, while the rest is reused", (_, make) => {
    const cache = createBodyCache();
    const messages = conversation();
    for (const body of [
      { messages: [make(), ...messages] },
      { messages: [...messages.slice(0, 4), make(), ...messages.slice(4), make()] },
      { messages: [...messages, { role: "user", content: [long("text"), make()] }] },
      { first: make(), messages, last: make() },
    ]) {
      expect(encodeExactly(cache, body).reusedBytes).toBeGreaterThan(4000);
    }
    encodeExactly(cache, Object.assign(Object.create(null), { only: make() }));
    if (JSON.stringify(make()) !== undefined) encodeExactly(cache, make());
  });

  test("when one awkward value takes another's place", () => {
    const cache = createBodyCache();
    const [first, last] = conversation(2);
    for (const before of Object.values(awkwardValues)) {
      for (const after of Object.values(awkwardValues)) {
        for (const value of [before(), after()]) {
          const body = { messages: [first, value, { value }, last] };
          expect(cache.encode(body).text()).toBe(JSON.stringify(body));
        }
      }
    }
  });

  test("for awkward bodies", () => {
    const cache = createBodyCache();
    const messages = conversation();
    for (const body of [
      {},
      { skipped: undefined, messages, alsoSkipped: () => 1 },
      { b: messages, 2: messages, 'a"\n': long("\ud800"), 1: long("😀") },
      JSON.parse(`{"__proto__":${JSON.stringify(messages)},"toJSON":{"a":1}}`),
      { messages, toJSON: () => ({ other: true }) },
      { messages: Object.assign([...messages], { toJSON: () => "replaced" }) },
      { messages: Object.assign([...messages], { [Symbol.iterator]: () => [].values() }) },
      { messages: Object.assign([...messages], { length: 12 }) },
      { input: Array.from({ length: 5000 }, (_, at) => at) },
      messages,
    ]) {
      encodeExactly(cache, body);
    }
  });

  test("for every real request", (context) => {
    const cache = createBodyCache();
    for (const { request } of corpusOrSkip(context, "exchanges")) encodeExactly(cache, request);
  });

  test("after each of hundreds of random edits, under any budget, and earlier results never change", async () => {
    const position = fc.nat(999);
    const text = fc.oneof(
      fc.constantFrom("ok", "continue", long("same")),
      fc
        .tuple(fc.string({ unit: "binary", maxLength: 4 }), fc.constantFrom(0, 40, 700, 40_000))
        .map(([seed, length]) => seed.padStart(length / 2, "a").padEnd(length, "b")),
    );
    const operations = {
      append: (list, _, content) =>
        list.push({ role: "assistant", content }, { role: "user", content: [{ text: content }] }),
      appendMore: (list, _, content) => list.push({ role: "user", content }),
      insert: (list, at, content) => list.splice(at, 0, { role: "user", content }),
      remove: (list, at) => list.splice(at, 1),
      dropOldest: (list, at) => list.splice(0, at >> 1),
      dropNewest: (list, at) => list.splice(Math.max(at, list.length - 3)),
      repeat: (list, at) => list.push(...list.slice(at, at + 3)),
      swap: (list, at) => list.unshift(...list.splice(at, 1)),
      editInPlace: (list, at, content) => list[at] && (list[at].content = content),
      editDeeply: (list, at, content) => Array.isArray(list[at]?.content) && (list[at].content[0].text = content),
      reorderKeys: (list, at) => list[at] && (list[at] = Object.fromEntries(Object.entries(list[at]).reverse())),
      moveMarker: (list) =>
        list.forEach((message, at) => (at < list.length - 1 ? delete message.mark : (message.mark = {}))),
      addDate: (list, at) => list[at] && (list[at].at = new Date(at)),
      rebuild: (list) => list.splice(0, Infinity, ...structuredClone(list)),
      resend: () => {},
    };
    const edit = fc.tuple(
      fc.nat(2),
      fc.constantFrom(...Object.keys(operations), "fork", "append", "append"),
      position,
      text,
    );
    let reused = 0;
    await fc.assert(
      fc.property(
        fc.array(edit, { minLength: 150, maxLength: 200 }),
        fc.constantFrom(20e3, 300e3, 2e6, 1e9),
        (edits, maxBytes) => {
          const cache = createBodyCache({ maxBytes });
          const lists = [conversation(), conversation(), []];
          const results = edits.map(([which, name, at, content]) => {
            if (name === "fork") lists[which] = [...lists[at % 3]];
            else operations[name](lists[which], at % (lists[which].length + 1), content);
            const body = { system: long(at % 2), messages: lists[which], tools: lists[2].slice(0, 2) };
            const encoded = cache.encode(body, { session: at % 10 === 0 ? "other" : undefined });
            expect(cache.stats().bytes).toBeLessThanOrEqual(maxBytes);
            reused += encoded.reusedBytes;
            return [encoded, JSON.stringify(body)];
          });
          for (const [encoded, json] of results) expectExact(encoded, json);
          cache.clear();
          expect(cache.stats().bytes).toBe(0);
        },
      ),
      { seed: 7, numRuns: 16 },
    );
    expect(reused).toBeGreaterThan(1e7);
  });

  test("across several slabs, and items larger than a slab", () => {
    const cache = createBodyCache();
    const messages = sampleConversation({ messages: 60, bytes: 3e6, symbols: 0.2 });
    messages.splice(30, 0, { role: "user", content: "é".repeat(1e6) });
    for (let count = 1; count <= messages.length; count += 4) {
      const body = { messages: messages.slice(0, count) };
      expectExact(cache.encode(body), JSON.stringify(body));
    }
  });
});

describe("the caller's code", () => {
  test("an item's toJSON is called once a request, with its index", () => {
    const cache = createBodyCache();
    const keys = [];
    const messages = [...conversation(), { toJSON: (key) => keys.push(key) }];
    expect(cache.encode({ messages }).text()).toMatch(/,1]}$/);
    expect(cache.encode({ messages }).text()).toMatch(/,2]}$/);
    expect(keys).toEqual(["8", "8"]);
  });

  test("a getter that changes between reads can't poison the cache", () => {
    const cache = createBodyCache();
    let reads = 0;
    const restless = Object.defineProperty({}, "content", { get: () => long(++reads), enumerable: true });
    cache.encode({ messages: [restless] });
    for (let read = 1; read <= reads; read++) encodeExactly(cache, { messages: [{ content: long(read) }] });
  });

  test("a toJSON may use the cache that is encoding it", () => {
    const cache = createBodyCache();
    const messages = conversation();
    encodeExactly(cache, { messages });
    encodeExactly(cache, { messages: [...messages, { toJSON: () => cache.encode({ messages }).byteLength }] });
    encodeExactly(cache, { messages: [...messages, { toJSON: () => cache.clear() }] });
  });

  test("and may do so between new items, at any depth, and fail", () => {
    const cache = createBodyCache();
    const inner = (depth) => ({
      toJSON() {
        expect(() => cache.encode({ messages: [long("half"), 1n] })).toThrow(TypeError);
        return depth === 0 ? "last" : cache.encode({ messages: [long(depth), inner(depth - 1), long("end")] }).text();
      },
    });
    const expected = (depth) =>
      depth === 0 ? "last" : JSON.stringify({ messages: [long(depth), expected(depth - 1), long("end")] });
    const around = (item) => ({ messages: ["a".repeat(40_000), long("before"), { item }], tools: [long("after")] });
    for (const depth of [3, 3, 2]) {
      expectExact(cache.encode(around(inner(depth))), JSON.stringify(around(expected(depth))));
    }
  });

  test("a cycle or a BigInt is a TypeError, after which the cache still works", () => {
    const cache = createBodyCache();
    const messages = conversation();
    encodeExactly(cache, { messages });
    const cycle = { content: long("cycle") };
    Object.assign(cycle, { left: cycle, right: cycle });
    for (const bad of [cycle, { count: 1n }, 1n]) {
      expect(() => cache.encode({ messages: [...messages, bad] })).toThrow(TypeError);
      expect(() => cache.encode({ messages, bad })).toThrow(TypeError);
    }
    expect(encodeExactly(cache, { messages }).reusedBytes).toBeGreaterThan(4000);
  });
});

test("wrong arguments are refused by name", () => {
  expect(() => createBodyCache({ maxBytes: -1 })).toThrow(/maxBytes to be 0 or more, got -1/);
  expect(() => createBodyCache({ idleMs: NaN })).toThrow(RangeError);
  expect(() => createBodyCache({ maxBytes: "1" })).toThrow(TypeError);
  expect(() => createBodyCache().encode({}, { session: 1 })).toThrow(/session to be a string/);
  expect(() => createBodyCache().drop()).toThrow(/session to be a string/);
  expect(() => createBodyCache().encode(undefined)).toThrow(/has a JSON form/);
});
