import { corpusOrSkip } from "@reprise/mock-provider";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  addUsage,
  fromAnthropicUsage,
  fromGeminiUsage,
  fromOpenAIUsage,
  fromResponsesUsage,
  mergeStreamUsage,
  toAnthropicUsage,
  toChatCompletion,
  toOpenAIUsage,
  toResponsesUsage,
} from "./index.ts";

const readers = {
  chat: fromOpenAIUsage,
  responses: fromResponsesUsage,
  anthropic: fromAnthropicUsage,
  gemini: fromGeminiUsage,
};
const builders = [toOpenAIUsage, toResponsesUsage, toAnthropicUsage];
const full = { inputTokens: 100, outputTokens: 20, cachedInputTokens: 75, cacheWriteTokens: 5, reasoningTokens: 8 };

const counts = (inputTokens, outputTokens, details) => ({ inputTokens, outputTokens, ...details });
const attempt = (type, model, output_tokens) => ({ type, model, input_tokens: 100, output_tokens });

test.for([
  [
    "chat",
    { prompt_tokens: 100, completion_tokens: 5, cache_read_input_tokens: 90, cache_creation_input_tokens: 4 },
    counts(100, 5, { cachedInputTokens: 90, cacheWriteTokens: 4 }),
  ],
  [
    "chat",
    { prompt_tokens: 6, completion_tokens: 5, total_tokens: 101, cache_read_input_tokens: 90 },
    counts(96, 5, { cachedInputTokens: 90 }),
  ],
  [
    "chat",
    { prompt_tokens: 100, prompt_tokens_details: { cache_creation_input_tokens: 99 } },
    counts(100, 0, { cacheWriteTokens: 99 }),
  ],
  ["chat", { prompt_tokens: 3, completion_tokens: 20, reasoning_tokens: 15 }, counts(3, 20, { reasoningTokens: 15 })],
  ["chat", { prompt_tokens: 0, completion_tokens: 0, input_tokens: 7, output_tokens: 2 }, counts(7, 2)],
  ["responses", { prompt_tokens: 7, completion_tokens: 2 }, counts(7, 2)],
  [
    "responses",
    {
      input_tokens: 9,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: 4,
      output_tokens_details: { reasoning_tokens: 3 },
    },
    counts(9, 4, { cachedInputTokens: 0, reasoningTokens: 3 }),
  ],
  [
    "anthropic",
    { input_tokens: 100, output_tokens: 5, iterations: [attempt("compaction", "a", 20), attempt("message", "a", 5)] },
    counts(200, 25),
  ],
  [
    "anthropic",
    {
      input_tokens: 200,
      output_tokens: 5,
      iterations: [
        attempt("message", "a", 40),
        attempt("message", "b", 0),
        attempt("message", "c", 2),
        attempt("fallback_message", "c", 3),
      ],
    },
    counts(300, 45),
  ],
  [
    "gemini",
    {
      promptTokenCount: 9,
      toolUsePromptTokenCount: 3,
      cachedContentTokenCount: 4,
      candidatesTokenCount: 2,
      thoughtsTokenCount: 5,
    },
    counts(12, 7, { cachedInputTokens: 4, reasoningTokens: 5 }),
  ],
])("%s usage reads as it is meant: %j", ([api, usage, expected]) => {
  expect(readers[api](usage)).toStrictEqual(expected);
  expect(fromOpenAIUsage(toOpenAIUsage(expected))).toStrictEqual(expected);
  expect(fromAnthropicUsage(toAnthropicUsage(expected))).toStrictEqual(expected);
});

test("in a stream, a zero takes back no count, unless its event accounts for the whole prompt", () => {
  const start = { input_tokens: 100, cache_read_input_tokens: 20, output_tokens: 1 };
  const after = (later) => fromAnthropicUsage(mergeStreamUsage(start, { output_tokens: 5, ...later }));
  expect(after({ input_tokens: 0, cache_read_input_tokens: 0 })).toEqual(counts(120, 5, { cachedInputTokens: 20 }));
  expect(after({ input_tokens: 0, cache_read_input_tokens: 120 })).toEqual(counts(120, 5, { cachedInputTokens: 120 }));
});

