import { reportText } from "@reprise/report";
import { EXIT } from "../exit.ts";
import { printable, say } from "../printable.ts";
import { writeHtml } from "./html-file.ts";
import { readInput } from "./input.ts";
import { print } from "./output.ts";

/** The flags of `reprise report`. */
export interface ReportOptions {
  all?: boolean;
  json?: boolean;
  html?: string;
  prices?: string;
  failOnBreak?: boolean;
}

/** `reprise report`. Returns the exit code. */
export async function report(files: string[], options: ReportOptions): Promise<number> {
  const { reporter, notes } = await readInput(files, options.prices, { keepConversations: options.html !== undefined });
  if (options.html !== undefined) await writeHtml(options.html, reporter.toHtml({ notes }));
  const result = reporter.report();
  const withNotes = { ...result, notes: [...notes, ...result.notes] };
  const text = options.json
    ? JSON.stringify(withNotes, null, 2).replace(/[^\n -~]+/g, printable)
    : reportText(result, { all: options.all, color: process.stdout.isTTY && process.stdout.hasColors() });
  await print([`${text}\n`], "report");
  for (const note of notes) say(note);
  return options.failOnBreak && result.prefixBreaks.length > 0 ? EXIT.prefixBreak : 0;
}
