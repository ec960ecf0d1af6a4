import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect } from "vitest";
import { test } from "./fixture.ts";

const FIXTURE = join(import.meta.dirname, "../../trace/fixtures/version-1.jsonl");

describe.concurrent("the command line", () => {
  test.for([
    ["run", 2, "missing required argument 'command'"],
    ["run --trac t -- true", 2, "unknown option '--trac' (Did you mean --trace?)"],
    ["run --max-turns 1.5 -- true", 2, "Expected a whole number"],
    ["run --trace -- true", 2, "Expected a file's name"],
    ["run --max-cost $5 -- true", 2, "Expected a number of dollars"],
    ["run --strict -- true", 2, "--strict needs --replay"],
    ["run --leave azure -- true", 2, "Expected one of openai, anthropic, gemini after --leave"],
    ["run --trace t.jsonl --prices mine -- true", 125, "mine"],
    ["run --trace t.jsonl --replay mine -- true", 125, "mine, line 1: this is not a Reprise trace"],
    ["serve --traces mine", 125, "already exists"],
    ["walk", 2, "unknown command 'walk'"],
    ["run --trace t.jsonl -- no-such-agent", 127, "no-such-agent: command not found"],
    ["run -- ./mine", 126, "./mine: permission denied"],
    ["run --trace mine -- rm mine", 125, "mine exists already"],
    ["report t.jsonl", 1, "Could not read t.jsonl: no such file"],
    ["report mine", 1, "mine, line 1: this is not a Reprise trace"],
  ])("`%s` gets one line, and changes no file", async ([line, exitCode, message], { place }) => {
    writeFileSync(join(place.cwd, "mine"), "mine\n");
    const { stdout, stderr, code } = await place.reprise(line.split(" "));
    expect([stdout, code]).toEqual(["", exitCode]);
    expect(stderr).toMatch(/^reprise: .*\n$/);
    expect(stderr).toContain(message);
    expect(readFileSync(join(place.cwd, "mine"), "utf8")).toBe("mine\n");
    expect(existsSync(join(place.cwd, "t.jsonl"))).toBe(false);
  });

  test.for([
    ["--version", /^\d+\.\d+\.\d+\S*\n$/],
    ["--help", /run \[options\][^]*report \[options\]/],
    ["run --help", /--max-total-tokens[^]*\{openai\}/],
  ])("%s works", async ([line, pattern], { place }) => {
    expect(await place.reprise(line.split(" "))).toMatchObject({ stdout: expect.stringMatching(pattern), code: 0 });
  });

  test.skipIf(!existsSync("/dev/full"))("keeps its exit codes when its output cannot be written", async ({ place }) => {
    const full = (stream) => ({ through: ["sh", "-c", `exec "$@" ${stream}>/dev/full`, "sh"] });
    expect(await place.reprise(["run", "--", "./missing"], full(2))).toMatchObject({ code: 127 });
    expect(await place.reprise(["report", FIXTURE], full(1))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^reprise: Could not write the report: ENOSPC.*\n$/),
    });
  });

  test("a report into a pipe has no colour, whatever the environment asks for", async ({ place }) => {
    const { stdout } = await place.reprise(["report", FIXTURE], { more: { FORCE_COLOR: "1", CI: "true" } });
    expect(stdout).toContain("claude-sonnet-4-5");
    expect(stdout).not.toContain("\u001b");
  });

  test("a report whose reader has left ends quietly", async ({ place }) => {
    const child = place.start(["report", FIXTURE]);
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
  });
});
