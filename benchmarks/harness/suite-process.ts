import type { Row } from "./row.ts";
import type { Context, Suite } from "./suite.ts";

/** A suite's rows, and whether it asks to be run under the other runtimes too. */
export interface SuiteResult {
  rows: Row[];
  everyRuntime: boolean;
}

/** Loads and runs one suite. It is a script for `runScript`, so that no suite's code is loaded into the runner. */
export default async function runSuite({ url, context }: { url: string; context: Context }): Promise<SuiteResult> {
  const suite = (await import(url)) as { default: Suite; everyRuntime?: boolean };
  return { rows: await suite.default(context), everyRuntime: suite.everyRuntime ?? false };
}
