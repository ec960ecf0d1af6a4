import { getSystemErrorMap } from "node:util";

/** A trace could not be written or read. The message names the file and the cause. */
export class TraceError extends Error {
  override readonly name = "TraceError";
  /** The line at fault, counted from 1, if there is one. */
  readonly line: number | undefined;

  constructor(message: string, options: { line?: number; cause?: unknown } = {}) {
    super(message, options);
    this.line = options.line;
  }
}

/** An error in words, such as "no space left on device". */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
