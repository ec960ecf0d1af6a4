import { renderReply } from "@reprise/mock-provider";
import { expect, onTestFinished, test, vi } from "vitest";
import { answerJson, apis, gate, paths, setUp, startStream } from "../fixture.ts";
import { Ledger } from "./ledger.ts";

/** Resolves once this many model calls have asked to be admitted. */
function whenAdmitting(count) {
  const spy = vi.spyOn(Ledger.prototype, "admit");
  onTestFinished(() => spy.mockRestore());
  return vi.waitFor(() => expect(spy).toHaveBeenCalledTimes(count), { interval: 1, timeout: 10_000 });
}

/** Resolves once the server has finished with every request of the session, or has seen its agent go. */
const whenIdle = (session) =>
  vi.waitFor(() => expect(session.idleMs).toBeGreaterThan(0), { interval: 1, timeout: 10_000 });

const statusOf = (call) =>
  call.then(
    () => 200,
    (error) => error.status,
  );

test.for([
  ["turns", 2],
  ["inputTokens", 20],
  ["outputTokens", 6],
  ["totalTokens", 30],
])("the limit %s refuses the call after it is reached, cached tokens included", async ([key, limit]) => {
  const { ask, session, mock } = await setUp({
    limits: { [key]: limit },
    respond: () => ({ usage: { inputTokens: 10, cachedInputTokens: 9, outputTokens: 5 } }),
  });
  await ask("anthropic");
  await ask("chat");
  expect(session.stopReason).toBeUndefined();
  const error = await ask("responses").catch((thrown) => thrown);
  expect(error.error.message).not.toMatch(/\d|token|limit|context|exceed|overflow|long/i);
  expect([error.status, session.stopReason, await session.stopped, mock.requests.length]).toEqual([400, key, key, 2]);
});

test.for(apis)("a refusal has the error shape of %s, and the SDK does not retry it", async (api) => {
  const { ask } = await setUp({ limits: { turns: 0 } });
  const error = await ask(api, {}, { maxRetries: 2 }).catch((thrown) => thrown);
  const shared = { type: "invalid_request_error", message: "Reprise ended this session." };
  expect([error.status, error.headers.get("x-should-retry")]).toEqual([400, "false"]);
  expect(error.error).toEqual(
    api === "anthropic" ? { type: "error", error: shared } : { ...shared, param: null, code: "session_ended" },
  );
});

test("stop sees the session before each call, and its reason is final", async () => {
  const stop = vi.fn(async ({ state }) => state.verdict);
  const { ask, session, openai } = await setUp({ stop, state: {} });
  await ask("chat");
  session.state = { verdict: "won in 3" };
  expect(await statusOf(ask("chat"))).toBe(400);
  session.state = {};
  expect([await statusOf(ask("chat")), session.stopReason, stop.mock.calls.length]).toEqual([400, "won in 3", 2]);
  expect((await openai.models.list()).data).toHaveLength(1);
});

test("parallel calls cannot slip past turns", async () => {
  const allAsked = whenAdmitting(20).then(() => {});
  const { ask, session, mock } = await setUp({ limits: { turns: 3 }, stop: () => allAsked });
  const statuses = await Promise.all(Array.from({ length: 20 }, () => statusOf(ask("chat"))));
  expect([statuses.filter((status) => status === 200).length, mock.requests.length, session.turnCount]).toEqual([
    3, 3, 3,
  ]);
});

test.for([
  [500, 200],
  [200, 400],
])("a call that finds the last turn reserved waits: after a %i it gets a %i", async ([first, second]) => {
  const [arrived, answered] = [gate(), gate()];
  const { ask, session, mock } = await setUp({
    limits: { turns: 1 },
    async respond(_, res) {
      mock.respond = undefined;
      arrived.open();
      await answered.opened;
      if (first !== 200) answerJson(res, first, {});
    },
  });
  const bothAsked = whenAdmitting(2);
  const calls = [statusOf(ask("chat")), arrived.opened.then(() => statusOf(ask("chat")))];
  await bothAsked;
  expect([mock.requests.length, session.stopReason]).toEqual([1, undefined]);
  answered.open();
  expect([await Promise.all(calls), session.turnCount]).toEqual([[first, second], 1]);
});

test("an agent that acts on finish_reason, before the usage has come, still meets its token limit", async () => {
  const bothAsked = whenAdmitting(2);
  const { post, session } = await setUp({
    limits: { totalTokens: 15 },
    async respond(request, res) {
      const { pieces } = renderReply(request);
      startStream(res).write(pieces.slice(0, -2).join(""));
      await bothAsked;
      res.end(pieces.slice(-2).join(""));
    },
  });
  const reader = (await post(paths.chat, { stream: true })).body.pipeThrough(new TextDecoderStream()).getReader();
  while (!(await reader.read()).value.includes('"finish_reason":"stop"'));
  expect([(await post(paths.chat)).status, session.stopReason]).toEqual([400, "totalTokens"]);
});

test("an SDK's retry gets the answer that it missed, and is no new turn", async () => {
  const retried = gate();
  const first = new AbortController();
  const onTurn = vi.fn(() => (first.abort(), retried.opened));
  const { openai, session, mock } = await setUp({ onTurn, limits: { turns: 1 } });
  // The first try's connection breaks once the turn is recorded.
  const breaking = async (url, init) => {
    if (!first.signal.aborted) return fetch(url, { ...init, signal: first.signal });
    await whenIdle(session);
    retried.open();
    return fetch(url, init);
  };
  const completion = await openai
    .withOptions({ fetch: breaking, maxRetries: 1 })
    .chat.completions.create({ model: "m", messages: [] });
  expect(completion.choices[0].message.content).toBe("Hello from the mock.");
  expect([mock.requests.length, session.turnCount, onTurn.mock.calls.length]).toEqual([1, 1, 1]);
});

test("only a marked retry of the same body, whose answer never arrived, is replayed", async () => {
  const controller = new AbortController();
  const { post, session } = await setUp({ onTurn: () => (controller.abort(), gone.opened) });
  const gone = gate();
  await post(paths.chat, '{"a":1}', { signal: controller.signal }).catch(() => whenIdle(session));
  gone.open();
  const turnsAfter = async (body, count) => {
    await (await post(paths.chat, body, { headers: { "x-stainless-retry-count": count } })).text();
    return session.turnCount;
  };
  expect(await turnsAfter('{"a":1}', "0")).toBe(2);
  expect(await turnsAfter('{"a":2}', "1")).toBe(3);
  expect(await turnsAfter('{"a":1}', "1")).toBe(3);
  expect(await turnsAfter('{"a":1}', "2")).toBe(4);
});

test("an answer that the agent left in the middle of is replayed", async () => {
  const { post, session } = await setUp({ respond: () => ({ text: "x".repeat(30_000_000) }) });
  await (await post(paths.chat)).body.cancel();
  await whenIdle(session);
  const again = await post(paths.chat, undefined, { headers: { "x-stainless-retry-count": "1" } });
  expect([(await again.json()).choices[0].message.content.length, session.turnCount]).toEqual([30_000_000, 1]);
});
