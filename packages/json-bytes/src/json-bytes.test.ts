import { runInNewContext } from "node:vm";
import { awkwardValues, corpusOrSkip } from "@reprise/mock-provider";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { jsonResponse, toJsonBytes, toJsonChunks } from "./index.ts";
import { probe } from "./probe.ts";

// So that these tests take the direct path on every runtime, with values of a bearable size.
vi.mock("./runtime.ts", async (actual) => ({ ...(await actual()), DIRECT_FROM: 32_768, SAMPLES_ANY_VALUE: true }));

const CONSTANTS = { nonFinite: "constants" };
const long = "x".repeat(600_000);
const joined = (value, options) => Buffer.concat([...toJsonChunks(value, options)]);
const text = (bytes) => Buffer.from(bytes).toString();
const encoders = Object.entries({ toJsonBytes, toJsonChunks: joined });

function expectNative(value) {
  const expected = Buffer.from(JSON.stringify(value));
  for (const [name, encode] of encoders) {
    const bytes = encode(value);
    if (!expected.equals(bytes)) expect.fail(`${name} differs on ${text(expected).replace(long, "…").slice(0, 300)}`);
  }
}

/** Alone, a value may go to the native encoder whole. Beside a long string, the walk has to deal with it. */
function expectNativeEverywhere(value) {
  expectNative([value]);
  expectNative({ long, value, items: [value, long, value], behind: { toJSON: () => value } });
}

/** Every object becomes one with no prototype, which is never handed to the native encoder. */
const withoutPrototypes = (json) =>
  JSON.parse(json, (_, value) => (value?.constructor === Object ? Object.setPrototypeOf(value, null) : value));

describe("the bytes are the native encoder's", () => {
  test("for every document that a parser must accept", (context) => {
    for (const row of corpusOrSkip(context, "json-documents")) {
      expectNative(JSON.parse(row.text));
      expectNativeEverywhere(withoutPrototypes(row.text));
    }
  });

  test("for real requests and answers", (context) => {
    for (const { request, response, contentType } of corpusOrSkip(context, "exchanges")) {
      const answer = contentType.includes("json") && response ? JSON.parse(response) : response;
      expectNative([request, answer]);
      expectNative(withoutPrototypes(JSON.stringify({ request, answer })));
    }
  });

  test.each(Object.entries(awkwardValues))("for %s", (_, create) => expectNativeEverywhere(create()));

  test("for random trees of awkward values and long strings", async () => {
    const unit = fc.constantFrom("a", '"', "\\", "\n", "\u001b", "é", "語", "😀", "\ud800", "\udc00", "\ufffd");
    const longString = fc.tuple(fc.string({ unit, minLength: 1 }), fc.nat(20_000)).map(([part, n]) => part.repeat(n));
    const awkward = fc.constantFrom(...Object.values(awkwardValues)).map((create) => create());
    const { tree } = fc.letrec((tie) => ({
      tree: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(fc.jsonValue({ maxDepth: 1 }), awkward, longString),
        fc.array(tie("tree"), { maxLength: 5 }),
        fc.dictionary(fc.string({ unit }), tie("tree"), { maxKeys: 5 }),
      ),
    }));
    await fc.assert(fc.property(tree, expectNativeEverywhere), { seed: 1, numRuns: 200 });
  });

  test("for long arrays, wide objects and long keys", () => {
    const items = Array.from({ length: 20_000 }, (_, i) => (i % 999 ? { i, text: "語".repeat(i % 9) } : new Date(i)));
    expectNative({ items, wide: Object.assign({}, items), [`${long}"`]: Array.from({ length: 9000 }) });
  });

  test("for boxes and objects from another realm, and for tags that lie", () => {
    expectNativeEverywhere(runInNewContext("[Object(1), Object('s'), Object(true), { a: [1] }, Object(Symbol())]"));
    expectNativeEverywhere([{ [Symbol.toStringTag]: "Number", a: new Date(0) }, Object.create(Number.prototype)]);
    expectNativeEverywhere(Object.assign(Object(1), { valueOf: () => 2 }));
  });

  test("where every array or BigInt has a toJSON", () => {
    const withToJson = (prototype, toJSON, value) => {
      Object.defineProperty(prototype, "toJSON", { value: toJSON, configurable: true });
      try {
        return [JSON.stringify(value), text(toJsonBytes(value)), text(joined(value))];
      } finally {
        delete prototype.toJSON;
      }
    };
    expect(new Set(withToJson(Array.prototype, (key) => [key, 1], { long, a: [] })).size).toBe(1);
    expect(new Set(withToJson(BigInt.prototype, (key) => key, { long, a: [1, 2n], b: 3n })).size).toBe(1);
  });

  test("without Buffer", async () => {
    const values = [{ a: "語" }, { a: 'é"\n語😀'.repeat(200_000), b: `${long}\ud800` }];
    vi.resetModules();
    const runtime = await vi.importActual("./runtime.ts");
    vi.doMock("./runtime.ts", () => ({ ...runtime, NodeBuffer: undefined }));
    const bare = await import("./index.ts");
    vi.doUnmock("./runtime.ts");
    for (const value of values) expect(Buffer.from(JSON.stringify(value)).equals(bare.toJsonBytes(value))).toBe(true);
    expect(bare.toJsonBytes(1).buffer.byteLength).toBe(1);
  });
});

