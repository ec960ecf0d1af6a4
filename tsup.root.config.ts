import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { defineConfig } from "tsup";
import { buildOptions } from "./scripts/build-options.ts";

interface Manifest {
  name: string;
  exports: Record<string, string | { "@reprise/source": string }>;
}

/** Each entry point of a package, such as `@reprise/json-bytes/internal`, with the path of its source. */
function sourcesOf(folder: string): [string, string][] {
  const { name, exports } = JSON.parse(readFileSync(`packages/${folder}/package.json`, "utf8")) as Manifest;
  return Object.entries(exports).map(([subpath, target]) => [
    posix.join(name, subpath),
    `./${posix.join("packages", folder, typeof target === "string" ? target : target["@reprise/source"])}`,
  ]);
}

// A git URL installs only the root package, so that one holds all the others. npm builds it in a bare clone, where no
// workspace links exist.
export default defineConfig({
  ...buildOptions,
  entry: { index: "packages/interceptor/src/index.ts", server: "src/server.ts", bin: "packages/cli/src/bin.ts" },
  esbuildOptions(options) {
    options.alias = Object.fromEntries(readdirSync("packages").flatMap(sourcesOf));
  },
});
