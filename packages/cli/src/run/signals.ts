import { type ChildProcess, spawn } from "node:child_process";
import { readFileSync } from "node:fs";

const PASSED_ON: NodeJS.Signals[] = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP", "SIGUSR1", "SIGUSR2"];

/**
 * Tells a signal to the whole process group, such as Ctrl-C, from one to this process alone. Node does not say which
 * it got. So an idle `cat` waits in the same group: a signal to the group kills it, and otherwise it still answers.
 */
class Witness {
  readonly #cat = spawn("/bin/sh", ["-c", "ulimit -c 0; exec cat"], { env: {}, stdio: ["pipe", "pipe", "ignore"] });
  /** The signal that it died of, if any. */
  readonly #ended = new Promise<NodeJS.Signals | null>((resolve) => {
    this.#cat.on("error", () => resolve(null)).on("exit", (_, signal) => resolve(signal));
  });

  constructor() {
    this.#cat.stdin.on("error", () => {});
  }

  /** The signal that it has died of, or `undefined` if it is alive. */
  ask(): Promise<NodeJS.Signals | null | undefined> {
    const answered = new Promise<undefined>((resolve) => this.#cat.stdout.once("data", () => resolve(undefined)));
    this.#cat.stdin.write("?");
    return Promise.race([answered, this.#ended]);
  }

  dismiss(): void {
    this.#cat.stdin.end();
  }
}

/** Whether a process has started a group of its own, as `timeout` and shells do. Only Linux tells. */
function leadsGroup(pid: number | undefined): boolean {
  try {
    // The name in brackets may hold anything. The state, the parent and the group follow it.
    return readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!.split(" ")[2] === String(pid);
  } catch {
    return false;
  }
}

/**
 * Starts a command and keeps this process alive through signals, until `release`. The command gets each signal once:
 * one that went to the whole group has reached it already, and agents take a second Ctrl-C as "quit now".
 */
export function withSignals(start: () => ChildProcess): { child: ChildProcess; release: () => void } {
  let witness: Witness | undefined;
  let isReleased = false;
  let child: ChildProcess;
  const passOn = (signal: NodeJS.Signals): void => {
    const asked = witness!;
    void asked.ask().then((death) => {
      if (death !== undefined && witness === asked && !isReleased) witness = new Witness();
      // Where there is no witness, as on Windows, an interrupt is taken for Ctrl-C.
      if (death === null && signal === "SIGINT") return;
      if (death !== signal || leadsGroup(child.pid)) child.kill(signal);
    });
  };
  const release = (): void => {
    isReleased = true;
    witness?.dismiss();
    for (const signal of PASSED_ON) process.off(signal, passOn);
  };
  for (const signal of PASSED_ON) process.on(signal, passOn);
  try {
    child = start();
    witness = new Witness();
  } catch (error) {
    release();
    throw error;
  }
  return { child, release };
}
