// Building a usage object directly, against building it through a schema, as gateways do.
import assert from "node:assert/strict";
import { getHeapStatistics } from "node:v8";
import { toOpenAIUsage, type Usage } from "@reprise/usage-shape";
import { z } from "zod";
import {
  interleave,
  selected,
  timeInterleaved,
  toRow,
  type Context,
  type Row,
  type Samples,
} from "../harness/index.ts";

const schema = z.object({
  completion_tokens: z.number(),
  prompt_tokens: z.number(),
  total_tokens: z.number(),
  completion_tokens_details: z.object({ reasoning_tokens: z.number() }).optional(),
  prompt_tokens_details: z.object({ cached_tokens: z.number(), cache_write_tokens: z.number().optional() }).optional(),
});

/** Each case has the literal that its result is: the floor for time and for memory. */
const cases: Record<string, { usage: Usage; literal: (usage: Usage) => object }> = {
  "toOpenAIUsage, totals only": {
    usage: { inputTokens: 9507, outputTokens: 96 },
    literal: (usage) => ({
      completion_tokens: usage.outputTokens,
      prompt_tokens: usage.inputTokens,
      total_tokens: usage.inputTokens + usage.outputTokens,
    }),
  },
  "toOpenAIUsage, every detail": {
    usage: { inputTokens: 9507, outputTokens: 96, cachedInputTokens: 9000, cacheWriteTokens: 500, reasoningTokens: 90 },
    literal: (usage) => ({
      completion_tokens: usage.outputTokens,
      prompt_tokens: usage.inputTokens,
      total_tokens: usage.inputTokens + usage.outputTokens,
      completion_tokens_details: { reasoning_tokens: usage.reasoningTokens },
      prompt_tokens_details: { cached_tokens: usage.cachedInputTokens, cache_write_tokens: usage.cacheWriteTokens },
    }),
  },
};

/** One call takes about as long as the harness's own step, so each contender makes this many in a loop of its own. */
const CALLS = 1000;

/** Every result is stored here, so that the compiler must make it. Collecting them in an array would cost as much. */
const sink: { result?: unknown } = {};

/** The heap's growth during a call, garbage included. The median drops the few rounds that meet a collection. */
function allocatedBytes(call: () => unknown): number {
  const before = getHeapStatistics().used_heap_size;
  call();
  return getHeapStatistics().used_heap_size - before;
}

const perCall = (samples: Samples): Samples =>
  Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, values.map((value) => value / CALLS)]));

export default async function usageShape(context: Context): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, { usage, literal }] of Object.entries(cases)) {
    if (!selected(context, name)) continue;
    const usages = Array.from({ length: CALLS }, (_, i) => ({ ...usage, outputTokens: usage.outputTokens + i }));
    const calls = {
      zod: () => {
        for (let i = 0; i < CALLS; i++) sink.result = schema.parse(literal(usages[i]!));
        return sink.result;
      },
      reprise: () => {
        for (let i = 0; i < CALLS; i++) sink.result = toOpenAIUsage(usages[i]!);
        return sink.result;
      },
      literal: () => {
        for (let i = 0; i < CALLS; i++) sink.result = literal(usages[i]!);
        return sink.result;
      },
    };
    for (const call of Object.values(calls)) assert.equal(JSON.stringify(call()), JSON.stringify(calls.literal()));

    const times = await timeInterleaved(calls, { warmupRounds: 4 });
    rows.push(toRow({ case: name, metric: "time", unit: "ms" }, perCall(times)));
    const bytes = await interleave(
      {
        literal: () => allocatedBytes(calls.literal),
        reprise: () => allocatedBytes(calls.reprise),
        zod: () => allocatedBytes(calls.zod),
      },
      { rounds: 15 },
    );
    rows.push(toRow({ case: name, metric: "allocated", unit: "bytes", target: { atMost: 1.05 } }, perCall(bytes)));
  }
  return rows;
}
