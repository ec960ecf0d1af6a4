// Runs the libraries' tests on each runtime, or on those that are named: ./dev test:runtimes [node20 bun ...]
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { getRuntime, runtimeNames, type Runtime } from "./runtimes.ts";

const PACKAGES = [
  "message-snapshot",
  "body-cache",
  "json-bytes",
  "usage-shape",
  "prefix-break",
  "sdk-adapters",
  "interceptor",
  "server",
  "trace",
  "apis",
  "replay",
  "report",
];

function passes({ name, executable, args }: Runtime): boolean {
  console.log(`\n=== ${name} ===`);
  const vitest = [
    "node_modules/vitest/vitest.mjs",
    "run",
    "--reporter=dot",
    ...PACKAGES.map((each) => `packages/${each}/`),
  ];
  const env = { ...process.env, REPRISE_TEST_RUNTIME: name, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  const cwd = join(import.meta.dirname, "..");
  return spawnSync(executable, [...args, ...vitest], { cwd, env, stdio: "inherit" }).status === 0;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : runtimeNames;
const failed = names.map(getRuntime).filter((runtime) => !passes(runtime));
if (failed.length > 0) {
  console.error(`Tests failed on ${failed.map(({ name }) => name).join(", ")}.`);
  process.exitCode = 1;
} else {
  console.log(`Tests passed on ${names.join(", ")}.`);
}
