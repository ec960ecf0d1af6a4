// Runs before each test file of `test:runtimes`, in the worker that runs it: vitest starts those by itself.
import process from "node:process";

const { bun, deno, node } = process.versions;
const actual = bun ? "bun" : deno ? "deno" : `node${Number.parseInt(node)}`;
const expected = process.env.REPRISE_TEST_RUNTIME;
if (actual !== expected) throw new Error(`Expected the tests to run on ${expected}, got ${actual}`);
