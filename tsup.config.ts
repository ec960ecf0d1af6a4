import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

interface Manifest {
  exports: Record<string, { "@reprise/source": string }>;
}

// Every package builds with this file: its entry points are the sources that its manifest exports.
const manifest = JSON.parse(readFileSync("package.json", "utf8")) as Manifest;

export default defineConfig({
  entry: Object.values(manifest.exports).map((target) => target["@reprise/source"]),
  format: "esm",
  target: "es2023",
  clean: true,
  removeNodeProtocol: false,
  dts: { compilerOptions: { customConditions: [], ignoreDeprecations: "6.0" } },
});
