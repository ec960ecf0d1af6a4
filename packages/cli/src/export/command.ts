import { toJsonChunks } from "@reprise/json-bytes";
import { CommandError, EXIT } from "../exit.ts";
import { say } from "../printable.ts";
import { readInput } from "../report/input.ts";
import { print } from "../report/output.ts";

/** The flags of `reprise export`. */
export interface ExportOptions {
  format: "messages" | "atif";
  prices?: string;
}

/** In chunks, because with token ids a line can be longer than a string may be. */
export function* linesOf(values: Iterable<unknown>): Generator<Uint8Array | string, void> {
  for (const value of values) {
    yield* toJsonChunks(value);
    yield "\n";
  }
}

/** `reprise export`. */
export async function exportTrace(file: string, { format, prices }: ExportOptions): Promise<void> {
  const { reporter, notes } = await readInput([file], prices, { keepConversations: true });
  const values = format === "atif" ? [reporter.toAtif()] : reporter.toMessages();
  if (Array.isArray(values) && !values[0]) {
    throw new CommandError(`${file} holds no turns, and a trajectory needs at least one.`, EXIT.noReport);
  }
  await print(linesOf(values), "export");
  for (const note of notes) say(note);
}
