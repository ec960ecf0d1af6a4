import { execFileSync, spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";

/** A runtime that is ready to use. */
export interface Runtime {
  readonly name: RuntimeName;
  readonly executable: string;
  /** The arguments that go between the executable and a script. */
  readonly args: readonly string[];
}

interface Source {
  /** Below `.tools/`. */
  directory: string;
  /** Below that directory. */
  executable: string;
  args: string[];
  install(directory: string): [command: string, ...args: string[]];
}

/** `./dev` keeps its own Node in the same place. */
function node(major: number): Source {
  return {
    directory: `node${major}`,
    executable: "bin/node",
    args: [],
    install: (prefix) => [
      "micromamba",
      "create",
      "--quiet",
      "--yes",
      "--prefix",
      prefix,
      "--channel",
      "conda-forge",
      `nodejs=${major}`,
    ],
  };
}

function fromNpm(name: string, version: string, args: string[]): Source {
  return {
    directory: `${name}@${version}`,
    executable: `node_modules/.bin/${name}`,
    args,
    install: (prefix) => [
      "npm",
      "install",
      "--loglevel=error",
      "--no-audit",
      "--no-fund",
      "--prefix",
      prefix,
      `${name}@${version}`,
    ],
  };
}

const SOURCES = {
  node20: node(20),
  node22: node(22),
  node24: node(24),
  node26: node(26),
  bun: fromNpm("bun", "1.5.0", []),
  deno: fromNpm("deno", "2.9.6", ["run", "--allow-all"]),
};

export type RuntimeName = keyof typeof SOURCES;

/** Every runtime that Reprise supports. */
export const runtimeNames = Object.keys(SOURCES) as RuntimeName[];

/**
 * Finds a runtime in `.tools/`, and fetches it first if it is missing or doesn't start.
 *
 * @example
 * const { executable, args } = getRuntime("deno");
 * execFileSync(executable, [...args, "script.js"]);
 */
export function getRuntime(name: string): Runtime {
  if (!isRuntimeName(name)) throw new RangeError(`Expected one of ${runtimeNames.join(", ")}, got ${name}`);
  const source = SOURCES[name];
  const directory = join(import.meta.dirname, "..", ".tools", source.directory);
  const executable = join(directory, source.executable);
  if (!starts(executable)) {
    const [command, ...args] = source.install(directory);
    if (!starts(command)) throw new Error(`Install ${command}, which fetches ${name}, and run this again.`);
    console.error(`Fetching ${name} into .tools/`);
    rmSync(directory, { recursive: true, force: true });
    execFileSync(command, args, { stdio: ["ignore", 2, 2] });
  }
  return { name, executable, args: source.args };
}

function isRuntimeName(name: string): name is RuntimeName {
  return Object.hasOwn(SOURCES, name);
}

function starts(command: string): boolean {
  return spawnSync(command, ["--version"]).status === 0;
}