describe.each(encoders)("%s", (_, encode) => {
  test("calls toJSON once, with its key, in the native order", () => {
    const keysSeenBy = (write) => {
      const keys = [];
      const spy = (result) => ({ toJSON: (key) => (keys.push(key), result) });
      write({ long, a: [1, spy(1), spy([spy(long)])], b: { c: spy(spy("never called")) } });
      write(spy(long));
      return keys;
    };
    expect(keysSeenBy(encode)).toEqual(keysSeenBy(JSON.stringify));
  });

  test("reads nothing that a toJSON hides", () => {
    const hidden = {
      get secret() {
        throw new Error("read");
      },
      toJSON: () => 1,
    };
    expect(text(encode({ hidden }))).toBe('{"hidden":1}');
  });

  test("lets a toJSON encode something else meanwhile", () => {
    const inner = { toJSON: () => encode("\n".repeat(600_000)).length };
    expect(text(encode({ long, inner, after: long })) === JSON.stringify({ long, inner: 1_200_002, after: long })).toBe(
      true,
    );
  });

  test("throws a TypeError for a cycle, a BigInt, a root with no JSON form and an unknown option", () => {
    const small = { items: [] };
    small.items.push(small);
    const large = { long, items: [] };
    large.items.push(large);
    const roots = [undefined, () => 1, Symbol("s"), { toJSON: () => undefined }];
    for (const value of [small, large, 1n, [Object(1n)], { long, a: [1n] }, { long, a: Object(1n) }, ...roots]) {
      expect(() => encode(value)).toThrow(TypeError);
      expect(() => encode(value, CONSTANTS)).toThrow(TypeError);
    }
    expect(() => encode(1, { nonFinite: "constant" })).toThrow(/"null" or "constants", got constant/);
  });

  test("gives the result or a RangeError for very deep nesting", () => {
    for (const depth of [1000, 200_000]) {
      const value = { long, deep: Array.from({ length: depth }).reduce((inner) => [inner], 0) };
      let outcome;
      try {
        outcome = text(encode(value)) === `{"long":"${long}","deep":${"[".repeat(depth)}0${"]".repeat(depth)}}`;
      } catch (error) {
        outcome = depth > 1000 && error instanceof RangeError;
      }
      expect(outcome).toBe(true);
    }
    const endless = { toJSON: () => ({ endless }) };
    expect(() => encode(endless, CONSTANTS)).toThrow(RangeError);
  });

  test("writes constants only on request, and only for numbers", () => {
    const value = { a: [NaN, 1, Infinity, null, "NaN"], b: { toJSON: () => -Infinity }, c: Object(NaN), d: -0 };
    expect(text(encode(value, CONSTANTS))).toBe('{"a":[NaN,1,Infinity,null,"NaN"],"b":-Infinity,"c":NaN,"d":0}');
    expect(text(encode(value, { nonFinite: "null" }))).toBe(JSON.stringify(value));
    expect(text(encode(NaN, CONSTANTS))).toBe("NaN");

    const many = Array.from({ length: 20_000 }, (_, i) => ({ logprob: i % 700 ? -i : -Infinity }));
    expect(text(encode(many, CONSTANTS)) === JSON.stringify(many).replaceAll("null", "-Infinity")).toBe(true);
  });
});

