// Runs an agent under `reprise run`, and shows the report that finds its prefix break. It needs no key and no network.
//
//   node --conditions=@reprise/source examples/prefix-break-report.ts
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { type MockRequest, type Reply, startMockProvider } from "@reprise/mock-provider";

const FILES = ["package.json", "src/build.ts", "src/parse.ts", "src/emit.ts", "RULES.md", "src/emit.test.ts"];
let turn = 0;
let previous = "";

/** A model that reads one file after another, and bills as a provider does: four bytes are a token. */
function respond({ body }: MockRequest): Reply {
  const { tools, system, messages } = JSON.parse(body.toString()) as Record<string, unknown>;
  const prompt = JSON.stringify([tools, system, messages]).slice(0, -2);
  const cachedInputTokens = prompt.startsWith(previous) ? previous.length >> 2 : 0;
  const usage = { inputTokens: prompt.length >> 2, cachedInputTokens, outputTokens: 60 };
  const path = FILES[turn++];
  previous = prompt;
  if (!path) return { text: "The build fails in src/emit.ts.", usage };
  return { toolCalls: [{ id: `toolu_${turn}`, name: "read", arguments: JSON.stringify({ path }) }], usage };
}

const mock = await startMockProvider({ respond });
const cwd = await mkdtemp(join(tmpdir(), "reprise-example-"));
const env = { ANTHROPIC_BASE_URL: mock.url, OPENAI_BASE_URL: `${mock.url}/v1`, ANTHROPIC_API_KEY: "made-up" };
const reprise = [...process.execArgv, fileURLToPath(import.meta.resolve("@reprise/cli/bin"))];
const agent = [process.execPath, join(import.meta.dirname, "prefix-break-agent.ts")];

try {
  // The summary that `run` prints is left out, since the report repeats it.
  console.log("$ reprise run --trace t.jsonl -- node prefix-break-agent.ts");
  await promisify(execFile)(process.execPath, [...reprise, "run", "--trace", "t.jsonl", "--", ...agent], { cwd, env });

  console.log("$ reprise report t.jsonl\n");
  const report = spawn(process.execPath, [...reprise, "report", "t.jsonl"], { cwd, stdio: "inherit" });
  process.exitCode = ((await once(report, "exit")) as [number | null])[0] ?? 1;
} finally {
  await mock.close();
  await rm(cwd, { recursive: true });
}
