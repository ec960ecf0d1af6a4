import { createReporter, PricesError, readPrices, type Reporter, type ReporterOptions } from "@reprise/report";
import { readTrace, TraceError } from "@reprise/trace";
import { CommandError, EXIT } from "../exit.ts";

/** Traces that have been read, with what the reader had to say about them. */
export interface Input {
  reporter: Reporter;
  notes: string[];
}

/** Reads traces as one history. `pricesFile` is the value of `--prices`. */
export async function readInput(
  files: readonly string[],
  pricesFile: string | undefined,
  options: ReporterOptions = {},
): Promise<Input> {
  if (files.filter((file) => file === "-").length > 1) {
    throw new CommandError('Standard input can be read only once, but "-" was given more often.', EXIT.usage);
  }
  try {
    const prices = pricesFile === undefined ? undefined : await readPrices(pricesFile);
    const reporter = await createReporter({ ...options, prices });
    const notes: string[] = [];
    for (const file of files) {
      reporter.startFile(file);
      const turns = readTrace(file, {
        reuseLists: !options.keepConversations,
        onNote: (note) => notes.push(note),
        onCall: (call) => reporter.addCall(call),
      });
      for await (const turn of turns) reporter.add(turn);
    }
    return { reporter, notes };
  } catch (error) {
    const isBadFile = error instanceof TraceError || error instanceof PricesError;
    throw isBadFile ? new CommandError(error.message, EXIT.noReport) : error;
  }
}
