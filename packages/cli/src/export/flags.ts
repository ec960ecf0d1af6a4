import { Option } from "commander";
import { fileName, type Subcommand } from "../subcommand.ts";
import type { ExportOptions } from "./command.ts";

/** Adds `reprise export`. */
export const addExport: Subcommand = (program) => {
  const format = new Option(
    "--format <format>",
    "messages: a JSON line for each thread; atif: one ATIF 1.7 trajectory",
  );
  program
    .command("export")
    .description("write a trace's conversations to standard output, for training or other tools")
    .argument("<file>", "a trace from run --trace, gzipped or not; - is standard input")
    .addOption(format.choices(["messages", "atif"]).makeOptionMandatory())
    .option("--prices <file>", "read models' prices from this JSON file, for the costs in atif", fileName)
    .action(async (file: string, options: ExportOptions) => {
      await (await import("./command.ts")).exportTrace(file, options);
    });
};
