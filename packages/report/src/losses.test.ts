import { expect, test } from "vitest";
import { agentTurns, MARKER, miss, reportOf } from "./fixture.ts";

/** Each loss as its turn, its cause or path, and its tokens. */
async function lossesOf(count, edit) {
  const { prefixBreaks, cacheFalls } = await reportOf(agentTurns(count, edit));
  return [...prefixBreaks, ...cacheFalls].map(({ turn, path, cause, lostTokens }) => [turn, path ?? cause, lostTokens]);
}

const states = ({ usage }, cachedInputTokens, cacheWriteTokens = 0) =>
  Object.assign(usage, { cachedInputTokens, cacheWriteTokens });
const unmark = ({ request }) => delete request.cache_control;

function markBlock({ request: { messages } }, at, marker = MARKER) {
  const { role, content } = messages.at(at);
  messages.splice(at, 1, { role, content: content.with(-1, { ...content.at(-1), ...marker }) });
}

function markOnlySystem(turn, number) {
  unmark(turn);
  turn.request.system = [{ type: "text", text: "Be brief.", ...MARKER }];
  states(turn, number > 1 ? 6000 : 0, number > 1 ? 0 : 6000);
}

/** The same turn through Chat Completions, where caching needs no marker. */
function asChat(turn, model = "gpt-5") {
  const messages = turn.request.messages.map(({ role, content }) => ({ role, content: JSON.stringify(content) }));
  Object.assign(turn, { api: "chat", request: { model, messages } });
  delete turn.usage.cacheWriteTokens;
}

test("a run that reads all it could has no loss, and nothing to save", async () => {
  const report = await reportOf(agentTurns(8).slice(5));
  expect(report).toMatchObject({ prefixBreaks: [], cacheFalls: [], savings: [] });
});

test("an agent that never asks for caching loses each earlier prompt", async () => {
  const report = await reportOf(agentTurns(3, (turn) => [unmark(turn), states(turn, 0)]));
  expect(report.cacheFalls).toMatchObject([
    { turn: 2, cause: "no marker", lostTokens: 10_000, cost: expect.closeTo(0.027, 6) },
    { turn: 3, cause: "no marker", lostTokens: 20_000 },
  ]);
  expect(report.savings[0]).toMatchObject({
    change: expect.stringMatching(/^Ask for caching/),
    turns: [2, 3],
    tokens: 30_000,
  });
});

test("Claude needs markers behind another API too", async () => {
  const edit = (turn) => [states(turn, 0), asChat(turn, "anthropic/claude-sonnet-4.5")];
  expect(await lossesOf(2, edit)).toEqual([[2, "no marker", 10_000]]);
});

test("with no marker, an edit is named but the missing marker is blamed", async () => {
  const edit = (turn, number) => [unmark(turn), states(turn, 0), (turn.request.system += number)];
  expect(await lossesOf(2, edit)).toEqual([
    [2, "system", 0],
    [2, "no marker", 10_000],
  ]);
});

test("a provider that caches without markers is not told to get some", async () => {
  expect(await lossesOf(3, (turn) => [unmark(turn), delete turn.usage.cacheWriteTokens])).toEqual([]);
});

test("a marker that stays on the system prompt loses the history", async () => {
  expect(await lossesOf(3, markOnlySystem)).toEqual([
    [2, "marker stopped", 4000],
    [3, "marker stopped", 14_000],
  ]);
});

test("an edit behind the last marker costs nothing", async () => {
  const losses = await lossesOf(4, (turn, number) => {
    markOnlySystem(turn, number);
    if (number === 4) turn.request.messages[0] = { role: "user", content: "Fix the tests." };
  });
  expect(losses.filter(([turn]) => turn === 4)).toEqual([[4, expect.stringContaining("messages[0]"), 0]]);
});

test("a marker that moves along short of the end is no loss", async () => {
  const edit = (turn, number) => {
    unmark(turn);
    markBlock(turn, number === 1 ? 0 : -2);
    if (number > 1) states(turn, Math.max(1e4, 1e4 * (number - 1) - 5000), number === 2 ? 5000 : 1e4);
  };
  expect(await lossesOf(4, edit)).toEqual([]);
});

test.for([
  [17, "unchanged"],
  [18, "look-back"],
])("after an answer with %i more blocks, a miss has the cause %s", async ([more, cause]) => {
  const edit = (turn, number) => {
    unmark(turn);
    markBlock(turn, -1);
    const filler = Array.from({ length: more }, (_, at) => ({ type: "text", text: `${at}` }));
    // With the call and its result, the marker moves on by 19 or 20 blocks.
    if (number === 2) turn.response.content = [...filler, turn.response.content[1]];
    if (number === 3) miss(turn, 5000);
  };
  expect(await lossesOf(3, edit)).toEqual([[3, cause, 15_000]]);
});

