import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@reprise/source", "node"] } },
  test: {
    include: ["{packages,benchmarks,examples}/**/*.test.ts"],
    execArgv: ["--expose-gc"],
    testTimeout: 60_000,
  },
});
