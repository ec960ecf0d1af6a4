import { EXIT } from "../exit.ts";
import { fileName, type Subcommand, wholeNumber } from "../subcommand.ts";
import type { RunOptions } from "./command.ts";

const HELP = `
{openai} and {anthropic} in the command become the base URLs to use.

Examples:
  reprise run --trace t.jsonl -- python agent.py
  reprise run --max-turns 50 -- codex -c openai_base_url={openai}

Exits as the command does, or with ${EXIT.limit} if a limit stopped it.`;

/** Adds `reprise run`. */
export const addRun: Subcommand = (program, exitWith) => {
  program
    .command("run")
    .description("run a command, and meter its calls to OpenAI's and Anthropic's APIs")
    .usage("[options] -- <command...>")
    .argument("<command...>", "the agent and its arguments")
    .option("--trace <file>", "record every turn in a new file", fileName)
    .option("--max-turns <n>", "refuse model calls after this many", wholeNumber)
    .option("--max-total-tokens <n>", "refuse model calls after this many tokens, cached ones included", wholeNumber)
    .passThroughOptions()
    .addHelpText("after", HELP)
    .action(async (command: string[], options: RunOptions) => {
      exitWith(await (await import("./command.ts")).run(command, options));
    });
};
