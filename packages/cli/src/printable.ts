import { printable } from "@reprise/report/internal";

export { printable };

function ignore(): void {}

/** Writes to standard error. Whoever read that may have gone, which must not change the exit code. */
export function tell(text: string): void {
  process.stderr.off("error", ignore).on("error", ignore).write(text);
}

/** Writes a line of Reprise's own to standard error. */
export function say(message: string): void {
  tell(`reprise: ${printable(message)}\n`);
}