test.for([
  ["five minutes", {}, "idle"],
  ["an hour", { ttl: "1h" }, "unchanged"],
])("ten idle minutes, where the marker asks for %s", async ([, ttl, cause]) => {
  const edit = (turn, number) => {
    turn.request.cache_control = { type: "ephemeral", ...ttl };
    if (number !== 3) return;
    miss(turn);
    turn.startedAt += 600_000;
  };
  expect(await lossesOf(3, edit)).toEqual([[3, cause, 20_000]]);
});

test("an edit after the cache has expired costs nothing more", async () => {
  const edit = (turn, number) =>
    number === 3 && [miss(turn), (turn.startedAt += 600_000), (turn.request.system += "!")];
  expect(await lossesOf(3, edit)).toEqual([
    [3, "system", 0],
    [3, "idle", 20_000],
  ]);
});

test("a prompt that only grows and is never read is a loss, unless it is too short to be cached", async () => {
  expect(await lossesOf(2, (turn) => [states(turn, 0), asChat(turn)])).toEqual([[2, "unchanged", 10_000]]);
  expect(await lossesOf(2, (turn) => [states(turn, 0), asChat(turn), (turn.usage.inputTokens /= 10)])).toEqual([]);
});

test("a model with no cheaper cache reads, or another upstream, has nothing to miss", async () => {
  expect(await lossesOf(2, (turn) => [states(turn, 0), asChat(turn, "gpt-4")])).toEqual([]);
  expect(await lossesOf(2, (turn, number) => [miss(turn), (turn.upstream = `http://127.0.0.1:${number}`)])).toEqual([]);
});

test("where the provider does not tell what it caches, a break is blamed only for what follows it", async () => {
  const losses = await lossesOf(10, (turn, number) => {
    turn.usage = { inputTokens: turn.usage.inputTokens, outputTokens: 1 };
    if (number === 10) turn.request.messages[16] = { role: "user", content: "[cut]" };
  });
  expect(losses).toEqual([[10, expect.any(String), expect.toSatisfy((tokens) => tokens > 0 && tokens < 5000)]]);
});

test.for([
  ["states only their sum", { server_tool_use: { web_search_requests: 2 } }],
  [
    "lists them",
    { iterations: [1e4, 2e4].map((read) => ({ type: "message", cache_read_input_tokens: read, output_tokens: 1 })) },
  ],
])("a hit after a turn of several passes that %s is no loss", async ([, usage]) => {
  const edit = (turn, number) => {
    if (number !== 2) return;
    Object.assign(turn.usage, { inputTokens: 60_000, cachedInputTokens: 50_000 });
    turn.response.usage = usage;
  };
  expect(await lossesOf(3, edit)).toEqual([]);
});

test.for([
  ["another provider", "https://api.z.ai", "system[0].text"],
  ["Anthropic, which takes it out", "https://api.anthropic.com", "unchanged"],
])("a billing line that changes, sent to %s", async ([, upstream, blamed]) => {
  const edit = (turn, number) => {
    turn.upstream = upstream;
    turn.request.system = [{ type: "text", text: `x-anthropic-billing-header: cch=${number};` }];
    if (number === 3) miss(turn);
  };
  expect(await lossesOf(3, edit)).toEqual([[3, blamed, 20_000]]);
});

test("samples that are in flight together could not have read each other's prompt", async () => {
  const [first] = agentTurns(1);
  const report = await reportOf([
    first,
    { ...first, startedAt: first.startedAt + 5 },
    { ...first, startedAt: first.startedAt + 9000 },
  ]);
  expect(report.cacheFalls).toMatchObject([{ turn: 3, cause: "unchanged" }]);
});

test("a break in a replayed run is sized by its bytes, since the usage is the recording's", async () => {
  const edit = (turn, number) => [(turn.replayed = true), number === 3 && (turn.request.system += "!")];
  expect(await lossesOf(3, edit)).toEqual([[3, "system", expect.toSatisfy((tokens) => tokens > 15_000)]]);
});

test("a conversation that the provider holds can miss the cache too", async () => {
  const edit = (turn, number) => {
    const request = { model: "gpt-5", previous_response_id: `r${number - 1}`, input: "Go on." };
    Object.assign(turn, { api: "responses", request, response: { id: `r${number}` } });
    if (number === 3) miss(turn);
  };
  expect(await lossesOf(3, edit)).toEqual([[3, "unchanged", 20_000]]);
});

test("Gemini states no cached tokens when there were none, and has its model beside the body", async () => {
  const edit = (turn, number) => {
    const contents = turn.request.messages.map(({ role, content }) => ({
      role: role === "user" ? role : "model",
      parts: [{ text: JSON.stringify(content) }],
    }));
    const usage = { inputTokens: turn.usage.inputTokens, outputTokens: 1 };
    Object.assign(turn, {
      api: "gemini",
      model: `gemini-2.5-${number < 3 ? "pro" : "flash"}`,
      request: { contents },
      usage,
    });
  };
  expect(await lossesOf(3, edit)).toEqual([
    [3, "model", 20_000],
    [2, "unchanged", 10_000],
  ]);
});