describe("toJsonBytes", () => {
  const isDirect = (value) => probe(value).isFasterDirectly;

  test("lists a wide object's keys once", () => {
    const wide = Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [`key${at}`, at % 9 ? at : undefined]));
    const ownKeys = vi.fn(Reflect.ownKeys);
    expect(text(toJsonBytes({ wide: new Proxy(wide, { ownKeys }) }))).toBe(JSON.stringify({ wide }));
    expect(ownKeys).toHaveBeenCalledOnce();
  });

  // On Bun the native encoder is the faster one for a text of this size.
  test("takes the direct path for a large completion, and the native one for much structure", () => {
    const completion = (message, logprobs) => ({ object: "chat.completion", choices: [{ message, logprobs }] });
    const tools = Array.from({ length: 200 }, () => ({ a: { b: { c: {}, d: {} }, e: [{}, {}, {}, {}] } }));
    expect(isDirect(completion({ content: long }))).toBe(true);
    expect(isDirect(completion({ tool_calls: [{ function: { arguments: long } }] }))).toBe(true);
    expect(isDirect({ tools, messages: [{ content: [{ source: { data: long + long } }] }] })).toBe(true);
    expect(isDirect(completion({ content: long }, Array(100_000).fill({ token: "a" })))).toBe(false);
    expect(isDirect(completion({ content: "short" }))).toBe(false);
  });

  test("keeps at most a quarter more than a large result, however its size was misjudged", () => {
    const texts = [long, "語".repeat(600_000), "\0".repeat(600_000), "\ud800".repeat(600_000), "😀".repeat(300_000)];
    for (const value of [...texts, texts.join(""), Array(30_000).fill("語")]) {
      const bytes = toJsonBytes(value);
      expect(Buffer.from(JSON.stringify(value)).equals(bytes)).toBe(true);
      expect(bytes.buffer.byteLength).toBeLessThanOrEqual(bytes.length * 1.25);
    }
  });

  test("gives plain byte arrays that later calls leave alone", () => {
    const values = Array.from({ length: 3000 }, (_, i) => ["a", "é", "語", "😀"][i % 4].repeat((i * 37) % 1500));
    const results = values.map((value) => toJsonBytes(value));
    expect(results.map(text)).toEqual(values.map((value) => JSON.stringify(value)));
    expect(new Set([...results, toJsonBytes(long)].map((bytes) => bytes.constructor))).toEqual(new Set([Uint8Array]));
  });
});

describe("toJsonChunks", () => {
  test("gives bounded chunks of whole characters, each with a buffer of its own", () => {
    const decoder = new TextDecoder("utf-8", { fatal: true });
    const value = [
      "\0".repeat(200_000),
      "a😀".repeat(200_000),
      Array(200).fill("😀\0".repeat(600)),
      Array(99_999).fill(0.1),
    ];
    const chunks = [...toJsonChunks(value)];
    for (const chunk of chunks) {
      expect(chunk.length).toBeGreaterThan(0);
      expect(chunk.length).toBeLessThanOrEqual(192 * 1024);
      expect(chunk.buffer.byteLength).toBe(chunk.length);
    }
    expect(chunks.map((chunk) => decoder.decode(chunk)).join("") === JSON.stringify(value)).toBe(true);
  });

  test("reads only as much of a long array as the chunks so far need", () => {
    let furthest = 0;
    const array = new Proxy(Array(500_000).fill(1), {
      get: (target, key) => ((furthest = Math.max(furthest, Number(String(key)) || 0)), target[key]),
    });
    toJsonChunks({ array }).next();
    expect(furthest).toBeGreaterThan(0);
    expect(furthest).toBeLessThan(25_000);
  });

  test("keeps two encodings apart when they take turns", () => {
    const values = ['a"'.repeat(99_999), "語\n".repeat(99_999)];
    const other = toJsonChunks(values[1]);
    const pairs = Array.from(toJsonChunks(values[0]), (chunk) => [chunk, other.next().value]);
    const texts = [0, 1].map((side) => text(Buffer.concat(pairs.map((pair) => pair[side]))));
    expect(texts).toEqual(values.map((value) => JSON.stringify(value)));
  });
});

describe("jsonResponse", () => {
  test.each([10, 2_000_000])("carries a value of %i characters, as it was at the call", async (length) => {
    const value = { content: "é".repeat(length), score: NaN };
    const response = jsonResponse(value, { status: 201, headers: { "x-id": "7" }, nonFinite: "constants" });
    value.content = "changed";
    expect([response.status, ...response.headers]).toEqual([
      201,
      ["content-type", "application/json; charset=utf-8"],
      ["x-id", "7"],
    ]);
    expect((await response.text()) === `{"content":"${"é".repeat(length)}","score":NaN}`).toBe(true);
  });

  test("keeps the caller's content type", () => {
    const response = jsonResponse({}, { headers: [["Content-Type", "application/problem+json"]] });
    expect(response.headers.get("content-type")).toBe("application/problem+json");
  });
});
