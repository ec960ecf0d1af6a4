// Other programs' settings, read only to learn where they would send their calls. What cannot be read says nothing.
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { parseEnv } from "node:util";
import type { SettingsReader } from "@reprise/apis";

export type Env = SettingsReader["env"];

function orElse<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

function isFile(path: string): boolean {
  return orElse(() => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false, false);
}

function textIn(file: string): string {
  // A secrets manager may put a pipe here, and reading that would wait.
  return isFile(file) ? orElse(() => new TextDecoder().decode(readFileSync(file)), "") : "";
}

/** Whether a shell would find this program, and be allowed to run it. */
export function canRun(program: string, env: Env): boolean {
  const places = program.includes("/") ? [program] : (env.PATH ?? "").split(delimiter).map((at) => join(at, program));
  return places.some((path) => isFile(path) && orElse(() => (accessSync(path, constants.X_OK), true), false));
}

export function settingsReader(env: Env, home: string): SettingsReader {
  return {
    env,
    home,
    join,
    textIn,
    jsonIn: (file) => orElse(() => ({ ...JSON.parse(textIn(file)) }), {}),
    isInstalled: (program) => canRun(program, env),
  };
}

/** The working folder, unless it has been deleted. */
export function workingFolder(): string | undefined {
  return orElse(() => process.cwd(), undefined);
}

/** A folder and those above it, nearest first. */
export function foldersFrom(folder: string | undefined): string[] {
  if (folder === undefined) return [];
  return dirname(folder) === folder ? [folder] : [folder, ...foldersFrom(dirname(folder))];
}

/** The dotenv files of these names that exist in these folders. */
export function dotenvFiles(folders: readonly string[], names: readonly string[]): { file: string; env: Env }[] {
  return folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .flatMap((file) => (isFile(file) ? [{ file, env: parseEnv(textIn(file)) }] : []));
}
