import { EXIT } from "../exit.ts";
import { fileName, type Subcommand } from "../subcommand.ts";
import type { ReportOptions } from "./command.ts";

/** Adds `reprise report`. */
export const addReport: Subcommand = (program, exitWith) => {
  program
    .command("report")
    .description("show what a run cost, what filled its context, and what broke its cache")
    .argument("<file...>", "traces from run --trace, gzipped or not; - is standard input")
    .option("--all", "list every turn, thread and loss, however many there are")
    .option("--json", "print JSON")
    .option("--html <file>", "also write a page with a chart and the conversations", fileName)
    .option("--prices <file>", "read models' prices from this JSON file", fileName)
    .option("--fail-on-break", `exit with ${EXIT.prefixBreak} if there was a prefix break`)
    .action(async (files: string[], options: ReportOptions) => {
      exitWith(await (await import("./command.ts")).report(files, options));
    });
};
