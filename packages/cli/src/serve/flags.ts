import { InvalidArgumentError } from "commander";
import { fileName, type Subcommand, wholeNumber } from "../subcommand.ts";
import type { ServeOptions } from "./command.ts";

const HELP = `
Prints one line of JSON, { url, token }, when it is ready. Set REPRISE_TOKEN to choose the token.

  POST   /sessions             open a session: { limits?, overrides?, task?, state? }
  GET    /sessions/ID          its turns, tokens, cost and state so far
  DELETE /sessions/ID          close it, and get the same
  GET    /sessions/ID/trace    its trace, also after it has closed
  GET    /sessions/ID/messages its conversations, as export writes them`;

function seconds(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("Expected a number of seconds above 0, such as 600.");
  return Number(text);
}

/** Adds `reprise serve`. */
export const addServe: Subcommand = (program, exitWith) => {
  program
    .command("serve")
    .description("open limited and recorded sessions over HTTP, from any language")
    .option("--port <n>", "listen on this port (default: a free one)", wholeNumber)
    .option("--host <host>", "listen on this address (default: 127.0.0.1)")
    .option("--public-url <url>", "the URL by which agents reach this process")
    .option("--traces <folder>", "keep the traces here (default: a temporary folder, removed at exit)", fileName)
    .option("--idle-timeout <seconds>", "close a session that nobody has used for this long", seconds, 3600)
    .option("--prices <file>", "read models' prices from this JSON file", fileName)
    .addHelpText("after", HELP)
    .action(async (options: ServeOptions) => exitWith(await (await import("./command.ts")).serve(options)));
};
