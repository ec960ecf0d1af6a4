// Runs before each test file of `test:runtimes`, in the worker that runs it: vitest starts those by itself.
import process from "node:process";
import { vi } from "vitest";

const { bun, deno, node } = process.versions;
const actual = bun ? "bun" : deno ? "deno" : `node${Number.parseInt(node)}`;
const expected = process.env.REPRISE_TEST_RUNTIME;
if (actual !== expected) throw new Error(`Expected the tests to run on ${expected}, got ${actual}`);

// Bun and Deno leave a new body of the tests' size to the SDK. Here they write it, so that the tests cover that way too.
vi.mock("../packages/sdk-adapters/src/transports/pace.ts", () => ({ pace: undefined }));
