// `reprise report` and `reprise export` on traces of 10,000 turns, as whole processes. The floor only reads the trace.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openTrace } from "@reprise/trace";
import { type Context, type Row, selected, toRow } from "../harness/index.ts";
import { AGENTS, runOf } from "./report/runs.ts";

const BIN = fileURLToPath(import.meta.resolve("@reprise/cli/bin"));
const READ_ONLY = `import { readTrace } from "${import.meta.resolve("@reprise/trace")}"; for await (const _ of readTrace(process.argv[1]));`;
const TELL_PEAK = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
const TURNS = 10_000;
const ROUNDS = 3;
const LIMIT = { ms: 3000, bytes: 500e6 };

interface Case {
  agent: keyof typeof AGENTS;
  conversations: number;
  /** What the output must hold. */
  expected: RegExp;
  /** Only the plain report has a limit. */
  args?: string[];
}

const ONE_THREAD = /10,000 turns in 1 thread[^]*No prefix break/;
const CASES: Record<string, Case> = {
  "one conversation, Chat Completions": { agent: "chat", conversations: 1, expected: ONE_THREAD },
  "one conversation, Responses": { agent: "responses", conversations: 1, expected: ONE_THREAD },
  "one conversation, Anthropic with a moving marker": { agent: "anthropic", conversations: 1, expected: ONE_THREAD },
  "one conversation, a break in every turn": { agent: "clock", conversations: 1, expected: /\n9,99\d prefix breaks/ },
  "10 interleaved conversations": { agent: "responses", conversations: 10, expected: /in 10 threads/ },
  "500 interleaved conversations": { agent: "anthropic", conversations: 500, expected: /in 500 threads/ },
  "10,000 single calls": { agent: "chat", conversations: TURNS, expected: /in 10,000 threads/ },
  "--html": { agent: "anthropic", conversations: 10, expected: /in 10 threads/, args: ["report", "--html", "r.html"] },
  "export, messages": {
    agent: "anthropic",
    conversations: 10,
    expected: /^\{"thread":10,/m,
    args: ["export", "--format=messages"],
  },
  "export, atif": { agent: "anthropic", conversations: 10, expected: /"thread-10"/, args: ["export", "--format=atif"] },
};

function measure(cwd: string, args: string[], expected = /^$/): { ms: number; bytes: number } {
  const start = performance.now();
  const child = spawnSync(process.execPath, ["--import", TELL_PEAK, ...args, "t.jsonl"], { cwd, maxBuffer: Infinity });
  const ms = performance.now() - start;
  assert.equal(child.status, 0, child.stderr.toString());
  assert.ok(
    expected.test(child.stdout.toString()),
    `Expected ${expected} in ${child.stdout.toString("utf8", 0, 4000)}`,
  );
  return { ms, bytes: 1024 * Number(child.stderr) };
}

export default async function report(context: Context): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [title, { agent, conversations, expected, args }] of Object.entries(CASES)) {
    if (!selected(context, title)) continue;
    const cwd = mkdtempSync(join(tmpdir(), "reprise-bench-"));
    try {
      const trace = await openTrace(join(cwd, "t.jsonl"));
      for (const turn of runOf(AGENTS[agent], conversations, TURNS / conversations)) trace.record(turn);
      await trace.close();
      const rounds = Array.from({ length: ROUNDS }, () => ({
        floor: measure(cwd, ["--input-type=module", "-e", READ_ONLY]),
        reprise: measure(cwd, [BIN, ...(args ?? ["report"])], expected),
      }));

      const name = `${title} (${Math.round(statSync(join(cwd, "t.jsonl")).size / 1e6)} MB)`;
      for (const [metric, unit] of [
        ["time", "ms"],
        ["peak memory", "bytes"],
      ] as const) {
        const [floor, reprise] = [rounds.map((round) => round.floor[unit]), rounds.map((round) => round.reprise[unit])];
        const spec = { case: name, metric, unit };
        rows.push(
          args
            ? toRow(spec, { "reading only": floor, reprise })
            : toRow({ ...spec, target: { atMost: 1 } }, { limit: LIMIT[unit], "reading only": floor, reprise }),
        );
      }
    } finally {
      rmSync(cwd, { recursive: true });
    }
  }
  return rows;
}
