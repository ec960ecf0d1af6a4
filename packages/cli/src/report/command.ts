import { readTrace, TraceError } from "@reprise/trace";
import { CommandError, EXIT } from "../exit.ts";
import { printable, say } from "../printable.ts";
import { Ledger } from "./ledger.ts";
import { reportOf } from "./report.ts";
import { styleFor } from "./style.ts";
import { reportText } from "./text.ts";

/** The flags of `reprise report`. */
export interface ReportOptions {
  all?: boolean;
  json?: boolean;
}

/** `reprise report`. */
export async function report(file: string, { all = false, json = false }: ReportOptions): Promise<void> {
  const ledger = new Ledger();
  const notes: string[] = [];
  try {
    for await (const turn of readTrace(file, { onNote: (note) => notes.push(note) })) ledger.add(turn);
  } catch (error) {
    throw error instanceof TraceError ? new CommandError(error.message, EXIT.noReport) : error;
  }
  const result = reportOf(ledger.entries, notes);
  const text = json
    ? JSON.stringify(result, null, 2).split("\n").map(printable).join("\n")
    : reportText(result, all, styleFor(process.stdout));
  const failure = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
    process.stdout.on("error", resolve).write(`${text}\n`, resolve);
  });
  // A reader such as `head` may leave early.
  if (failure && failure.code !== "EPIPE") {
    throw new CommandError(`Could not write the report: ${failure.message}.`, EXIT.noReport);
  }
  for (const note of notes) say(note);
}
