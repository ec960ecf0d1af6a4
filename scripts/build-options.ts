import { fileURLToPath } from "node:url";
import type { Options } from "tsup";

/** What the packages' builds and the root package's bundle have in common. */
export const buildOptions = {
  format: "esm",
  target: "es2023",
  clean: true,
  removeNodeProtocol: false,
  dts: {
    compilerOptions: {
      // Types from a package that is no dependency are copied in, so that whoever installs the result has them all.
      paths: { "@reprise/*": [fileURLToPath(new URL("../packages/*/src/index.ts", import.meta.url))] },
      // Checking is the job of `typecheck`. An install from git has no lockfile, and must not fail on newer typings.
      noCheck: true,
      ignoreDeprecations: "6.0",
    },
  },
} satisfies Options;
