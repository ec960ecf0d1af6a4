// What `run` and `serve` both need before they start.
import type { Prices } from "@reprise/report";
import { CommandError, EXIT } from "./exit.ts";

/** Runs a step whose failure the user can mend, and turns that failure into one line. */
export async function orNotStarted<T>(step: () => T): Promise<Awaited<T>> {
  try {
    return await step();
  } catch (error) {
    throw error instanceof CommandError ? error : new CommandError((error as Error).message, EXIT.notStarted);
  }
}

/** The prices in the file that `--prices` names, if it was given. */
export async function pricesIn(file: string | undefined): Promise<Prices | undefined> {
  return file === undefined ? undefined : orNotStarted(async () => (await import("@reprise/report")).readPrices(file));
}
