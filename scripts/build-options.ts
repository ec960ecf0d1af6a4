import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import type { Options } from "tsup";

interface Manifest {
  name: string;
  exports: Record<string, string | { "@reprise/source": string }>;
}

const packages = fileURLToPath(new URL("../packages", import.meta.url));

/** Each entry point of each package, such as `@reprise/json-bytes/internal`, with the path of its source. */
export const sources: Record<string, string> = Object.fromEntries(
  readdirSync(packages).flatMap((folder) => {
    const { name, exports } = JSON.parse(readFileSync(join(packages, folder, "package.json"), "utf8")) as Manifest;
    return Object.entries(exports).map(([subpath, target]) => [
      posix.join(name, subpath),
      join(packages, folder, typeof target === "string" ? target : target["@reprise/source"]),
    ]);
  }),
);

/** The adapters' two modules of which a bundler picks one, by the manifest's `browser` field. */
export const swappedEntries = {
  native: join(packages, "sdk-adapters/src/native.ts"),
  "no-native": join(packages, "sdk-adapters/src/no-native.ts"),
};

/** What the packages' builds and the root package's bundle have in common. */
export const buildOptions = {
  format: "esm",
  target: "es2023",
  clean: true,
  removeNodeProtocol: false,
  esbuildPlugins: [
    {
      name: "keep native.js a file of its own",
      setup: (build) =>
        build.onResolve({ filter: /^\.\.?\/native\.ts$/ }, () => ({ path: "./native.js", external: true })),
    },
  ],
  dts: {
    compilerOptions: {
      // Types from a package that is no dependency are copied in, so that whoever installs the result has them all.
      paths: Object.fromEntries(Object.entries(sources).map(([name, source]) => [name, [source]])),
      // Checking is the job of `typecheck`. An install from git has no lockfile, and must not fail on newer typings.
      noCheck: true,
      ignoreDeprecations: "6.0",
    },
  },
} satisfies Options;
