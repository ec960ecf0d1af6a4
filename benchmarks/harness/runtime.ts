import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The runtime of this process, such as "Node 24.16.0" or "Bun 1.5.0". */
export function runtimeName(): string {
  const { bun, deno, node } = process.versions;
  return bun ? `Bun ${bun}` : deno ? `Deno ${deno}` : `Node ${node}`;
}

/** The flags that let a binary run TypeScript and collect garbage on demand. Its file's name need not tell which. */
function flagsFor(binary: string): string[] {
  const version = execFileSync(binary, ["--version"], { encoding: "utf8" });
  if (version.startsWith("deno")) return ["run", "--allow-all", "--no-lock", "--v8-flags=--expose-gc"];
  return ["--expose-gc"];
}

/**
 * Calls a script's default export in a new process, and gives back what it returns. Input and result travel as JSON;
 * what the script prints goes to the terminal.
 *
 * @param runtime A Node (22.18 or later), Bun or Deno binary. Default: that of this process.
 * @example
 * const rows = await runScript<Row[]>(new URL("./client/worker.ts", import.meta.url), { size }, context.runtimes[0]);
 */
export async function runScript<Result>(
  script: URL | string,
  input: unknown,
  runtime = process.execPath,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "reprise-bench-"));
  try {
    const resultFile = join(folder, "result.json");
    const job = JSON.stringify({ script, input, resultFile });
    const child = spawn(runtime, [...flagsFor(runtime), join(import.meta.dirname, "child.ts"), job], {
      stdio: ["ignore", "inherit", "inherit"],
    });
    const [code, signal] = await once(child, "exit");
    if (code !== 0) throw new Error(`${String(script)} ended with ${signal ?? `code ${code}`} under ${runtime}`);
    return JSON.parse(await readFile(resultFile, "utf8")) as Result;
  } finally {
    await rm(folder, { recursive: true });
  }
}
