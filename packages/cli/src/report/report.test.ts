import picocolors from "picocolors";
import { expect, test } from "vitest";
import { Ledger } from "./ledger.ts";
import { reportOf } from "./report.ts";
import { reportText, summaryText } from "./text.ts";

const plain = picocolors.createColors(false);

/** A conversation that grows by 10,000 tokens a turn, every ten seconds, and is cached until `edit` says otherwise. */
function reportAfter(count, edit = () => {}) {
  const ledger = new Ledger();
  const messages = [{ role: "user", content: "Fix the build." }];
  for (let number = 1; number <= count; number++) {
    const turn = {
      api: "anthropic",
      request: { model: "claude-sonnet-4-5", system: "Be brief.", messages: [...messages] },
      response: {},
      usage: {
        inputTokens: 1e4 * number,
        cachedInputTokens: 1e4 * (number - 1),
        cacheWriteTokens: 1e4,
        outputTokens: 100,
      },
      startedAt: 1_800_000_000_000 + 10_000 * number,
      durationMs: 2000,
    };
    edit(turn, number);
    ledger.add(turn);
    messages.push(
      { role: "assistant", content: `Step ${number}. `.repeat(12) },
      { role: "user", content: `Result ${number}` },
    );
  }
  return reportOf(ledger.entries, []);
}

const miss = ({ usage }) => Object.assign(usage, { cachedInputTokens: 0, cacheWriteTokens: usage.inputTokens });

const eventful = reportAfter(6, (turn, number) => {
  if (number >= 3) turn.request.system = "Be brief. It is noon.";
  if (number >= 5) turn.startedAt += 420_000;
  if (number === 3 || number === 5) miss(turn);
  if (number === 6) Object.assign(turn, { usage: undefined, incomplete: true });
});

test("a report has totals, turns, breaks and falls", () => {
  // At $3.75 for a million written, $0.30 for a million read and $15 for a million of output.
  expect(reportText(eventful, false, plain).split("\n")).toEqual([
    "model              turns    input  cache read  cache write  cached  output  est. cost",
    "claude-sonnet-4-5      6  150,000      40,000      110,000     26%     500      $0.43",
    "1 turn gave no usage, which the totals leave out.",
    "",
    "Turns",
    "turn  time   input  cached  output  duration",
    "   1  0:00  10,000      0%     100      2.0s",
    "   2  0:10  20,000     50%     100      2.0s",
    "   3  0:20  30,000      0%     100      2.0s  break",
    "   4  0:30  40,000     75%     100      2.0s",
    "   5  7:40  50,000      0%     100      2.0s  fall",
    "   6  7:50       -       -       -      2.0s  cut stream, unmetered turn",
    "",
    "1 prefix break",
    "  system: turn 3, about 20,000 tokens uncached ($0.0690 extra)",
    "    turn 3 after 2: cached 10,000 (+10,000 written) → 0",
    '      - "Be brief."',
    '      + "Be brief. It is noon."',
    "",
    "1 fall in cached tokens with no break",
    "  turn 5, idle 7m 8s: cached 30,000 (+10,000 written) → 0, about 40,000 tokens uncached ($0.14 extra)",
  ]);
});

test("the summary names the break and quotes nothing", () => {
  const summary = summaryText(eventful, plain);
  expect(summary).toContain("system: turn 3");
  expect(summary).not.toContain("brief");
});

test.each([
  ["a model with no price", { request: { model: "home-made" } }, null],
  [
    "an alias, by the model that answered",
    { request: { model: "prod" }, response: { model: "claude-sonnet-4-5" } },
    0.039,
  ],
  ["a router's name", { request: { model: "anthropic/claude-sonnet-4.5" } }, 0.039],
  ["writes that last an hour", { response: { usage: { cache_creation: { ephemeral_1h_input_tokens: 1e4 } } } }, 0.0615],
  ["more cached than sent", { usage: { inputTokens: 1e4, cachedInputTokens: 2e4, outputTokens: 0 } }, 0.003],
])("the cost of %s", (_, fields, cost) => {
  expect(reportAfter(1, (turn) => Object.assign(turn, fields)).cost).toEqual(cost && expect.closeTo(cost, 6));
});

