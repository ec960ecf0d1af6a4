import { on, once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect } from "vitest";
import { agent, finish, READY, test } from "../fixture.ts";

const inShell = (script) => ({ through: ["sh", "-c", script, "sh"] });

/** A function that gives a process's next line of output. */
function linesOf(child) {
  const lines = on(createInterface(child.stdout), "line", { close: ["close"] });
  return async () => (await lines.next()).value?.[0];
}

describe.concurrent("run", () => {
  test.for(["SIGINT", "SIGTERM", "SIGHUP"])("passes %s on, sums up, and dies of it too", async (name, { place }) => {
    const child = place.start(["run", "--", ...agent(`await ask("a"); ${READY}`)]);
    await once(child.stdout, "readable");
    child.kill(name);
    expect(await finish(child)).toMatchObject({ signal: name, stderr: expect.stringContaining("reprise: 1 turn") });
  });

  test("keeps serving a command that handles a signal", async ({ place }) => {
    const script = `process.on("SIGINT", async () => process.exit((await ask("last")) === 200 ? 3 : 4)); ${READY}`;
    const child = place.start(["run", "--", ...agent(script)]);
    await once(child.stdout, "readable");
    child.kill("SIGINT");
    expect((await finish(child)).code).toBe(3);
  });

  test("keeps what it had recorded when it is killed", async ({ place }) => {
    const command = agent(`await ask("a"); await ask("b"); process.kill(process.ppid, "SIGKILL");`);
    expect((await place.reprise(["run", "--trace", "t.jsonl", "--", ...command])).signal).toBe("SIGKILL");
    expect(JSON.parse((await place.reprise(["report", "--json", "t.jsonl"])).stdout).turns).toBe(2);
  });

  test("lets a signal to the whole group reach the command once, and passes on one to itself", async ({ place }) => {
    // The command waits for a turn before it says that it is ready, by when Reprise is watching for signals.
    const script = `for (const name of ["SIGINT", "SIGUSR2"]) process.on(name, () => console.log(name)); await ask("a"); ${READY}`;
    const child = place.start(["run", ...agent(script)]);
    const next = linesOf(child);
    await next();
    for (const [target, name] of [
      [-Number(child.pid), "SIGINT"],
      [child.pid, "SIGUSR2"],
      [child.pid, "SIGINT"],
      [-Number(child.pid), "SIGUSR2"],
    ]) {
      process.kill(target, name);
      expect(await next()).toBe(name);
    }
    child.kill("SIGTERM");
    expect(await next()).toBeUndefined();
  });

  test("runs from a folder that has been deleted", async ({ place }) => {
    const options = { ...inShell('mkdir gone; cd gone; rmdir ../gone; exec "$@"') };
    expect(await place.reprise(["run", "echo", "ran"], options)).toMatchObject({ stdout: "ran\n", code: 0 });
  });
});

describe.concurrent.runIf(process.platform === "linux")("on Linux, run", () => {
  test("and its command outlive a hangup under nohup", async ({ place }) => {
    const script = `trap 'echo alive; exit 5' USR1; echo ready; while :; do sleep 0.02; done`;
    const child = place.start(["run", "sh", "-c", script], { through: ["nohup"] });
    const [next, exited] = [linesOf(child), once(child, "exit")];
    await next();
    process.kill(-Number(child.pid), "SIGHUP");
    child.kill("SIGUSR1");
    expect([await next(), await exited]).toEqual(["alive", [5, null]]);
  });

  test("passes a signal to the group on to a command that has left the group", async ({ place }) => {
    const child = place.start(["run", "setsid", ...agent(`await ask("a"); ${READY}`)]);
    await once(child.stdout, "readable");
    process.kill(-Number(child.pid), "SIGTERM");
    expect((await finish(child)).signal).toBe("SIGTERM");
  });

  test("hands over the descriptors that it was given, and no others", async ({ place }) => {
    const command = ["sh", "-c", "ls /proc/$$/fd; cat <&7 >&3"];
    const { stdout } = await place.reprise(
      ["run", "--trace", "t.jsonl", ...command],
      inShell(`echo piped | { sh -c 'ls /proc/$$/fd; echo -'; "$@"; } 3>log 7<&0 8<&0`),
    );
    // Node leaves the higher ones as they are.
    const [direct, wrapped] = stdout.split("-\n").map((list) => list.match(/^(\d|1[0-5])$/gm));
    expect(wrapped).toEqual(direct);
    expect(readFileSync(join(place.cwd, "log"), "utf8")).toBe("piped\n");
  });
});
