import { closeSync, openSync, writeFileSync } from "node:fs";
import type { Turn } from "@reprise/server";
import { Encoder } from "./encode.ts";
import { reasonOf, TraceError } from "./error.ts";
import { FORMAT, VERSION } from "./format.ts";

/** A trace that is being written. */
export interface Trace {
  /**
   * Appends a turn, which the operating system has by the time that this returns. It fits a session's `onTurn`. A
   * failure to write ends the recording and not the session: it is kept as `error`.
   */
  readonly record: (turn: Turn) => void;
  /** Why the recording ended early, if it did. */
  readonly error: TraceError | undefined;
  /** Closes the file. Rejects with `error` if there is one. */
  close(): Promise<void>;
}

/**
 * Creates a trace file that only its owner can read. Rejects with a {@link TraceError} if `path` exists.
 *
 * @example
 * const trace = await openTrace("run.jsonl");
 * const session = server.open({ upstream, onTurn: trace.record });
 * // …
 * await trace.close();
 */
export async function openTrace(path: string): Promise<Trace> {
  const encoder = new Encoder();
  let file: number | undefined;
  let error: TraceError | undefined;
  let turns = 0;
  let closed = false;

  function fail(cause: unknown): void {
    const kept = turns === 0 ? "no turn" : turns === 1 ? "the first turn" : `the first ${turns} turns`;
    error ??= new TraceError(`Could not write ${path}: ${reasonOf(cause)}. It holds ${kept}.`, { cause });
  }

  try {
    file = openSync(path, "wx", 0o600);
    writeFileSync(file, `${JSON.stringify({ format: FORMAT, version: VERSION })}\n`);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === "EEXIST")
      throw new TraceError(`${path} exists already, and a trace never replaces a file.`, { cause });
    if (file === undefined && code !== "ENOSPC" && code !== "EDQUOT") {
      throw new TraceError(`Could not create ${path}: ${reasonOf(cause)}.`, { cause });
    }
    fail(cause);
  }

  return {
    record(turn) {
      if (closed) throw new TraceError(`${path} is closed.`);
      // Later lines would refer to the one that was lost.
      if (error) return;
      try {
        writeFileSync(file!, encoder.line(turn));
        turns++;
      } catch (cause) {
        fail(cause);
      }
    },
    get error() {
      return error;
    },
    async close() {
      try {
        if (!closed && file !== undefined) closeSync(file);
      } catch (cause) {
        fail(cause);
      }
      closed = true;
      if (error) throw error;
    },
  };
}
