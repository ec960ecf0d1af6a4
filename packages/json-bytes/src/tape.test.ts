import { awkwardValues, corpusOrSkip } from "@reprise/mock-provider";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { borrowBuffer, POOL_BYTES, returnBuffer } from "./pool.ts";
import { resolve } from "./resolve.ts";
import { withTape } from "./tape.ts";
import { write } from "./writer.ts";

function isWrittenNatively(value) {
  const pieces = [];
  withTape((tape) => {
    tape.add(resolve([value], ""));
    write(
      (bytes) => pieces.push(bytes.slice()),
      (writer) => writer.value(tape.tokens, 0),
    );
  });
  return Buffer.from(JSON.stringify([value])).equals(Buffer.concat(pieces));
}

test.for(Object.keys(awkwardValues))("a tape gives the native encoder's bytes for %s", (name) => {
  expect(isWrittenNatively([awkwardValues[name](), { member: awkwardValues[name]() }])).toBe(true);
});

test("and for random values", async () => {
  const value = fc.anything({
    stringUnit: "binary",
    withBoxedValues: true,
    withDate: true,
    withNullPrototype: true,
    withSparseArray: true,
    withTypedArray: false,
  });
  await fc.assert(fc.property(value, isWrittenNatively), { seed: 1, numRuns: 2000 });
});

test("and for every document that a parser must accept", (context) => {
  expect(corpusOrSkip(context, "json-documents").filter(({ text }) => !isWrittenNatively(JSON.parse(text)))).toEqual(
    [],
  );
});

test("and wherever the scratch buffer fills up", () => {
  const tails = [[[], {}], [{ a: [1, ","] }, 2 ** 31 - 1, -0, 10], { "\u0001": "\u0001".repeat(32_768) }];
  for (let length = 32_740; length < 32_775; length++) {
    for (const tail of tails) expect(isWrittenNatively(["\n".padEnd(length, "a"), tail])).toBe(true);
  }
  expect(isWrittenNatively(Array.from({ length: 200_000 }, (_, at) => (at % 2 ? [] : at)))).toBe(true);
});

test("a value that is not the expected one gives the tokens that it always would, and one that is gives none", async () => {
  const tokensOf = (add) => withTape((tape) => [add(tape), tape.tokens.slice(0, tape.length), tape.size]);
  const small = fc.anything({
    key: fc.constantFrom("a", "b", "0"),
    values: [fc.constantFrom("a", 1, null, undefined, NaN)],
    maxKeys: 2,
    maxDepth: 3,
  });
  const value = fc.oneof(
    small,
    fc.constantFrom(...Object.values(awkwardValues)).map((make) => make()),
  );
  const property = fc.property(value, value, (before, after) => {
    const [, expected] = tokensOf((tape) => tape.add([before, 1]));
    const [, tokens, size] = tokensOf((tape) => tape.add([after, 1]));
    const result = tokensOf((tape) => tape.addUnless([after, 1], expected));
    expect(result).toEqual(result[0] ? [true, [], 0] : [false, tokens, size]);
    if (result[0]) expect(tokens).toEqual(expected);
  });
  await fc.assert(property, { seed: 2, numRuns: 5000 });
});

test("the pool hands out a returned buffer once, to a request of about its size, and keeps a bounded amount", () => {
  const size = POOL_BYTES / 10;
  const returned = Array.from({ length: 20 }, () => borrowBuffer(size));
  returned.forEach(returnBuffer);
  expect(returned.includes(borrowBuffer(size / 10))).toBe(false);
  const again = Array.from({ length: 20 }, () => borrowBuffer(size));
  expect(new Set(again).size).toBe(20);
  expect(again.filter((buffer) => returned.includes(buffer))).toHaveLength(8);
});
