import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../run.ts";

/** A package's manifest, and where it lies. */
export interface Manifest {
  folder: string;
  name: string;
  version: string;
  private?: boolean;
  exports: Record<string, unknown>;
  bin?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

function read(file: string): Manifest {
  return { ...JSON.parse(readFileSync(join(root, file), "utf8")), folder: join(root, dirname(file)) };
}

export const rootManifest = read("package.json");

/** The packages that are published. */
export const manifests = globSync("packages/*/package.json", { cwd: root })
  .sort()
  .map(read)
  .filter((manifest) => !manifest.private);

/** Where `./dev pack` puts a package. */
export function tarballOf({ name, version }: Manifest): string {
  return join(root, "tarballs", `${name.replace("@reprise/", "reprise-")}-${version}.tgz`);
}

/** The tarballs of a package and of those that it depends on, directly or not. */
export function tarballsFor(manifest: Manifest): string[] {
  const needed = manifests.filter(({ name }) => manifest.dependencies?.[name]);
  return [...new Set([tarballOf(manifest), ...needed.flatMap(tarballsFor)])];
}
