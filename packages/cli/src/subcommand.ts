import { type Command, InvalidArgumentError } from "commander";

/**
 * Adds one subcommand and its flags to the program. Its action passes any exit code but 0 to `exitWith`.
 *
 * The action imports the subcommand's code only when it is called, because `run` keeps the user's command waiting for
 * as long as it takes to load this program.
 */
export type Subcommand = (program: Command, exitWith: (code: number) => void) => void;

/** Reads a flag's value as a whole number. */
export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("Expected a whole number, such as 50.");
  return Number(text);
}

/** Reads a flag's value as a file's name. If the user gave none, the next flag or the `--` would be taken for it. */
export function fileName(text: string): string {
  if (!/^[^-]/.test(text)) throw new InvalidArgumentError("Expected a file's name, such as t.jsonl.");
  return text;
}
