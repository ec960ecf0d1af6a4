// The built command, as whole processes, against a Node that does nothing.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startMockProvider } from "@reprise/mock-provider";
import { realConversation } from "../harness/conversation.ts";
import { type Context, interleave, type Row, selected, toRow } from "../harness/index.ts";
import { serveMemory } from "./cli/serve.ts";
import { turnsOf, writeTrace } from "./trace/turns.ts";

const BIN = fileURLToPath(import.meta.resolve("@reprise/cli/bin"));

export default async function cli(context: Context): Promise<Row[]> {
  const mock = await startMockProvider({ keep: false });
  const cwd = mkdtempSync(join(tmpdir(), "reprise-bench-"));
  const env = {
    PATH: process.env.PATH,
    OPENAI_BASE_URL: `${mock.url}/v1`,
    ANTHROPIC_BASE_URL: mock.url,
    GOOGLE_GEMINI_BASE_URL: mock.url,
  };

  /** The ms until Node, given `args`, has printed `expected`, or without that until it has ended. */
  async function time(args: string[], expected?: RegExp): Promise<number> {
    const start = performance.now();
    const child = spawn(process.execPath, args, { cwd, env, stdio: ["ignore", "pipe", "ignore"] });
    let output = "";
    let printedAt = 0;
    child.stdout.on("data", (chunk: Buffer) => {
      output += chunk.toString();
      printedAt = performance.now();
    });
    assert.deepEqual(await once(child, "close"), [0, null]);
    if (expected) assert.match(output, expected);
    return (expected ? printedAt : performance.now()) - start;
  }

  const real = realConversation(context);
  await writeTrace(join(cwd, "real.jsonl"), turnsOf(real));
  const echo = ["--", "echo", "{openai}"];
  let traces = 0;
  const cases: Record<string, { reprise: () => Promise<number>; atMost?: number }> = {
    "run, until the command has started": { reprise: () => time([BIN, "run", ...echo], /\/s\//), atMost: 3 },
    "run --trace, likewise": {
      reprise: () => time([BIN, "run", "--trace", `${traces++}.jsonl`, ...echo], /\/s\//),
      atMost: 3,
    },
    "report, the real conversation": { reprise: () => time([BIN, "report", "real.jsonl"], /No prefix break/) },
  };

  const rows: Row[] = [];
  try {
    for (const [name, { reprise, atMost }] of Object.entries(cases)) {
      if (!selected(context, name)) continue;
      const samples = await interleave({ "node -e 0": () => time(["-e", "0"]), reprise }, { rounds: 11 });
      rows.push(toRow({ case: name, metric: "time", unit: "ms", target: atMost ? { atMost } : undefined }, samples));
    }
    const crowd = "serve, 1,000 open sessions";
    if (selected(context, crowd) && process.platform === "linux") {
      const spec = { case: crowd, metric: "peak memory", unit: "bytes", target: { atMost: 1 } };
      rows.push(toRow(spec, { limit: 300e6, reprise: await serveMemory(BIN, env, 1000) }));
    }
  } finally {
    await mock.close();
    rmSync(cwd, { recursive: true });
  }
  return rows;
}
