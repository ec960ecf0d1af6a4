import type { Row } from "./row.ts";

/** What the user asked for. It is plain data, so a suite can pass it on to a worker script. */
export interface Context {
  /** `--conversation`: the absolute path of a real conversation's file. */
  conversation?: string;
  /** `--runtime`: further node, bun or deno binaries, besides the one that runs the suite. */
  runtimes: string[];
  /** `--only`: text that a case's name must hold. See {@link selected}. */
  only?: string;
}

/**
 * The default export of a file in `suites/`. It checks its contenders' outputs, and throws if one is wrong. A file that
 * also exports `everyRuntime = true` is run once more under each of the context's runtimes.
 */
export type Suite = (context: Context) => Promise<Row[]>;

/** Whether the case of this name is to run. */
export function selected(context: Context, name: string): boolean {
  return name.toLowerCase().includes(context.only?.toLowerCase() ?? "");
}
