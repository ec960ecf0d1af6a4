import { expect, test } from "vitest";
import { codingConversation, longConversation, sampleConversation } from "./index.ts";

test.for([
  ["long", longConversation, 400, 8_850_000, true],
  ["coding", codingConversation, 900, 630_000, false],
  ["non-Latin", () => sampleConversation({ messages: 50, bytes: 200_000, nonLatin: true }), 50, 200_000, false],
])("the %s conversation has its stated size", ([, make, count, bytes, ascii]) => {
  const messages = make();
  const json = JSON.stringify(messages);
  expect(messages).toHaveLength(count);
  expect(Buffer.byteLength(json) / bytes).toBeCloseTo(1, 2);
  expect(Buffer.byteLength(json) === json.length).toBe(ascii);
});

test("the seed decides the conversation", () => {
  expect(sampleConversation({ seed: 2 })).toEqual(sampleConversation({ seed: 2 }));
  expect(sampleConversation({ seed: 2 })).not.toEqual(sampleConversation({ seed: 3 }));
});