test("real usage of every provider reads as expected, and survives the trip through each shape", (context) => {
  for (const { api, usage, expected } of corpusOrSkip(context, "usage")) {
    expect(readers[api](usage)).toStrictEqual(expected);
    expect(fromOpenAIUsage(toOpenAIUsage(expected))).toStrictEqual(expected);
    expect(fromAnthropicUsage(toAnthropicUsage(expected))).toStrictEqual(expected);
    expect(fromResponsesUsage(toResponsesUsage(expected))).toMatchObject(expected);
  }
});

describe("Anthropic's shape", () => {
  test("leaves cached tokens out of input_tokens", () => {
    expect(toAnthropicUsage({ inputTokens: 100, outputTokens: 1, cachedInputTokens: 75 })).toMatchObject({
      input_tokens: 25,
      cache_read_input_tokens: 75,
      cache_creation_input_tokens: null,
      output_tokens_details: null,
    });
  });

  test("has its cache reads and writes added to the prompt", () => {
    const usage = {
      input_tokens: 7,
      cache_read_input_tokens: 9000,
      cache_creation_input_tokens: 500,
      output_tokens: 1,
    };
    expect(toOpenAIUsage(fromAnthropicUsage(usage)).prompt_tokens).toBe(9507);
  });

  test("has its advisor iterations added, and its message iterations not", () => {
    const iterations = [
      { type: "message", input_tokens: 2390, output_tokens: 10 },
      { type: "advisor_message", input_tokens: 2518, output_tokens: 5 },
    ];
    const usage = fromAnthropicUsage({ input_tokens: 2390, output_tokens: 10, iterations });
    expect(usage).toStrictEqual({ inputTokens: 4908, outputTokens: 15 });
  });
});

describe("OpenAI's shapes", () => {
  test("count reasoning that only the total includes", () => {
    const details = { reasoning_tokens: 90 };
    const expected = { inputTokens: 10, outputTokens: 96, reasoningTokens: 90 };
    expect(
      fromOpenAIUsage({
        prompt_tokens: 10,
        completion_tokens: 6,
        total_tokens: 106,
        completion_tokens_details: details,
      }),
    ).toEqual(expected);
    expect(
      fromResponsesUsage({ input_tokens: 10, output_tokens: 6, total_tokens: 106, output_tokens_details: details }),
    ).toEqual(expected);
  });

  test("do not take a missing prompt for output", () => {
    expect(fromOpenAIUsage({ completion_tokens: 6, total_tokens: 106 })).toEqual({ inputTokens: 100, outputTokens: 6 });
  });

  test("take the first cached count that is above zero", () => {
    const cached = (fields) => fromOpenAIUsage({ prompt_tokens: 9, ...fields }).cachedInputTokens;
    expect(cached({ prompt_tokens_details: { cached_tokens: 0 }, prompt_cache_hit_tokens: 2 })).toBe(2);
    expect(
      cached({ prompt_tokens_details: { cached_tokens: null }, prompt_cache_hit_tokens: 2, num_cached_tokens: 3 }),
    ).toBe(2);
    expect(cached({ num_cached_tokens: 3, cached_tokens: 4 })).toBe(3);
    expect(cached({ cached_tokens: 4 })).toBe(4);
  });

  test("are written with their keys in order", () => {
    expect(JSON.stringify(toOpenAIUsage(full))).toBe(
      '{"completion_tokens":20,"prompt_tokens":100,"total_tokens":120,"completion_tokens_details":{"reasoning_tokens":8},"prompt_tokens_details":{"cached_tokens":75,"cache_write_tokens":5}}',
    );
  });

  test("keep a zero, and leave out what is null or missing", () => {
    const stated = { completion_tokens: 1, prompt_tokens: 2, total_tokens: 3 };
    const again = (details) => toOpenAIUsage(fromOpenAIUsage({ ...stated, ...details }));
    for (const prompt_tokens_details of [{ cached_tokens: 0 }, { cache_write_tokens: 0 }]) {
      expect(again({ prompt_tokens_details })).toStrictEqual({ ...stated, prompt_tokens_details });
    }
    expect(again({ prompt_tokens_details: null, completion_tokens_details: { reasoning_tokens: null } })).toStrictEqual(
      stated,
    );
  });
});

test("no usage is never zeros", () => {
  for (const build of builders) expect([build(null), build(undefined)]).toEqual([null, null]);
  for (const read of Object.values(readers)) {
    for (const nothing of [null, undefined, {}, { trafficType: "ON_DEMAND" }]) expect(read(nothing)).toBeUndefined();
  }
});

