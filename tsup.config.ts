import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { buildOptions, swappedEntries } from "./scripts/build-options.ts";

interface Manifest {
  browser?: object;
  exports: Record<string, { "@reprise/source": string }>;
}

// Every package builds with this file: its entry points are the sources that its manifest exports.
const manifest = JSON.parse(readFileSync("package.json", "utf8")) as Manifest;

export default defineConfig({
  ...buildOptions,
  entry: [
    ...Object.values(manifest.exports).map((target) => target["@reprise/source"]),
    ...(manifest.browser ? Object.keys(swappedEntries).map((name) => `./src/${name}.ts`) : []),
  ],
});
