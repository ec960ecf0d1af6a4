import { APIS } from "@reprise/apis";
import { apiOfPath } from "@reprise/apis/prompt-cache";
import { corpusOrSkip } from "@reprise/mock-provider";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { reporterOf, START } from "./fixture.ts";
import { reportText } from "./text/text.ts";

/** Makes every kind of output, and checks what must hold of any. */
async function checkOutputs(turns) {
  const reporter = await reporterOf(turns);
  const report = reporter.report();
  expect(report.threads.flatMap((thread) => thread.turns).sort((a, b) => a - b)).toEqual(turns.map((_, at) => at + 1));
  for (const { context, largestTurn } of report.threads) {
    const { usage } = turns[largestTurn - 1];
    if (usage && context.length > 0)
      expect(context.reduce((sum, { tokens }) => sum + tokens, 0)).toBe(usage.inputTokens);
  }
  for (const { cost } of report.timeline) expect(cost === null || cost >= 0).toBe(true);
  expect(reportText(report, { all: true })).not.toMatch(/NaN|undefined|Infinity|\[object/);
  expect([...reporter.toHtml()].join("")).toMatch(/<\/script>\n$/);
  expect([...reporter.toMessages()]).toHaveLength(report.threads.length);
  expect(reporter.toAtif().steps).not.toEqual([]);
  return report;
}

const NAMES =
  `type role content parts text name id call_id tool_use_id tool_call_id tool_calls function arguments input output tools
  messages contents system instructions systemInstruction choices message candidates usage iterations logprobs functionCall
  functionResponse cache_control thinking source cost model conversation previous_response_id output_tokens usageMetadata`.split(
    /\s+/,
  );
const WORDS =
  "user assistant model tool system text tool_use tool_result function_call function_call_output reasoning image gpt-5".split(
    " ",
  );

test("any JSON in the place of a request or an answer gives a report", async () => {
  const { object } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, true, 0, -1, 2.5, "", ...WORDS),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.array(tie("object"), { maxLength: 2 }),
      tie("object"),
    ),
    object: fc.dictionary(fc.constantFrom(...NAMES), tie("value"), { maxKeys: 6, noNullPrototype: true }),
  }));
  const list = fc.array(object, { maxLength: 4 });
  const turn = fc
    .tuple(fc.constantFrom(...Object.keys(APIS)), object, list, object, list)
    .map(([api, request, items, response, said]) => ({
      api,
      request: { [APIS[api].conversationField]: items, ...request },
      response: {
        content: said,
        output: said,
        choices: [{ message: said[0] }],
        candidates: [{ content: { parts: said } }],
        ...response,
      },
      usage: { inputTokens: 5000, outputTokens: 1 },
      startedAt: START,
      durationMs: 1,
    }));
  await fc.assert(
    fc.asyncProperty(fc.array(turn, { minLength: 1, maxLength: 3 }), async (turns) => {
      await checkOutputs([...turns, ...turns]);
    }),
    { seed: 15, numRuns: 150 },
  );
});

test("real exchanges of eleven providers give a report", async (context) => {
  const turns = corpusOrSkip(context, "exchanges").flatMap(({ path, request, status, contentType, response: text }) => {
    const api = apiOfPath(path.split("?")[0]);
    if (!api || status !== 200 || !contentType.includes("json")) return [];
    const response = JSON.parse(text);
    return [{ api, request, response, usage: APIS[api].usage(response), startedAt: START, durationMs: 1 }];
  });
  const { timeline } = await checkOutputs(turns);
  expect(timeline.filter(({ cost }) => cost > 0).length).toBeGreaterThan(turns.length / 2);
  expect(timeline.flatMap(({ tools }) => tools)).not.toContain("");
});
