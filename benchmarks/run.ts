// Runs the suites one at a time, each in a process of its own, so that none disturbs another.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { runScript, type Context, type Row } from "./harness/index.ts";
import type { SuiteResult } from "./harness/suite-process.ts";
import { formatTable } from "./harness/table.ts";

const USAGE = "usage: ./dev bench [SUITE...] [--only TEXT] [--conversation FILE] [--runtime PATH]...";
const suitesFolder = new URL("suites/", import.meta.url);
const resultsFolder = new URL("results/", import.meta.url);
const known = readdirSync(suitesFolder)
  .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
  .map((file) => basename(file, ".ts"))
  .sort();

function readArguments(): { suites: string[]; context: Context } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      conversation: { type: "string" },
      runtime: { type: "string", multiple: true, default: [] },
      only: { type: "string" },
    },
  });
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new RangeError(`There is no suite "${unknown}".`);
  return {
    suites: positionals.length > 0 ? positionals : known,
    context: {
      conversation: values.conversation && findFile(values.conversation),
      // A bare name, such as "bun", is left for PATH.
      runtimes: values.runtime.map((path) => (basename(path) === path ? path : findFile(path))),
      only: values.only,
    },
  };
}

function findFile(path: string): string {
  const absolute = resolve(process.env.REPRISE_CALLER_DIR ?? ".", path);
  if (!existsSync(absolute)) throw new RangeError(`There is no file ${absolute}.`);
  return absolute;
}

async function runSuite(name: string, context: Context): Promise<Row[]> {
  const script = new URL("harness/suite-process.ts", import.meta.url);
  const input = { url: new URL(`${name}.ts`, suitesFolder), context };
  const { rows, everyRuntime } = await runScript<SuiteResult>(script, input);
  for (const runtime of everyRuntime ? context.runtimes : []) {
    rows.push(...(await runScript<SuiteResult>(script, input, runtime)).rows);
  }
  return rows;
}

function save(suite: string, rows: Row[]): void {
  const machine = { cpu: cpus()[0]?.model, cores: cpus().length, platform: process.platform, arch: process.arch };
  mkdirSync(resultsFolder, { recursive: true });
  const results = { suite, date: new Date(), machine, rows };
  writeFileSync(new URL(`${suite}.json`, resultsFolder), `${JSON.stringify(results, null, 2)}\n`);
}

let request;
try {
  request = readArguments();
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}\nsuites: ${known.join(", ")}`);
  process.exit(2);
}

const all: Row[] = [];
for (const suite of request.suites) {
  console.log(`\n## ${suite}\n`);
  const start = performance.now();
  try {
    const rows = await runSuite(suite, request.context);
    // A part of a suite does not replace the results of the whole.
    if (request.context.only === undefined) save(suite, rows);
    all.push(...rows);
    console.log(`${formatTable(rows) || "No case ran."}\n\n${((performance.now() - start) / 1000).toFixed(1)} s`);
  } catch (error) {
    console.error(`${suite} failed: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

// A missed target is reported and does not fail the run, since timings depend on the machine.
const targets = all.filter((row) => row.target);
console.log(`\n${targets.filter((row) => row.target?.met).length} of ${targets.length} targets met.`);
