import { awkwardValues } from "@reprise/mock-provider";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fingerprint, firstDifference, isPartOf, matches, snapshot, toJson } from "./index.ts";

const awkward = Object.entries(awkwardValues);
const placements = [(value) => value, (value) => [value], (value) => ({ key: value })];

describe("matches", () => {
  test("is true of plain data exactly when the JSON is the same", async () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom("a", "b", "1", 1, 0, -0, NaN, null, true, undefined),
        fc.array(tie("value"), { maxLength: 2 }),
        fc.dictionary(fc.constantFrom("a", "b", "1"), tie("value"), { maxKeys: 2 }),
      ),
    }));
    let same = 0;
    await fc.assert(
      fc.property(value, value, (a, b) => {
        const equal = JSON.stringify([a]) === JSON.stringify([b]);
        same += Number(equal);
        expect(matches(snapshot([a]), [b])).toBe(equal);
        expect(firstDifference(snapshot([a]), [b]) === undefined).toBe(equal);
        if (equal) expect(fingerprint([a]).hash).toBe(fingerprint([b]).hash);
      }),
      { seed: 1, numRuns: 5000 },
    );
    expect(same).toBeGreaterThan(50);
  });

  test("never joins two awkward values whose JSON differs", () => {
    const plain = [{}, [], { a: 1 }, { x: 1 }, [1], [3], "boxed", true, { own: 2, inherited: 1 }];
    const values = [...awkward.map(([, make]) => make()), ...plain];
    for (const place of placements) {
      for (const a of values.map(place)) {
        const before = snapshot(a);
        for (const b of values.map(place)) if (matches(before, b)) expect(JSON.stringify(b)).toBe(JSON.stringify(a));
      }
    }
  });

  test.each(["Date", "class instance", "toJSON", "hidden toJSON", "array with toJSON", "boxed string"])(
    "never matches a %s, even the same one",
    (name) => {
      const message = { content: awkwardValues[name]() };
      expect(matches(snapshot(message), message)).toBe(false);
      expect(fingerprint(message).opaque).toBe(true);
    },
  );

  test("sees an edit in place, and a change of key order", () => {
    const message = { role: "user", content: [{ type: "text", text: "a long enough text" }] };
    const before = snapshot(message);
    expect(matches(before, structuredClone(message))).toBe(true);
    expect(matches(before, { content: message.content, role: "user" })).toBe(false);
    message.content[0].text += "!";
    expect(matches(before, message)).toBe(false);
  });

  test("gives up quickly on a cycle that branches", () => {
    const cycle = {};
    Object.assign(cycle, { left: cycle, right: cycle });
    expect(matches(snapshot(cycle), cycle)).toBe(false);
    expect(fingerprint(cycle, true).size).toBeGreaterThan(0);
  });
});

test.each([
  [{ content: [1, 2, { text: "a" }] }, { content: [1, 2, { text: "b" }] }, "content[2].text"],
  [{ a: 1, b: 2, c: 3 }, { a: 1, c: 3 }, "b"],
  [{ a: 1, c: 3 }, { a: 1, b: 2, c: 3 }, "b"],
  [{ a: 1, b: 2 }, { a: 1 }, "b"],
  [{ a: 1, b: 2 }, { b: 2, a: 1 }, "b"],
  [[1, 2], [1], "[1]"],
  [[1], [1, 2], "[1]"],
  [{ a: { "x-y": 1 } }, { a: { "x-y": 2 } }, 'a["x-y"]'],
  [{ at: new Date(0) }, { at: new Date(0) }, "at"],
  ["a", "b", ""],
  [{ a: 1 }, { a: 1, b: undefined }, undefined],
])("firstDifference of %j and %j is %j", (before, after, path) => {
  expect(firstDifference(snapshot(before), after)).toBe(path);
});

describe("toJson", () => {
  test("equals JSON.stringify on any JSON value", async () => {
    await fc.assert(
      fc.property(fc.jsonValue({ stringUnit: "binary" }), (value) => {
        expect(toJson(snapshot(value))).toBe(JSON.stringify(value));
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  test.each(awkward)("is right, or absent where nothing matches: %s", (_, make) => {
    for (const place of placements) {
      const value = place(make());
      const before = snapshot(value);
      expect(toJson(before)).toBe(matches(before, value) ? JSON.stringify(value) : undefined);
    }
  });
});

test("isPartOf recognises a message whose cache marker has gone", () => {
  const marked = snapshot({ role: "user", content: [{ type: "text", text: "hi", cache_control: { type: "e" } }] });
  expect(isPartOf(snapshot({ role: "user", content: [{ type: "text", text: "hi" }] }), marked)).toBe(true);
  expect(isPartOf(snapshot({ role: "user", content: "hi" }), marked)).toBe(true);
  expect(isPartOf(snapshot({ role: "user", content: "ho" }), marked)).toBe(false);
});

test("a thorough fingerprint tells apart strings that differ in any one character", () => {
  const texts = Array.from({ length: 501 }, (_, at) => "x".repeat(at) + "y" + "x".repeat(500 - at));
  expect(new Set(texts.map((text) => fingerprint(text, true).hash)).size).toBe(501);
});
