import { defaultExclude, defineConfig } from "vitest/config";

// Node 20 lacks this, and vitest needs it to print a failure. The tests run in other processes, which don't get it.
if (!Object.hasOwn(Map, "groupBy")) {
  Map.groupBy = (items, keyOf) =>
    [...items].reduce((groups, item, index) => {
      const key = keyOf(item, index);
      return groups.set(key, [...(groups.get(key) ?? []), item]);
    }, new Map());
}

// Tests that run whole programs, such as a browser or the demo, are slow. They run only in the mode `e2e`.
const E2E = "{packages,benchmarks,examples}/**/*.e2e.test.ts";

export default defineConfig(({ mode }) => ({
  // fast-check 5 needs iterator helpers. A polyfill would hide a use of them in the packages, which must run on Node 20.
  resolve: { alias: "Iterator" in globalThis ? [] : [{ find: "fast-check", replacement: "fast-check-4" }] },
  ssr: { resolve: { conditions: ["@reprise/source", "node"] } },
  test: {
    include: [mode === "e2e" ? E2E : "{packages,benchmarks,examples}/**/*.test.ts"],
    exclude: mode === "e2e" ? defaultExclude : [...defaultExclude, E2E],
    execArgv: ["--expose-gc"],
    setupFiles: process.env.REPRISE_TEST_RUNTIME ? ["scripts/assert-runtime.ts"] : [],
    // The default leaves one core idle, which doubles the time on a machine with two.
    maxWorkers: "100%",
    testTimeout: 60_000,
  },
}));
