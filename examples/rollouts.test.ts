import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

test("halving wins every rollout, and the timid policy runs out of turns in half of them", () => {
  const script = join(import.meta.dirname, "rollouts.ts");
  const output = execFileSync(process.execPath, ["--conditions=@reprise/source", script], {
    env: {},
    encoding: "utf8",
  });
  // A binary search finds 1, 2, 4, 8, 16, 32 and 37 of the numbers with 1 to 7 guesses: 580 in all.
  expect(output).toMatch(/^halving: 100 won, 0 out of turns; 580 turns, \d+ tokens\ntimid: 50 won, 50 out of turns; /);
});