test("a total says when it leaves a model out", () => {
  const report = reportAfter(2, (turn, number) => number === 2 && (turn.request = { model: "home-made" }));
  const text = summaryText(report, plain);
  expect(text).toMatch(/home-made +1 +20,000 .* -\n.*\ntotal +2 +30,000 .* \$0\.0390\nThe total cost leaves out/);
});

test("breaks are grouped by path, worst first, and an edit that moves along is one group", () => {
  const report = reportAfter(12, (turn, number) => {
    const { messages } = turn.request;
    for (let at = 2; at < Math.min(messages.length - 4, 10); at += 2) messages[at] = { role: "user", content: "[cut]" };
    if (number >= 11) turn.request.model = "claude-opus-4-5";
    if (number === 11) miss(turn);
  });
  const groups = reportText(report, false, plain).match(/^ {2}\S+: \w+ \w+|^ +and .*/gm);
  expect(groups).toEqual(["  model: turn 11", "  messages[*].content: 4 times", "    and 1 more break"]);
});

test("where nothing was ever cached, a break is blamed only for what follows it", () => {
  const { prefixBreaks, cacheFalls } = reportAfter(10, (turn, number) => {
    turn.usage = { inputTokens: turn.usage.inputTokens, outputTokens: 1 };
    if (number === 10) turn.request.messages[16] = { role: "user", content: "[cut]" };
  });
  expect(prefixBreaks[0].lostTokens).toBeGreaterThan(0);
  expect(prefixBreaks[0].lostTokens).toBeLessThan(2000);
  expect(cacheFalls).toEqual([]);
});

test("a side call with nothing cached is no fall, but one in a conversation that the provider holds is", () => {
  const side = reportAfter(4, (turn, number) => {
    if (number === 3) [turn.request.messages] = [[{ role: "user", content: "Write a title." }], miss(turn)];
  });
  expect(side.cacheFalls).toEqual([]);
  const held = reportAfter(3, (turn, number) => {
    const request = { previous_response_id: `r${number - 1}`, input: "Go on." };
    Object.assign(turn, { api: "responses", request, response: { id: `r${number}` } });
    if (number === 3) miss(turn);
  });
  expect(held.cacheFalls).toMatchObject([{ turn: 3, continues: 2, idleMs: 8000 }]);
});

test.each([
  ["one break", (number) => number >= 260, /^ +260 .* break$/m],
  ["a break on every turn", (number) => number, /^ +26-50 .* 25 breaks$/m],
])("500 turns with %s fit a screen, and --all lists each", (_, stamp, row) => {
  const report = reportAfter(500, (turn, number) => (turn.request.system += stamp(number)));
  const text = reportText(report, false, plain);
  expect(text).toMatch(row);
  expect(text.split("\n").length).toBeLessThan(45);
  expect(reportText(report, true, plain).match(/^ *\d+ +[\d:]+ /gm)).toHaveLength(500);
});

test("text from a conversation cannot steer the terminal", () => {
  const codes = "\u001b[2J\u009b31m\r\n\u007f\u202e\u2028\u0007";
  const report = reportAfter(2, (turn, number) => {
    turn.request.model = codes;
    turn.request.tools = [{ [codes]: `${number}${codes}` }];
  });
  const text = reportText(report, true, plain) + summaryText(report, plain);
  expect(text).toContain("\\u009b31m");
  expect(text).toMatch(/^[ -~…→\n]*$/);
});

test("a request that is nested too deep to compare is still counted", () => {
  const extra = JSON.parse("[".repeat(50_000) + "]".repeat(50_000));
  const report = reportAfter(3, (turn, number) => number === 3 && turn.request.messages.push({ role: "user", extra }));
  expect(report).toMatchObject({ turns: 3, usage: { outputTokens: 300 }, prefixBreaks: [] });
});