test("no count is negative or NaN, whatever a provider sends", async () => {
  const count = fc.oneof(fc.nat(1000), fc.constantFrom(null, undefined, NaN, -1, Infinity, "7", {}));
  const some = (names, more) =>
    fc.record({ ...Object.fromEntries(names.split(" ").map((name) => [name, count])), ...more }, { requiredKeys: [] });
  const details = fc.option(some("cached_tokens cache_write_tokens reasoning_tokens thinking_tokens"));
  const anthropic = "input_tokens output_tokens cache_read_input_tokens cache_creation_input_tokens";
  const gemini =
    "promptTokenCount toolUsePromptTokenCount cachedContentTokenCount candidatesTokenCount thoughtsTokenCount";
  const sent = some(`${anthropic} ${gemini} prompt_tokens completion_tokens total_tokens num_cached_tokens`, {
    prompt_tokens_details: details,
    completion_tokens_details: details,
    input_tokens_details: details,
    output_tokens_details: details,
    iterations: fc.oneof(count, fc.array(fc.option(some(anthropic, { type: fc.constant("compaction") })))),
  });
  const isSound = (value) =>
    typeof value === "object" ? Object.values(value ?? {}).every(isSound) : Number.isInteger(value) && value >= 0;
  const holds = (shape) =>
    Object.values(readers).every((read) => {
      const usage = read(shape);
      return isSound([usage ?? null, addUsage(usage, usage), ...builders.map((build) => build(usage))]);
    });
  await fc.assert(fc.property(sent, holds), { seed: 1, numRuns: 2000 });
});

test("a sum has the details that either side has", () => {
  const sum = addUsage(
    { inputTokens: 1, outputTokens: 2, cachedInputTokens: 0 },
    { inputTokens: 10, outputTokens: 20, reasoningTokens: 3 },
  );
  expect(sum).toStrictEqual({ inputTokens: 11, outputTokens: 22, cachedInputTokens: 0, reasoningTokens: 3 });
  expect(addUsage(full, full)).toEqual(Object.fromEntries(Object.entries(full).map(([key, n]) => [key, 2 * n])));
  expect(addUsage(full, undefined)).toStrictEqual(full);
});

test("in a stream, each field's last value that is not null wins", () => {
  const events = [
    { input_tokens: 7, cache_read_input_tokens: 90, output_tokens: 1, output_tokens_details: { thinking_tokens: 1 } },
    null,
    { input_tokens: null, output_tokens: 30, output_tokens_details: { thinking_tokens: null } },
  ].map(Object.freeze);
  const usage = fromAnthropicUsage(events.reduce((seen, event) => mergeStreamUsage(seen, event), undefined));
  expect(usage).toStrictEqual({ inputTokens: 97, outputTokens: 30, cachedInputTokens: 90, reasoningTokens: 1 });
  expect(mergeStreamUsage(null, null)).toBeUndefined();
});

describe("toChatCompletion", () => {
  test("has no reasoning, tool calls or usage unless there are some", () => {
    expect(toChatCompletion({ id: "c", created: 0, model: "m", content: "", toolCalls: [] })).toStrictEqual({
      id: "c",
      object: "chat.completion",
      created: 0,
      model: "m",
      choices: [
        { index: 0, message: { role: "assistant", content: "", refusal: null }, logprobs: null, finish_reason: "stop" },
      ],
      usage: null,
    });
  });

  test("carries all three, and finishes with tool_calls unless told otherwise", () => {
    const toolCalls = [{ id: "t", name: "read", arguments: "{}" }];
    const generated = { model: "m", content: null, reasoning: "hm", toolCalls, usage: full };
    const { choices, usage } = toChatCompletion(generated);
    expect(choices[0].message).toMatchObject({
      content: null,
      reasoning_content: "hm",
      tool_calls: [{ id: "t", type: "function", function: { name: "read", arguments: "{}" } }],
    });
    expect([choices[0].finish_reason, usage]).toEqual(["tool_calls", toOpenAIUsage(full)]);
    expect(toChatCompletion({ ...generated, finishReason: "length" }).choices[0].finish_reason).toBe("length");
  });

  test("makes up a new id, and the time in seconds", () => {
    const [first, second] = [1, 2].map(() => toChatCompletion({ model: "m", content: "" }));
    expect(first.id).toMatch(/^chatcmpl-./);
    expect(first.id).not.toBe(second.id);
    expect(Math.abs(first.created - Date.now() / 1000)).toBeLessThan(60);
  });
});
