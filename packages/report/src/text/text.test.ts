import { expect, test } from "vitest";
import { agentTurns, miss, reporterOf, reportOf, START, withSubAgent } from "../fixture.ts";
import { reportText, summaryText } from "./text.ts";

const eventful = await reportOf(
  agentTurns(6, (turn, number) => {
    if (number >= 3) turn.request.system = "Be brief. It is noon.";
    if (number >= 5) turn.startedAt += 420_000;
    if (number === 3 || number === 5) miss(turn);
  }),
);

test("a report opens with the cost and the changes that would save most, and then explains them", () => {
  // At $3.75 for a million written, $0.30 for a million read and $15 for a million of output.
  expect(reportText(eventful)).toMatchInlineSnapshot(`
    "Cost $0.49, for 6 turns in 1 thread. 42% of the input came from the cache.
    Spent on cache writes $0.45, cache reads $0.0270, output $0.0090.

    What would save most
      $0.14 in turn 5
        Ask the provider to keep the cache longer, or pause less. It expired between two turns.
      $0.0690 in turn 3
        Stop changing the request at system. All that follows an edit is paid for in full again.

    model              turns    input  cache read  cache write  cached  output  est. cost
    claude-sonnet-4-5      6  210,000      90,000      120,000     42%     600      $0.49

    Turns
    turn  thread  time   input  cached  output  duration     cost  tools
       1       1  0:00  10,000      0%     100      2.0s  $0.0390  read
       2       1  0:10  20,000     50%     100      2.0s  $0.0420  read
       3       1  0:20  30,000      0%     100      2.0s    $0.11  read   break
       4       1  0:30  40,000     75%     100      2.0s  $0.0480  read
       5       1  7:40  50,000      0%     100      2.0s    $0.19  read   fall
       6       1  7:50  60,000     83%     100      2.0s  $0.0540  read

    Context of thread 1 at its largest: 60,000 tokens in turn 6
    part               tokens  share
    assistant          47,924    79%  ███████████████████
    tool result: read   8,234    13%  ███ largest result: 1,647, from turn 1
    user                1,942     3%  █
    system              1,900     3%  █

    1 prefix break
      system: turn 3, about 20,000 tokens uncached ($0.0690 extra)
        turn 3 after 2: cached 10,000 (+10,000 written) → 0
          - "Be brief."
          + "Be brief. It is noon."

    1 turn missed the cache for another cause than an edit
      the cache expired: turn 5, about 40,000 tokens uncached ($0.14 extra)
        turn 5 after 4, idle 7m 8s: cached 30,000 (+10,000 written) → 0"
  `);
});

test("a sub-agent and a large tool result are seen at a glance", async () => {
  const text = reportText(await reportOf(withSubAgent()));
  expect(text).toMatch(/^ +1 {2}1-3, 6-7 .*\n +2 {2}4-5 .* sub-agent, started by Agent in turn 3$/m);
  expect(text).toMatch(/^ +3 +1 .* \$0\.\d+ {2}Agent\n +4 +2 /m);
  expect(text).toMatch(/^tool result: read +[\d,]+ +6\d% {2}█{15,} largest result: [\d,]+, from turn 2$/m);
  expect(text.split("\n").slice(3, 6).join("\n")).toMatch(
    /save most\n.* in turns 3, 6-7\n.*result of read from turn 2/,
  );
});

test("the summary names each loss and quotes nothing", () => {
  const summary = summaryText(eventful);
  expect(summary).toContain("system: turn 3");
  expect(summary).toContain("the cache expired: turn 5");
  expect(summary).not.toContain("brief");
});

