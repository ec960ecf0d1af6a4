import { CommandError, EXIT } from "../exit.ts";

function ignore(): void {}

/** Writes to standard output, no faster than it is read. `what` names the text in an error. */
export async function print(pieces: Iterable<string | Uint8Array>, what: string): Promise<void> {
  // A failure also reaches the callback below. Without a listener, it would end the process with a stack trace.
  process.stdout.off("error", ignore).on("error", ignore);
  for (const piece of pieces) {
    const failure = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
      process.stdout.write(piece, resolve);
    });
    // A reader such as `head` may leave early.
    if (failure?.code === "EPIPE") return;
    if (failure) throw new CommandError(`Could not write the ${what}: ${failure.message}.`, EXIT.noReport);
  }
}
