import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { isatty } from "node:tty";
import { CommandError, EXIT } from "../exit.ts";
import type { Env } from "./settings.ts";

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

const PASSED_ON: NodeJS.Signals[] = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP", "SIGUSR1", "SIGUSR2"];
/** A terminal sends these to the command by itself, and agents take a second Ctrl-C as "quit now". */
const FROM_KEYBOARD: NodeJS.Signals[] = ["SIGINT", "SIGQUIT"];

/** Starts a command on this process's own terminal and streams, and passes signals on to it. */
export async function startChild([program = "", ...args]: readonly string[], env: Env): Promise<Child> {
  const hasTerminal = [0, 1, 2].some((stream) => isatty(stream));
  const passOn = (signal: NodeJS.Signals): void => {
    if (!(hasTerminal && FROM_KEYBOARD.includes(signal))) child.kill(signal);
  };
  const release = (): void => {
    for (const signal of PASSED_ON) process.off(signal, passOn);
  };
  for (const signal of PASSED_ON) process.on(signal, passOn);

  let wasEnded = false;
  let child: ReturnType<typeof spawn>;
  try {
    child = spawn(program, args, { env, stdio: "inherit" });
    await once(child, "spawn");
  } catch (error) {
    release();
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || program === "") throw new CommandError(`${program}: command not found`, EXIT.notFound);
    throw new CommandError(
      `${program}: ${code === "EACCES" ? "permission denied" : `cannot be run (${code})`}`,
      EXIT.notExecutable,
    );
  }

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
