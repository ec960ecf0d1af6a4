import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PIECE_LENGTH, write } from "./writer.ts";

/** Plain ASCII, ASCII with escapes and non-Latin text each take another loop. */
const FILLERS = ["a", 'a"', "語"];

function isEscapedNatively(text) {
  // A long text takes the loop that suited the one before it.
  if (text.length > 256)
    write(
      () => {},
      (writer) => writer.escaped(text.slice(0, 256)),
    );
  const pieces = [];
  write(
    (bytes) => pieces.push(bytes.slice()),
    (writer) => writer.escaped(text),
  );
  return Buffer.from(JSON.stringify(text).slice(1, -1)).equals(Buffer.concat(pieces));
}

test("every code unit is escaped as the native encoder does, in every loop", () => {
  const wrong = [];
  for (const filler of FILLERS) {
    for (let unit = 0; unit < 0x10000; unit++) {
      for (const length of [4, 260]) {
        if (!isEscapedNatively(filler.repeat(length + (unit % 4)) + String.fromCharCode(unit)))
          wrong.push([filler, unit]);
      }
    }
  }
  expect(wrong).toEqual([]);
});

test("every pair of ASCII characters is, at either alignment", () => {
  const pairs = Array.from({ length: 0x4000 }, (_, pair) => String.fromCharCode(pair >> 7, pair & 0x7f));
  expect(
    pairs.filter(
      (pair) => !isEscapedNatively(pair) || !isEscapedNatively(`abé${pair}`) || !isEscapedNatively(`aé${pair}`),
    ),
  ).toEqual([]);
});

test("every character beyond the first plane is", () => {
  const all = Array.from({ length: 0x100000 }, (_, i) => String.fromCodePoint(0x10000 + i)).join("");
  expect(isEscapedNatively(all)).toBe(true);
  expect(isEscapedNatively(`a${all}`)).toBe(true);
});

test("every escape and surrogate is, at and around the edge of a piece", () => {
  const controls = Array.from({ length: 0x20 }, (_, unit) => String.fromCharCode(unit));
  const surrogates = ["😀", "\ud800", "\udc00", "\udc00\ud800", "\ud800😀", "😀\udc00"];
  const wrong = [];
  for (const filler of FILLERS) {
    for (const special of [...controls, ...surrogates, '"', "\\", "\x7f", "é", "\ufffd"]) {
      for (let at = PIECE_LENGTH - 3; at <= PIECE_LENGTH + 1; at++) {
        const text = "".padEnd(at, filler) + special;
        if (!isEscapedNatively(text) || !isEscapedNatively(text + filler)) wrong.push([filler, special, at]);
      }
    }
  }
  expect(wrong).toEqual([]);
});

test("random text is, whatever the piece before it left in the buffers", async () => {
  const unit = fc.oneof(fc.constantFrom('"', "\\", "\n", " ", "語"), fc.string({ unit: "binary", maxLength: 1 }));
  await fc.assert(fc.property(fc.string({ unit, maxLength: 60 }), isEscapedNatively), { seed: 1, numRuns: 5000 });
});
