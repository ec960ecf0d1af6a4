import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { agent, test } from "../fixture.ts";

const command = agent(`
  messages[0].content += process.env.DAY ?? "";
  for (const text of ["a", "b", "c"]) if ((await ask(text)) !== 200) break;
  console.log(messages.flatMap(({ role, content }) => (role === "assistant" ? [content] : [])).join());
  console.log(process.env.OPENAI_API_KEY, process.env.ANTHROPIC_API_KEY);`);

/** Records the agent, and gives a function that replays it. The provider numbers its answers. */
async function record(place) {
  place.mock.respond = () => ({ text: `Answer ${place.mock.requests.length}` });
  await place.reprise(["run", "--trace", "t.jsonl", ...command]);
  return (flags, more) => place.reprise(["run", "--replay", "t.jsonl", ...flags, ...command], { more });
}

describe.concurrent("run --replay", () => {
  test("needs no key and no provider, names what drifted, and takes that for a miss with --strict", async ({
    place,
  }) => {
    const replay = await record(place);
    const [same, drifted, strict] = await Promise.all([
      replay(["--trace", "again.jsonl", "--max-cost", "0.000001"]),
      replay([], { DAY: "Monday", OPENAI_API_KEY: "mine" }),
      replay(["--strict"], { DAY: "Monday" }),
    ]);
    expect(same).toMatchObject({
      stdout: "Answer 1,Answer 2,Answer 3\nreprise-placeholder undefined\n",
      stderr: expect.stringContaining("Replayed 3 of 3 recorded turns, with no drift."),
      code: 0,
    });
    expect(readFileSync(join(place.cwd, "again.jsonl"), "utf8")).toContain('"replayed":true');
    expect(drifted).toMatchObject({
      stdout: "Answer 1,Answer 2,Answer 3\nmine undefined\n",
      stderr: expect.stringContaining("Drift in turn 1, at messages[0].content."),
      code: 0,
    });
    expect(strict).toMatchObject({
      stderr: expect.stringMatching(/Request 1 failed.*messages\[0\]\.content/),
      code: 122,
    });
    expect(place.mock.requests).toHaveLength(3);
  });

  test("goes on live after --until", async ({ place }) => {
    const replay = await record(place);
    expect(await replay(["--until", "1", "--live"])).toMatchObject({
      stdout: "Answer 1,Answer 4,Answer 5\nundefined undefined\n",
      stderr: expect.stringContaining("Calls went live from request 2, 2 in all."),
      code: 0,
    });
  });
});
