// CPU per step over a growing conversation, through each model of the Vercel AI SDK.
import assert from "node:assert/strict";
import { createBodyCache, intercept } from "@reprise/interceptor";
import { longConversation, sampleConversation, spawnMockProvider } from "@reprise/mock-provider";
import { growingHistories, models, NEVER_SLOWER, steps, targetOf, type Model } from "../client/ai-sdk.ts";
import { costPerCall } from "../client/cost.ts";
import { cpuInPairs } from "../client/paired.ts";
import { realConversation } from "../harness/conversation.ts";
import { interleave, selected, toRow, type Context, type Row } from "../harness/index.ts";

export const everyRuntime = true;

const adapted = (model: Model): Model => intercept(model, { cache: createBodyCache() });

export default async function aiSdk(context: Context): Promise<Row[]> {
  const conversations = { real: realConversation(context), long: longConversation({ symbols: 0.04 }) };
  const [mock, hashing] = [await spawnMockProvider(), await spawnMockProvider({ digest: true })];
  const rows: Row[] = [];
  for (const [title, connect] of Object.entries(models)) {
    for (const [call, step] of Object.entries(steps)) {
      // The short conversation comes first, and warms the code up for the long one.
      for (const [kind, conversation] of Object.entries(conversations)) {
        const name = `${kind}: ${title}, ${call}`;
        if (!selected(context, name)) continue;
        const histories = growingHistories(conversation);
        const checked = adapted(connect(hashing.url));
        for (const history of histories.filter((_, at) => at % 40 === 0)) {
          assert.equal(
            await steps.generateText(checked, history),
            await steps.generateText(connect(hashing.url), history),
          );
        }
        const replay = async (model: Model): Promise<number> =>
          (await costPerCall(histories, (history) => step(model, history))).cpuMs;
        const samples = await interleave(
          { plain: () => replay(connect(mock.url)), reprise: () => replay(adapted(connect(mock.url))) },
          kind === "real" ? { rounds: 5, warmupRounds: 2 } : { rounds: 3, warmupRounds: 0 },
        );
        rows.push(toRow({ case: name, metric: "CPU", unit: "ms", target: targetOf(kind, title) }, samples));
      }
    }

    const name = `small requests, with a new model each: ${title}`;
    if (!selected(context, name)) continue;
    const small = Array.from({ length: 2000 }, (_, seed) =>
      growingHistories(sampleConversation({ messages: 6, bytes: 2000, seed })).at(-1)!,
    );
    const cache = createBodyCache();
    const samples = await cpuInPairs(small, {
      plain: (history) => steps.generateText(connect(mock.url), history),
      reprise: (history) => steps.generateText(intercept(connect(mock.url), { cache }), history),
    });
    rows.push(toRow({ case: name, metric: "CPU", unit: "ms", target: NEVER_SLOWER }, samples));
  }
  await Promise.all([mock.close(), hashing.close()]);
  return rows;
}
