import { defineConfig } from "vitest/config";

// Node 20 lacks this, and vitest needs it to print a failure. The tests run in other processes, which don't get it.
if (!Object.hasOwn(Map, "groupBy")) {
  Map.groupBy = (items, keyOf) =>
    [...items].reduce((groups, item, index) => {
      const key = keyOf(item, index);
      return groups.set(key, [...(groups.get(key) ?? []), item]);
    }, new Map());
}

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
