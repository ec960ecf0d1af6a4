// Runs the libraries' tests on each runtime, or on those that are named: ./dev test:runtimes [node20 bun ...]
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { getRuntime, runtimeNames } from "./runtimes.ts";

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
];

const names = process.argv.length > 2 ? process.argv.slice(2) : runtimeNames;
const vitest = [
  "node_modules/vitest/vitest.mjs",
  "run",
  "--reporter=dot",
  ...PACKAGES.map((name) => `packages/${name}/`),
];

const failed = names.map(getRuntime).filter(({ name, executable, args }) => {
  console.log(`\n=== ${name} ===`);
  const env = { ...process.env, REPRISE_TEST_RUNTIME: name, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  return (
    spawnSync(executable, [...args, ...vitest], { cwd: join(import.meta.dirname, ".."), env, stdio: "inherit" })
      .status !== 0
  );
});

if (failed.length > 0) {
  console.error(`Tests failed on ${failed.map(({ name }) => name).join(", ")}.`);
  process.exitCode = 1;
} else {
  console.log(`Tests passed on ${names.join(", ")}.`);
}
