import { APIS } from "@reprise/apis";
import { createReplay, type Replay } from "@reprise/replay";
import type { Turn } from "@reprise/server";
import { readTrace } from "@reprise/trace";
import type { Env } from "../destinations/settings.ts";
import { say } from "../printable.ts";
import type { RunOptions } from "./options.ts";

const MAX_LISTED = 5;

/** A replay, as `run` uses it. */
export interface Replaying {
  readonly respond: Replay["respond"];
  /** Whether a request got an error for want of a recorded answer. */
  readonly hasFailed: boolean;
  /** `env`, with the session's placeholder for each key that the recorded agent needed and that is not there now. */
  withKeys(env: Env, sessionEnv: Env): Env;
  /** Says what was replayed, what drifted and what was missed. It quotes nothing from the conversation. */
  printSummary(): void;
}

function list(lines: readonly string[], kind: string): void {
  for (const line of lines.slice(0, MAX_LISTED)) say(line);
  if (lines.length > MAX_LISTED) say(`And ${lines.length - MAX_LISTED} more ${kind}.`);
}

/** Reads the trace that `--replay` names. What the reader has to say about it is added to `notes`. */
export async function openReplay(
  file: string,
  { strict, live, until }: RunOptions,
  notes: string[],
): Promise<Replaying> {
  const turns: Turn[] = [];
  for await (const turn of readTrace(file, { onNote: (note) => notes.push(note) })) turns.push(turn);
  const replay = createReplay(turns, { strict, live, until });
  // Some agents choose their model by the keys that they find, so other providers get none.
  const keyVariables = new Set(turns.map(({ api }) => APIS[api].provider.keyVariable));

  return {
    respond: replay.respond,
    get hasFailed() {
      return !live && replay.misses.length > 0;
    },
    withKeys(env, sessionEnv) {
      const missing = live ? [] : [...keyVariables].filter((variable) => !env[variable]);
      return { ...env, ...Object.fromEntries(missing.map((variable) => [variable, sessionEnv[variable]])) };
    },
    printSummary() {
      const { replayed, total, drift, misses } = replay;
      const sameness = replayed.length > 0 && drift.length === 0 ? ", with no drift" : "";
      say(`Replayed ${replayed.length} of ${total} recorded ${total === 1 ? "turn" : "turns"}${sameness}.`);
      list(
        drift.map(({ turn, path }) => `Drift in turn ${turn}, at ${path}.`),
        "differences",
      );
      if (!live)
        list(
          misses.map(({ request, message }) => `Request ${request} failed. ${message}`),
          "misses",
        );
      else if (misses[0])
        say(`Calls went live from request ${misses[0].request}, ${misses.length} in all. ${misses[0].message}`);
    },
  };
}
