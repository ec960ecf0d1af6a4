// CPU per turn of a 2 MB conversation in a route handler of Next.js, with all that Next.js itself does for the turn.
import assert from "node:assert/strict";
import { spawnMockProvider } from "@reprise/mock-provider";
import { textConversation } from "../client/text-conversation.ts";
import { interleave, selected, toRow, type Context, type Row } from "../harness/index.ts";
import { buildApp, startApp, type App } from "./next/app.ts";

const TURNS = 40;

const cases = {
  "Next.js route: openai": "openai",
  "Next.js route: AI SDK": "ai",
  "Next.js route: AI SDK, with no abortSignal": "ai without a signal",
};

const conversation = textConversation();

interface Turn {
  text: string;
  sent?: string;
  cpuMs: number;
  isPatched: boolean;
}

/** Starts the conversation anew and takes its turns. The first three fill the cache, and are not counted. */
async function takeTurns({ url }: App, sdk: string, origin: string, count: number): Promise<Turn[]> {
  await fetch(url, { method: "PUT", body: JSON.stringify(conversation) });
  const turns: Turn[] = [];
  while (turns.length < count + 3) {
    turns.push((await (await fetch(url, { method: "POST", body: JSON.stringify({ sdk, origin }) })).json()) as Turn);
  }
  return turns.slice(2);
}

export default async function next(context: Context): Promise<Row[]> {
  const chosen = Object.entries(cases).filter(([name]) => selected(context, name));
  if (chosen.length === 0) return [];
  buildApp();
  const [mock, hashing] = [await spawnMockProvider(), await spawnMockProvider({ digest: true })];
  const apps = {
    plain: await startApp({}),
    "intercept alone": await startApp({ INTERCEPT: "1" }),
    reprise: await startApp({ INTERCEPT: "1", INSTALL: "1" }),
  };
  const rows: Row[] = [];
  try {
    for (const [name, sdk] of chosen) {
      const [[plain], [installed]] = [
        await takeTurns(apps.plain, sdk, hashing.url, 0),
        await takeTurns(apps.reprise, sdk, hashing.url, 0),
      ] as [[Turn], [Turn]];
      assert.deepEqual([installed.text, installed.sent, installed.isPatched], [plain.text, "bytes", true]);
      const measures = Object.entries(apps).map(([side, app]) => [
        side,
        async () => {
          const turns = await takeTurns(app, sdk, mock.url, TURNS);
          return (turns.at(-1)!.cpuMs - turns[0]!.cpuMs) / TURNS;
        },
      ]);
      const samples = await interleave(Object.fromEntries(measures), { rounds: 5, warmupRounds: 2 });
      rows.push(toRow({ case: name, metric: "CPU", unit: "ms", target: { timesLess: 2 } }, samples));
    }
  } finally {
    await Promise.all([mock.close(), hashing.close(), ...Object.values(apps).map((app) => app.stop())]);
  }
  return rows;
}
