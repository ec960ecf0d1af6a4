// This waits out the time that a stopped command is given.
import { expect } from "vitest";
import { agent, READY, test } from "../fixture.ts";

test("ends a command that outlives its limit, even one that ignores the request", async ({ place }) => {
  const command = agent(`process.on("SIGTERM", () => console.log("asked")); await ask("a"); ${READY}`);
  expect(await place.reprise(["run", "--max-turns", "0", "--", ...command])).toMatchObject({
    stdout: "ready\nasked\n",
    stderr: "reprise: Stopped by --max-turns 0.\nreprise: The command was still running 5 s later, and was ended.\n",
    code: 124,
  });
});
