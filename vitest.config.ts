import { defineConfig } from "vitest/config";

export default defineConfig({
  // fast-check 5 needs iterator helpers. A polyfill would hide a use of them in the packages, which must run on Node 20.
  resolve: { alias: "Iterator" in globalThis ? {} : { "fast-check": "fast-check-4" } },
  ssr: { resolve: { conditions: ["@reprise/source", "node"] } },
  test: {
    include: ["{packages,benchmarks,examples}/**/*.test.ts"],
    execArgv: ["--expose-gc"],
    setupFiles: process.env.REPRISE_TEST_RUNTIME ? ["scripts/assert-runtime.ts"] : [],
    testTimeout: 60_000,
  },
});
