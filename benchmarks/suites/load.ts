// How long a new process waits for the built umbrella, beside the limit and an SDK.
import { execFileSync } from "node:child_process";
import { type Context, interleave, type Row, selected, toRow } from "../harness/index.ts";

const LIMIT_MS = 15;

/** The ms that the first import of `name` takes, which must export `expected`. */
function timeImport(name: string, expected: string): number {
  // The empty module first: starting Node's own loader is no cost of the package.
  const script = `await import("data:text/javascript,");
    const start = performance.now();
    const loaded = await import("${name}");
    const ms = performance.now() - start;
    if (typeof loaded.${expected} !== "function") throw new Error("Expected ${name} to export ${expected}");
    process.stdout.write(String(ms));`;
  const args = ["--input-type=module", "--eval", script];
  return Number(execFileSync(process.execPath, args, { cwd: import.meta.dirname, encoding: "utf8" }));
}

export default async function load(context: Context): Promise<Row[]> {
  const name = "import the umbrella";
  if (!selected(context, name)) return [];
  const samples = await interleave(
    { openai: () => timeImport("openai", "OpenAI"), reprise: () => timeImport("@reprise/interceptor", "intercept") },
    { rounds: 15 },
  );
  return [toRow({ case: name, metric: "time", unit: "ms", target: { atMost: 1 } }, { limit: LIMIT_MS, ...samples })];
}
