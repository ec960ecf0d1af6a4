// The same test with the command, which works for an agent in any language:
//
//   reprise run --replay recorded.jsonl --fail-on-break -- node agent.ts
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const reprise = ["--conditions=@reprise/source", fileURLToPath(import.meta.resolve("@reprise/cli/bin"))];
const flags = ["--replay", "recorded.jsonl", "--fail-on-break"];
// The environment has no key, and nothing listens at these addresses.
const nowhere = "http://127.0.0.1:9";
const offline = { ANTHROPIC_BASE_URL: nowhere, OPENAI_BASE_URL: nowhere, GOOGLE_GEMINI_BASE_URL: nowhere };

function run(env) {
  return spawnSync(process.execPath, [...reprise, "run", ...flags, "--", process.execPath, "agent.ts"], {
    cwd: import.meta.dirname,
    env: { ...offline, ...env },
    encoding: "utf8",
  });
}

test("the command exits with 0 if the agent keeps its prompt's prefix", () => {
  expect(run({})).toMatchObject({ status: 0, stdout: "Yes, with 25 minutes to spare.\n" });
});

test("the command exits with 123, and names the field, if the agent does not", () => {
  expect(run({ SHOW_STEP: "1" })).toMatchObject({
    status: 123,
    stderr: expect.stringMatching(/2 prefix breaks[^]*system/),
  });
});
