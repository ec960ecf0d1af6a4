// What a whole program gains: an agent loop with streamed answers, as one process with and one without `intercept`.
import { spawnMockProvider } from "@reprise/mock-provider";
import type { AgentJob, AgentResult } from "../client/agent.ts";
import { interleave, runScript, selected, toRow, type Context, type Row } from "../harness/index.ts";

const SIZES = {
  "200 turns, 8.85 MB": { messages: 400, bytes: 8_850_000 },
  "450 turns, 0.6 MB": { messages: 900, bytes: 400_000 },
};

const METRICS = [
  ["CPU", "cpuMs", "ms"],
  ["longest stall", "stallMs", "ms"],
  ["peak memory", "peakBytes", "bytes"],
] as const;

export default async function agentLoop(context: Context): Promise<Row[]> {
  const mock = await spawnMockProvider();
  const rows: Row[] = [];
  for (const [label, size] of Object.entries(SIZES)) {
    for (const sdk of ["openai", "anthropic"] as const) {
      const name = `${label}: ${sdk}`;
      if (!selected(context, name)) continue;
      const results = { plain: [] as AgentResult[], reprise: [] as AgentResult[] };
      const run = (contender: keyof typeof results) => async (): Promise<number> => {
        const job: AgentJob = { origin: mock.url, sdk, size, intercepted: contender === "reprise" };
        return results[contender].push(await runScript(new URL("../client/agent.ts", import.meta.url), job));
      };
      await interleave({ plain: run("plain"), reprise: run("reprise") }, { rounds: 2, warmupRounds: 0 });
      for (const [metric, key, unit] of METRICS) {
        const [plain, reprise] = [results.plain, results.reprise].map((runs) => runs.map((result) => result[key]));
        rows.push(toRow({ case: name, metric, unit }, { plain: plain!, reprise: reprise! }));
      }
    }
  }
  await mock.close();
  return rows;
}
