import { InvalidArgumentError } from "commander";
import { EXIT } from "../exit.ts";
import { fileName, type Subcommand, wholeNumber } from "../subcommand.ts";
import type { RunOptions } from "./options.ts";

const HELP = `
A provider's name in braces, such as {openai}, becomes the base URL to use.

Examples:
  reprise run --trace t.jsonl -- python agent.py
  reprise run --max-cost 5 -- codex -c openai_base_url={openai}
  reprise run --replay t.jsonl --fail-on-break -- python agent.py

Exits as the command does, or with ${EXIT.replayMiss} if a replay had no answer, ${EXIT.prefixBreak} for --fail-on-break,
and ${EXIT.limit} if a limit stopped it.`;

function dollars(text: string): number {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text)) throw new InvalidArgumentError("Expected a number of dollars, such as 2.50.");
  return Number(text);
}

function names(text: string, earlier: string[] = []): string[] {
  if (!/^[a-z_]\w*$/i.test(text)) throw new InvalidArgumentError("Expected a name, not a value.");
  return [...earlier, text];
}

/** Adds `reprise run`, which hands `descriptors` over to its command. */
export const addRun =
  (descriptors: readonly number[]): Subcommand =>
  (program, exitWith) => {
    program
      .command("run")
      .description("run a command, and meter, limit, record or replay its model calls")
      .usage("[options] -- <command...>")
      .argument("<command...>", "the agent and its arguments")
      .option("--trace <file>", "record every call in a new file", fileName)
      .option("--max-turns <n>", "refuse model calls after this many", wholeNumber)
      .option("--max-total-tokens <n>", "refuse model calls after this many tokens, cached ones included", wholeNumber)
      .option("--max-cost <dollars>", "refuse model calls after this cost, or once the cost is not known", dollars)
      .option("--prices <file>", "read models' prices from this JSON file", fileName)
      .option("--fail-on-break", `exit with ${EXIT.prefixBreak} if there was a prefix break`)
      .option("--via <variable>", "also relay the base URL that this variable holds (repeatable)", names)
      .option("--leave <provider>", "leave this provider's variables alone (repeatable)", names)
      .option("--replay <file>", "answer from this trace, with no key and no network", fileName)
      .option("--strict", "replay only requests that equal the recorded ones")
      .option("--live", "send what cannot be replayed to the provider")
      .option("--until <n>", "replay only the first n turns", wholeNumber)
      .passThroughOptions()
      .addHelpText("after", HELP)
      .action(async (command: string[], options: RunOptions) => {
        exitWith(await (await import("./command.ts")).run(command, options, descriptors));
      });
  };
