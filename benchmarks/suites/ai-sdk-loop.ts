// CPU per step of a tool loop that goes on from the middle of a conversation, in both versions of the Vercel AI SDK.
import assert from "node:assert/strict";
import { createBodyCache, intercept } from "@reprise/interceptor";
import { longConversation, spawnMockProvider } from "@reprise/mock-provider";
import * as ai7 from "ai";
import * as ai6 from "ai-6";
import { createAnthropic } from "ai-6-anthropic";
import { createGoogleGenerativeAI as createGoogle } from "ai-6-google";
import { createOpenAI } from "ai-6-openai";
import { createOpenAICompatible } from "ai-6-openai-compatible";
import { growingHistories, models, modelsOf, targetOf, type Model } from "../client/ai-sdk.ts";
import { costPerCall } from "../client/cost.ts";
import { realConversation } from "../harness/conversation.ts";
import { interleave, selected, toRow, type Context, type Row } from "../harness/index.ts";

const STEPS = 50;

// Version 6 is called in the same way, though its types differ.
const versions = {
  7: { ai: ai7, models },
  6: {
    ai: ai6 as unknown as typeof ai7,
    models: modelsOf({ createAnthropic, createOpenAI, createGoogle, createOpenAICompatible } as never),
  },
};

/** The CPU of each step of one call. */
async function cpuPerStep(ai: typeof ai7, model: Model, messages: ai7.ModelMessage[], count: number): Promise<number> {
  let line = 0;
  const read = ai.tool({
    inputSchema: ai.jsonSchema({ type: "object" }),
    execute: () => `This is line ${line++} of the file.\n`.repeat(40),
  });
  const { cpuMs } = await costPerCall([messages], async () => {
    const { steps } = await ai.generateText({ model, messages, tools: { read }, stopWhen: ai.stepCountIs(count) });
    assert.equal(steps.length, count);
  });
  return cpuMs / count;
}

export default async function aiSdkLoop(context: Context): Promise<Row[]> {
  const conversations = { real: realConversation(context), long: longConversation({ symbols: 0.04 }) };
  const mock = await spawnMockProvider({ callsTool: "read" });
  const rows: Row[] = [];
  for (const [version, { ai, models }] of Object.entries(versions)) {
    for (const [title, connect] of Object.entries(models)) {
      for (const [kind, conversation] of Object.entries(conversations)) {
        const histories = growingHistories(conversation);
        const history = histories[histories.length >> 1]!;
        // Version 6 validates all messages at the start of a call, which a call of one step pays for each time.
        for (const count of version === "6" && title === "Anthropic" ? [STEPS, 1] : [STEPS]) {
          const name = `${kind}: ${title}, AI SDK ${version}, ${count === 1 ? "a call for each step" : `${count} steps`}`;
          if (!selected(context, name)) continue;
          const plain = connect(mock.url);
          const adapted = (): Model => intercept(connect(mock.url), { cache: createBodyCache() });
          const warm = count === 1 ? adapted() : undefined;
          const samples = await interleave(
            {
              plain: () => cpuPerStep(ai, plain, history, count),
              reprise: () => cpuPerStep(ai, warm ?? adapted(), history, count),
            },
            count === 1
              ? { rounds: 31, warmupRounds: 10 }
              : kind === "real"
                ? { rounds: 7, warmupRounds: 10 }
                : { rounds: 3, warmupRounds: 0 },
          );
          rows.push(toRow({ case: name, metric: "CPU", unit: "ms", target: targetOf(kind, title) }, samples));
        }
      }
    }
  }
  await mock.close();
  return rows;
}
