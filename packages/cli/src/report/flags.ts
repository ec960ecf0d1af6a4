import type { Subcommand } from "../subcommand.ts";
import type { ReportOptions } from "./command.ts";

/** Adds `reprise report`. */
export const addReport: Subcommand = (program) => {
  program
    .command("report")
    .description("show a trace's tokens, cost, turns and prefix breaks")
    .argument("<file>", "a trace from run --trace")
    .option("--all", "list every turn and break, however many there are")
    .option("--json", "print JSON")
    .action(async (file: string, options: ReportOptions) => {
      await (await import("./command.ts")).report(file, options);
    });
};
