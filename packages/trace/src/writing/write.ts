import { closeSync, openSync, writeFileSync } from "node:fs";
import type { CallRecord, Turn } from "@reprise/server";
import { reasonOf, TraceError } from "../error.ts";
import { FORMAT, VERSION } from "../format.ts";
import { Encoder } from "./encode.ts";
import { secretHider } from "./secrets.ts";

/** Options of {@link openTrace}. */
export interface OpenTraceOptions {
  /** Keys that become `[redacted]` wherever they stand. One of under 12 characters is taken for a placeholder. */
  secrets?: readonly string[];
}

/** A trace that is being written. */
export interface Trace {
  /**
   * Appends a turn, which the operating system has by the time that this returns. It fits a session's `onTurn`. A
   * failure to write ends the recording and not the session: it is kept as `error`.
   */
  readonly record: (turn: Turn) => void;
  /** Appends a failed call, or another call that is no turn, in the same way. It fits a session's `onCall`. */
  readonly recordCall: (call: CallRecord) => void;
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
 * const session = server.open({ upstream, onTurn: trace.record, onCall: trace.recordCall });
 * // …
 * await trace.close();
 */
export async function openTrace(path: string, { secrets = [] }: OpenTraceOptions = {}): Promise<Trace> {
  const encoder = new Encoder(secretHider(secrets));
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

  function append(line: () => string): void {
    if (closed) throw new TraceError(`${path} is closed.`);
    // Later lines would refer to the one that was lost.
    if (error) return;
    try {
      writeFileSync(file!, line());
    } catch (cause) {
      fail(cause);
    }
  }

  return {
    record(turn) {
      append(() => encoder.turn(turn));
      if (!error) turns++;
    },
    recordCall: (call) => append(() => encoder.call(call)),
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
