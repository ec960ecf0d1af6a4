// Other programs' settings, read only to learn where they would send their calls. What cannot be read says nothing.
import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseEnv } from "node:util";

export type Env = Readonly<Record<string, string | undefined>>;

export function textIn(file: string): string {
  try {
    // A secrets manager may put a pipe here, and reading that would wait.
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? new TextDecoder().decode(readFileSync(file)) : "";
  } catch {
    return "";
  }
}

export function jsonIn(file: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(textIn(file)) };
  } catch {
    return {};
  }
}

/** The dotenv files that a program started in `folder` may load, nearest first. */
export function dotenvFiles(folder: string): { file: string; env: Env }[] {
  const here = [".env.local", ".env"].flatMap((name) => {
    const file = join(folder, name);
    const text = textIn(file);
    return text ? [{ file, env: parseEnv(text) }] : [];
  });
  return dirname(folder) === folder ? here : [...here, ...dotenvFiles(dirname(folder))];
}
