/** The exit codes that are Reprise's own. Those of `run` follow `timeout` and the shells. */
export const EXIT = {
  noReport: 1,
  usage: 2,
  replayMiss: 122,
  prefixBreak: 123,
  limit: 124,
  notStarted: 125,
  notExecutable: 126,
  notFound: 127,
} as const;

/** A failure that the user can mend. It is shown as one line, without a stack. */
export class CommandError extends Error {
  override readonly name = "CommandError";
  readonly exitCode: number;

  constructor(message: string, exitCode: number) {
    super(message);
    this.exitCode = exitCode;
  }
}
