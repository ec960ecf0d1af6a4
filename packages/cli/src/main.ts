import { Command, CommanderError, InvalidArgumentError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { CommandError, EXIT } from "./exit.ts";
import { say } from "./printable.ts";
import type { ReportOptions } from "./report/command.ts";
import type { RunOptions } from "./run/command.ts";

const RUN_HELP = `
{openai} and {anthropic} in the command become the base URLs to use.

Examples:
  reprise run --trace t.jsonl -- python agent.py
  reprise run --max-turns 50 -- codex -c openai_base_url={openai}

Exits as the command does, or with ${EXIT.limit} if a limit stopped it.`;

function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("Expected a whole number, such as 50.");
  return Number(text);
}

/** Without a name, the next flag or the `--` would be taken for one. */
function fileName(text: string): string {
  if (!/^[^-]/.test(text)) throw new InvalidArgumentError("Expected a file's name, such as t.jsonl.");
  return text;
}

/**
 * Runs the `reprise` command in this process, and returns its exit code. If `run`'s command dies of `SIGINT`,
 * `SIGTERM`, `SIGHUP` or `SIGKILL`, so does this process.
 *
 * @example
 * process.exitCode = await main(["report", "run.jsonl", "--json"]);
 */
export async function main(args: readonly string[]): Promise<number> {
  let exitCode = 0;
  const program = new Command("reprise")
    .description("See an agent's tokens, and what breaks its prompt cache.")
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

  // Each subcommand loads its own code, since `run` keeps its command waiting for as long as that takes.
  program
    .command("run")
    .description("run a command, and meter its calls to OpenAI's and Anthropic's APIs")
    .usage("[options] -- <command...>")
    .argument("<command...>", "the agent and its arguments")
    .option("--trace <file>", "record every turn in a new file", fileName)
    .option("--max-turns <n>", "refuse model calls after this many", wholeNumber)
    .option("--max-total-tokens <n>", "refuse model calls after this many tokens, cached ones included", wholeNumber)
    .passThroughOptions()
    .addHelpText("after", RUN_HELP)
    .action(async (command: string[], options: RunOptions) => {
      exitCode = await (await import("./run/command.ts")).run(command, options);
    });

  program
    .command("report")
    .description("show a trace's tokens, cost, turns and prefix breaks")
    .argument("<file>", "a trace from run --trace")
    .option("--all", "list every turn and break, however many there are")
    .option("--json", "print JSON")
    .action(async (file: string, options: ReportOptions) => {
      await (await import("./report/command.ts")).report(file, options);
    });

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
