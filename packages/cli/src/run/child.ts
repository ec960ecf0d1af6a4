import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync } from "node:fs";
import { constants } from "node:os";
import { isatty } from "node:tty";
import { canRun, type Env } from "../destinations/settings.ts";
import { CommandError, EXIT } from "../exit.ts";
import { withSignals } from "./signals.ts";

/** How a command ended. For a signal, `code` is what a shell would show. */
export interface Ending {
  code: number;
  signal: NodeJS.Signals | null;
}

/** A running command. */
export interface Child {
  readonly ended: Promise<Ending>;
  /** Leaves it some time to end by itself, then asks it to, and then kills it. */
  endSoon(): void;
  /** Whether `endSoon` had to act. */
  readonly wasEnded: boolean;
  /** Gives this process its own reactions to signals back. */
  release(): void;
}

export const GRACE_MS = 5000;
const KILL_AFTER_MS = 2000;

/**
 * `nohup` makes a program ignore hangups, but Node undoes that before any script can see it. What can still be seen is
 * that `nohup` leaves no standard stream on a terminal. In that case the command is started through `nohup` again.
 */
function keepingNohup(command: readonly string[], env: Env): readonly string[] {
  const mayBeUnderNohup = process.platform === "linux" && ![0, 1, 2].some((stream) => isatty(stream));
  return mayBeUnderNohup && canRun(command[0] ?? "", env) && canRun("nohup", env) ? ["nohup", ...command] : command;
}

/** Starts a command on this process's own terminal, streams and `descriptors`, and passes signals on to it. */
export async function startChild(command: readonly string[], env: Env, descriptors: readonly number[]): Promise<Child> {
  const [program = "", ...args] = keepingNohup(command, env);
  const stdio = Array.from({ length: Math.max(2, ...descriptors) + 1 }, (_, at) =>
    at <= 2 || descriptors.includes(at) ? at : "ignore",
  );

  let wasEnded = false;
  let started: ReturnType<typeof withSignals> | undefined;
  try {
    started = withSignals(() => spawn(program, args, { env, stdio }));
    await once(started.child, "spawn");
  } catch (error) {
    started?.release();
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || program === "") throw new CommandError(`${program}: command not found`, EXIT.notFound);
    throw new CommandError(
      `${program}: ${code === "EACCES" ? "permission denied" : `cannot be run (${code})`}`,
      EXIT.notExecutable,
    );
  }

  // Whoever reads the other end of one must see it close when the command closes it.
  for (const descriptor of descriptors) closeSync(descriptor);

  const { child, release } = started;
  return {
    ended: new Promise((resolve) => {
      child.on("exit", (code, signal) => resolve({ code: code ?? 128 + constants.signals[signal!], signal }));
    }),
    endSoon() {
      setTimeout(() => (wasEnded = child.kill("SIGTERM")), GRACE_MS).unref();
      setTimeout(() => child.kill("SIGKILL"), GRACE_MS + KILL_AFTER_MS).unref();
    },
    get wasEnded() {
      return wasEnded;
    },
    release,
  };
}

/** Dies of the signal that the command died of, by which a shell knows to stop its script too. */
export async function dieAs({ signal }: Ending): Promise<void> {
  // Node ignores some others, and yet others would dump this process's core.
  if (!signal || !["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"].includes(signal)) return;
  await new Promise((resolve) => process.stderr.write("", resolve));
  process.kill(process.pid, signal);
}