test.for([
  [
    "a model with no price",
    { model: "home-made" },
    /home-made has no known price.*--prices.*\{ "home-made": \{ "input"/,
  ],
  ["a turn with no usage", { usage: undefined }, /1 turn gave no usage/],
  ["a turn with a part of its usage", { unmetered: true }, /1 turn gave no usage, or only a part/],
])("a total that lacks %s is not shown as a total", async ([, fields, reason]) => {
  const report = await reportOf(agentTurns(2, (turn, number) => number === 2 && Object.assign(turn, fields)));
  expect(report).toMatchObject({ cost: null, knownCost: expect.closeTo(0.039), threads: [{ cost: null }] });
  expect(reportText(report)).toMatch(/^Cost unknown, at least \$0\.0390/);
  for (const text of [reportText(report), summaryText(report)]) {
    expect(text).toMatch(reason);
    expect(text).toMatch(/ >\$0\.0390$/m);
  }
});

test("replayed turns cost nothing, and the summary says so", async () => {
  const report = await reportOf(agentTurns(3, (turn, number) => (turn.replayed = number < 3)));
  expect(report.timeline.map(({ cost }) => cost)).toEqual([0, 0, expect.closeTo(0.045)]);
  expect(summaryText(report)).toContain("2 turns were replayed, and cost nothing.");
});

test("failed and other calls are counted, priced and shown, without their query", async () => {
  const reporter = await reporterOf([]);
  const time = { startedAt: START, durationMs: 1 };
  for (const status of [429, 429, 200, undefined])
    reporter.addCall({ path: "/v1/messages?key=k3y", status, failed: true, ...time });
  const usage = { inputTokens: 1e6, outputTokens: 0 };
  reporter.addCall({ path: "/v1/responses/compact", status: 200, failed: false, model: "gpt-5", usage, ...time });
  const report = reporter.report();
  expect(report).toMatchObject({ turns: 0, failedCalls: 4, otherCalls: 1, usage, cost: 1.25 });
  for (const text of [reportText(report), summaryText(report)]) {
    expect(text.split("\n").slice(-5)).toEqual([
      "4 failed calls, 1 other call",
      "  2 × /v1/messages: failed with status 429",
      "  1 × /v1/messages: failed with an error inside a 200",
      "  1 × /v1/messages: failed with no answer",
      "  1 × /v1/responses/compact: status 200, 1,000,000 tokens ($1.25)",
    ]);
  }
  expect(reporter.cost).toEqual({ dollars: 1.25 });
  reporter.addCall({ path: "/v1/audio/speech", status: 200, failed: false, unmetered: true, ...time });
  expect(reporter.cost).toEqual({ dollars: null, reason: expect.stringContaining("/v1/audio/speech is paid for") });
  expect(reporter.report()).toMatchObject({ cost: null, notes: [reporter.cost.reason] });
});

test("several files are one history, with a row for each", async () => {
  const reporter = await reporterOf([]);
  for (const [at, turn] of agentTurns(3).entries()) {
    if (at !== 1) reporter.startFile(`${at}.jsonl`);
    reporter.add(turn);
  }
  expect(reportText(reporter.report())).toMatch(
    /in 1 thread[^]*\n0\.jsonl +2 +30,000 .*\n2\.jsonl +1 +30,000 .*\ntotal +3 +60,000 /,
  );
});

test("breaks are grouped by path, worst first, and an edit that moves along is one group", async () => {
  const turns = agentTurns(12, (turn, number) => {
    const { messages } = turn.request;
    for (let at = 2; at < Math.min(messages.length - 4, 10); at += 2) messages[at] = { role: "user", content: "[cut]" };
    if (number >= 11) turn.request.model = "claude-opus-4-5";
    if (number === 11) miss(turn);
  });
  const groups = reportText(await reportOf(turns)).match(/^ {2}\S+: \w+ \w+|^ +and .*/gm);
  expect(groups).toEqual([
    "  model: turn 11",
    expect.stringMatching(/^ {2}messages\[\*\]\S*: 4 times/),
    "    and 1 more break",
  ]);
});

test.for([
  ["one break", (number) => number >= 260, /^ +260 .* break$/m],
  ["a break on every turn", (number) => number, /^ *26-50 .* read ×25 +25 breaks$/m],
])("500 turns with %s fit a screen or two, and --all lists each", async ([, stamp, row]) => {
  const report = await reportOf(agentTurns(500, (turn, number) => (turn.request.system += stamp(number))));
  const text = reportText(report);
  expect(text).toMatch(row);
  expect(text.split("\n").length).toBeLessThan(60);
  expect(reportText(report, { all: true }).match(/^ *\d+ +1 +[\d:]+ /gm)).toHaveLength(500);
});

test("text from a conversation cannot steer the terminal", async () => {
  const codes = "\u001b[2J\u009b31m\r\n\u007f\u202e\u2028\u0007";
  const turns = withSubAgent();
  for (const [at, turn] of turns.entries()) {
    Object.assign(turn.request, { model: codes, tools: [{ [codes]: `${at}${codes}` }] });
    turn.response.content[1].name = codes;
  }
  const reporter = await reporterOf(turns);
  reporter.startFile(codes);
  reporter.startFile(codes);
  reporter.addCall({ path: codes, failed: false, unmetered: true, startedAt: START, durationMs: 1 });
  const text = reportText(reporter.report(), { all: true }) + summaryText(reporter.report());
  expect(text).toContain("\\u009b31m");
  expect(text).toMatch(/^[ -~…→×█\n]*$/);
});
