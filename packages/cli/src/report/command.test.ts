import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openTrace } from "@reprise/trace";
import { describe } from "vitest";
import { test } from "../fixture.ts";

/** Writes turns of one conversation, whose system prompt changes in turn 3, and a failed call. */
async function write(place, file, numbers) {
  const trace = await openTrace(join(place.cwd, file));
  const said = (number) => ({
    role: "assistant",
    content: `Answer ${number} is long enough to be told apart. `.repeat(3),
  });
  for (const number of numbers) {
    const messages = [
      { role: "system", content: number < 3 ? "Be brief." : "Be kind." },
      { role: "user", content: "Go." },
    ];
    for (let before = 1; before < number; before++) messages.push(said(before), { role: "user", content: "Go on." });
    trace.record({
      api: "chat",
      request: { model: "home-made", messages },
      response: { choices: [{ message: said(number) }] },
      usage: { inputTokens: 1e6, outputTokens: 0 },
      startedAt: number,
      durationMs: 1,
    });
  }
  trace.recordCall({ path: "/v1/chat/completions", status: 429, failed: true, startedAt: 9, durationMs: 1 });
  await trace.close();
  return readFileSync(join(place.cwd, file));
}

describe.concurrent("report and export", () => {
  test("a gzipped file and standard input are one history, priced by --prices, which fails on its break", async ({
    place,
    expect,
  }) => {
    writeFileSync(join(place.cwd, "a.gz"), gzipSync(await write(place, "a.jsonl", [1, 2])));
    writeFileSync(join(place.cwd, "p.json"), '{ "home-made": { "input": 2, "output": 8 } }');
    const input = String(await write(place, "b.jsonl", [3]));
    const flags = ["--json", "--prices", "p.json", "--fail-on-break"];
    const [both, first] = await Promise.all([
      place.reprise(["report", "a.gz", "-", ...flags], { input }),
      place.reprise(["report", "a.gz", ...flags]),
    ]);
    expect([both.code, first.code]).toEqual([123, 0]);
    expect(JSON.parse(both.stdout)).toMatchObject({
      cost: 6,
      failedCalls: 2,
      files: [
        { file: "a.gz", turns: 2, cost: 4 },
        { file: "-", turns: 1, cost: 2 },
      ],
      threads: [{ turns: [1, 2, 3] }],
      prefixBreaks: [{ turn: 3, path: "messages[0].content" }],
    });
  });

  test("--html replaces an older page with one that only its owner can read", async ({ place, expect }) => {
    await write(place, "t.jsonl", [1, 2, 3]);
    const page = join(place.cwd, "r.html");
    writeFileSync(page, `<!DOCTYPE html>${"old".repeat(1e5)}`, { mode: 0o644 });
    expect(await place.reprise(["report", "t.jsonl", "--html", "r.html"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Cost unknown/),
    });
    expect(statSync(page).mode & 0o777).toBe(0o600);
    expect(readFileSync(page, "utf8")).toMatch(/^<!doctype html>\n[^]*Answer 3[^]*<\/script>\n$/);
  });

  test("export writes a line for each thread, or one trajectory", async ({ place, expect }) => {
    const input = gzipSync(await write(place, "t.jsonl", [1, 2]));
    const [messages, atif] = await Promise.all([
      place.reprise(["export", "t.jsonl", "--format", "messages"]),
      place.reprise(["export", "-", "--format", "atif"], { input }),
    ]);
    expect(messages.stdout).toMatch(/^\{"thread":1,"api":"chat","model":"home-made","messages":\[.*Answer 2.*\]\}\n$/);
    expect(JSON.parse(atif.stdout)).toMatchObject({ schema_version: "ATIF-v1.7", final_metrics: { total_steps: 5 } });
  });

  test.for([
    ["report --html t.jsonl t.jsonl", 1, "Could not write t.jsonl: it exists, and is no HTML page"],
    ["report t.jsonl --prices t.jsonl", 1, "Could not read t.jsonl as JSON"],
    ["report - -", 2, "Standard input can be read only once"],
    ["export t.jsonl --format csv", 2, "messages, atif"],
    ["export t.jsonl --format atif", 1, "t.jsonl holds no turns"],
  ])("`%s` gets one line, and leaves the trace as it was", async ([line, code, message], { place, expect }) => {
    const trace = await write(place, "t.jsonl", []);
    const result = await place.reprise(line.split(" "));
    expect(result).toMatchObject({ code, stdout: "", stderr: expect.stringMatching(/^reprise: .*\n$/) });
    expect(result.stderr).toContain(message);
    expect(readFileSync(join(place.cwd, "t.jsonl"))).toEqual(trace);
  });
});
