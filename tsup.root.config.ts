import { defineConfig } from "tsup";
import { buildOptions, sources, swappedEntries } from "./scripts/build-options.ts";

// A git URL installs only the root package, so that one holds all the others. npm builds it in a bare clone, where no
// workspace links exist.
export default defineConfig({
  ...buildOptions,
  entry: {
    index: "packages/interceptor/src/index.ts",
    server: "src/server.ts",
    bin: "packages/cli/src/bin.ts",
    ...swappedEntries,
  },
  esbuildOptions(options) {
    options.alias = sources;
  },
});
