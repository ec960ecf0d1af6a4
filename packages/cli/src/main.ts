import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { CommandError, EXIT } from "./exit.ts";
import { addExport } from "./export/flags.ts";
import { say } from "./printable.ts";
import { addReport } from "./report/flags.ts";
import { addRun } from "./run/flags.ts";
import { addServe } from "./serve/flags.ts";

/** Options of {@link main}. */
export interface MainOptions {
  /** Descriptors above 2 that `run` hands over to its command, and then closes. */
  descriptors?: readonly number[];
}

/**
 * Runs the `reprise` command in this process, and returns its exit code. If `run`'s command dies of `SIGINT`,
 * `SIGTERM`, `SIGHUP` or `SIGKILL`, so does this process.
 *
 * @example
 * process.exitCode = await main(["report", "run.jsonl", "--json"]);
 */
export async function main(args: readonly string[], { descriptors = [] }: MainOptions = {}): Promise<number> {
  let exitCode = 0;
  const program = new Command("reprise")
    .description("See what an agent costs and what breaks its prompt cache. Limit, record and replay its model calls.")
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      outputError: (text) =>
        say(
          text
            .replace(/^error: /, "")
            .trim()
            .replace("\n", " "),
        ),
    });

  for (const add of [addRun(descriptors), addReport, addExport, addServe]) add(program, (code) => (exitCode = code));

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.usage;
    if (!(error instanceof CommandError)) throw error;
    say(error.message);
    return error.exitCode;
  }
}
