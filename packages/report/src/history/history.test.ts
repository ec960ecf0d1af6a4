import { APIS } from "@reprise/apis";
import { createPrefixWatcher } from "@reprise/prefix-break";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { agentTurns, MARKER, reporterOf, reportOf, START, withSubAgent } from "../fixture.ts";
import { reportText } from "../text/text.ts";
import { LineageFinder } from "./lineage.ts";
import { Tally } from "./prompt-shape.ts";

const threadsOf = async (turns) => (await reportOf(turns)).threads.map((thread) => thread.turns);

test("a sub-agent is a thread of its own, which names the call that started it", async () => {
  const report = await reportOf(withSubAgent());
  expect(report.threads).toMatchObject([
    { thread: 1, turns: [1, 2, 3, 6, 7], startedBy: null, usage: { inputTokens: 150_000 }, largestTurn: 7 },
    { thread: 2, turns: [4, 5], startedBy: { turn: 3, tool: "Agent" }, cost: expect.closeTo(0.081, 6) },
  ]);
  expect(report.timeline.map(({ thread, tools }) => `${thread} ${tools.join()}`).slice(1, 4)).toEqual([
    "1 read",
    "1 Agent",
    "2 read",
  ]);
});

test("a second run of a task is no sub-agent of the first, even if that passed the task to a tool", async () => {
  const [first] = agentTurns(1, ({ response }) => (response.content[1].input = { query: "Fix the build of main." }));
  expect((await reportOf([first, first])).threads).toMatchObject([{ startedBy: null }, { startedBy: null }]);
});

test("a thread's context is its largest request, and adds up to that turn's input", async () => {
  const [{ context }] = (await reportOf(withSubAgent())).threads;
  expect(context.map(({ kind, name }) => [kind, name])).toEqual([
    ["tool result", "read"],
    ["assistant", undefined],
    ["user", undefined],
    ["tool result", "Agent"],
    ["system", undefined],
  ]);
  expect(context.reduce((sum, { tokens }) => sum + tokens, 0)).toBe(50_000);
  expect(context[0].largest).toEqual({
    turn: 2,
    tokens: expect.toSatisfy((tokens) => tokens > 0.9 * context[0].tokens),
  });
});

test("an image fills the context as an image does, whatever its bytes", async () => {
  const image = { type: "image", source: { type: "base64", data: "A".repeat(1e6) } };
  const turns = agentTurns(1, ({ request }) => [
    (request.system = "word ".repeat(4000)),
    request.messages[0].content.push(image),
  ]);
  expect((await reportOf(turns)).threads[0].context.map(({ kind }) => kind)).toEqual(["system", "user"]);
});

test("a side call that branches off first does not take the main agent's place", async () => {
  const main = agentTurns(4);
  const side = structuredClone(main[2]);
  side.request.messages.splice(-1, 1, { role: "user", content: "Suggest what to ask next." });
  const { threads } = await reportOf([...main.slice(0, 2), side, ...main.slice(2)]);
  expect(threads).toMatchObject([{ turns: [1, 2, 4, 5] }, { turns: [3], forkOf: 2 }]);
});

test("a retry after a cut stream stays in its thread", async () => {
  const [first, second, third] = agentTurns(3);
  const cut = { ...second, incomplete: true, response: { content: [] } };
  expect(await threadsOf([first, cut, second, third])).toEqual([[1, 2, 3, 4]]);
});

test("rollouts of one task are told apart by their answers, even where those agree at first", async () => {
  const opening = agentTurns(1)[0].request.messages[0];
  const [a, b] = ["a", "b"].map((name) => agentTurns(3, ({ request }) => (request.messages[0] = opening), name));
  expect(await threadsOf([a[0], b[0], a[0], b[1], a[1], a[1], b[2]])).toEqual([
    [1, 5],
    [2, 4, 7],
    [3, 6],
  ]);
});

test("a later run that goes the same way is one more thread, which lost only its first prompt", async () => {
  const later = agentTurns(3, (turn) => (turn.startedAt += 3_600_000));
  expect(await reportOf([...agentTurns(3), ...later])).toMatchObject({
    threads: [{ turns: [1, 2, 3] }, { turns: [4, 5, 6] }],
    cacheFalls: [{ turn: 4, cause: "idle" }],
  });
});

test.for([
  ["responses", (id) => ({ previous_response_id: id })],
  ["responses", () => ({ conversation: { id: "conv_1" } })],
  ["anthropic", (id) => ({ thread: id ? { type: "continue", previous_message_id: id } : { type: "create" } })],
])("a conversation that the provider of %s holds is one thread, with all of its context", async ([api, link]) => {
  const turns = [1, 2, 3].map((number) => {
    const messages = [{ role: "user", content: "word ".repeat(200) }];
    const content = [{ type: "text", text: "word ".repeat(200) }];
    const system =
      api === "responses" ? { instructions: "word ".repeat(200) } : number === 1 && { system: "word ".repeat(200) };
    return {
      api,
      request: {
        ...link(number > 1 ? `id${number - 1}` : undefined),
        [APIS[api].conversationField]: messages,
        ...system,
      },
      response: { id: `id${number}`, content, output: [{ role: "assistant", content }] },
      usage: { inputTokens: 200 * number, outputTokens: 1 },
      startedAt: START,
      durationMs: 1,
    };
  });
  const reporter = await reporterOf(turns);
  const context = [
    { kind: "user", tokens: 300 },
    { kind: "assistant", tokens: 200 },
    { kind: "system", tokens: 100 },
  ];
  expect(reporter.report().threads).toMatchObject([{ turns: [1, 2, 3], context }]);
  const [line] = reporter.toMessages();
  expect(line.messages.map(({ role }) => role)).toEqual(Array(3).fill(["user", "assistant"]).flat());
  expect(line.system).toBe("word ".repeat(200));
  const [middle] = (await reporterOf(turns.slice(1))).toMessages();
  expect(middle.partial).toBe("conversation" in link() ? undefined : true);
});

test("a request that is nested too deep to compare is still counted", async () => {
  const input = JSON.parse("[".repeat(50_000) + "]".repeat(50_000));
  const turns = agentTurns(4, ({ request }, number) => {
    if (number === 3) request.messages.push({ role: "assistant", content: [{ type: "tool_use", input }] });
    if (number === 4) request.tools = [{ input }];
  });
  expect(await reportOf(turns)).toMatchObject({ turns: 4, usage: { outputTokens: 400 } });
});

test("no credential reaches a report, a page or an export", async () => {
  const mcp = (number) => ({
    type: "mcp",
    server_label: `s${number}`,
    server_url: `https://mcp.test/?key=SECRET${number}`,
    authorization: "SECRET",
  });
  const input = [{ role: "user", content: "Look it up. ".repeat(9) }];
  const turns = [1, 2, 3].map((number) => {
    const added = { type: "additional_tools", role: "developer", tools: [mcp(number > 2 ? 2 : 1)] };
    const request = { model: "gpt-5", tools: [mcp(number > 1 ? 2 : 1)], input: [added, ...input] };
    const output = [{ role: "assistant", content: `Answer ${number}. `.repeat(9) }];
    input.push(...output, { role: "user", content: "Go on." });
    return {
      api: "responses",
      request,
      response: { output: [...output, { type: "tool_search_output", tools: [mcp(1)] }] },
      startedAt: START,
      durationMs: 1,
    };
  });
  const reporter = await reporterOf(turns);
  expect(reporter.report().prefixBreaks).not.toEqual([]);
  const outputs = [
    reportText(reporter.report()),
    [...reporter.toHtml()],
    [...reporter.toMessages()],
    reporter.toAtif(),
  ];
  for (const output of outputs) expect(JSON.stringify(output)).not.toContain("SECRET");
  expect(JSON.stringify(outputs[2])).toContain("https://mcp.test/?key=[redacted]");
});

/** Requests of 600 messages and more that share their objects, with an edit of some kind before each. */
const longRuns = fc
  .array(
    fc.tuple(
      fc.constantFrom("none", "none", "none", "edit", "drop", "system", "copy", "mark"),
      fc.nat(999),
      fc.nat(90),
    ),
    { minLength: 8, maxLength: 14 },
  )
  .map((steps) => {
    let made = 0;
    const pair = () => {
      const id = `toolu_${made++}`;
      return [
        {
          role: "assistant",
          content: [
            {
              type: "tool_use",
              id,
              name: `tool${made % 3}`,
              input: { why: "It needs a look, as the ones before it did." },
            },
          ],
        },
        {
          role: "user",
          content: [{ type: "tool_result", tool_use_id: id, content: "x".repeat((made * 37) % 101) + made }],
        },
      ];
    };
    let messages = [{ role: "user", content: "Go." }, ...Array.from({ length: 300 }, pair).flat()];
    let system = "Be brief.";
    return steps.map(([kind, where, pairs], number) => {
      const at = 2 + 2 * Math.floor((where / 1000) * (messages.length / 2 - 4));
      const [block] = messages[at].content;
      if (kind === "edit") messages[at] = { role: "user", content: [{ ...block, content: `cut ${number}` }] };
      if (kind === "mark") messages[at] = { role: "user", content: [{ ...block, ...MARKER }] };
      if (kind === "drop") messages.splice(at - 1, 2);
      if (kind === "system") system += "!";
      if (kind === "copy") messages = structuredClone(messages);
      messages = [...messages, ...Array.from({ length: pairs + 1 }, pair).flat()];
      return { api: "anthropic", request: { model: "m", system, messages: [...messages] }, response: {} };
    });
  });

test("long requests have the breaks and the shapes that they have when each is read whole", async () => {
  let skipped = 0;
  const property = fc.property(longRuns, (turns) => {
    const { transcript } = APIS.anthropic;
    const [finder, watcher, tally] = [
      new LineageFinder(),
      createPrefixWatcher({ frozen: true }),
      new Tally(transcript),
    ];
    const reused = [];
    for (const [at, turn] of turns.entries()) {
      reused.splice(0, Infinity, ...turn.request.messages);
      const request = { ...turn.request, messages: reused };
      const { continues, prefixBreak, unchanged } = finder.find({ ...turn, request }, at + 1);
      const whole = watcher.explain(turn.api, turn.request);
      const near = (bytes) => expect.toSatisfy((value) => Math.abs(value - bytes) <= 0.25 * bytes);
      expect(continues).toBe(whole?.continues);
      const expected = whole?.prefixBreak;
      expect(prefixBreak).toEqual(
        expected && { ...expected, resentBytes: near(expected.resentBytes), promptBytes: near(expected.promptBytes) },
      );

      const fresh = new Tally(transcript);
      fresh.replace(structuredClone(turn.request.messages), at + 1);
      tally.replace(turn.request.messages, at + 1, unchanged);
      const [shape, slow] = [tally, fresh].map((each) => each.shapeOf());
      const comparable = ({ markers, largestResult, ...rest }) => [rest, new Set(markers), largestResult.bytes];
      expect(comparable(shape)).toEqual(comparable(slow));
      skipped += unchanged.end - unchanged.start;
    }
  });
  await fc.assert(property, { seed: 14, numRuns: 10 });
  expect(skipped).toBeGreaterThan(10_000);
});

test("an edit is found in a request with more items than a call takes arguments", () => {
  const messages = Array.from({ length: 41_000 }, (_, at) => ({
    role: at % 2 ? "user" : "assistant",
    content: `Move ${at}`,
  }));
  const finder = new LineageFinder();
  const found = [40_996, 40_998, 41_000].map((length, at) => {
    if (at === 2) messages[30_001] = { role: "user", content: "[cut]" };
    return finder.find({ api: "chat", request: { messages: messages.slice(0, length) }, response: {} }, at + 1);
  });
  expect(found.slice(1)).toMatchObject([
    { continues: 1, prefixBreak: undefined, unchanged: { end: 40_996 } },
    { continues: 2, prefixBreak: { path: "messages[30001].content" } },
  ]);
});

test("the middle of a long request is looked at once in each turn, and not passed on", async () => {
  const turns = agentTurns(320).slice(300);
  let reads = 0;
  for (const { request } of turns.slice(2)) {
    const middle = request.messages[200];
    Object.defineProperty(request.messages, 200, { get: () => (reads++, middle) });
  }
  expect(await reportOf(turns)).toMatchObject({ threads: [{ thread: 1 }], prefixBreaks: [] });
  expect(reads).toBe(18);
});

test("a reporter that keeps no conversations lets old messages go", async () => {
  const reporter = await reporterOf([], { keepConversations: false });
  const text = "x".repeat(2 ** 23);
  const messages = Array.from({ length: 40 }, (_, at) => {
    const message = { role: "user", name: `user${at}`, content: text };
    reporter.add({ api: "chat", request: { messages: [message] }, response: {}, startedAt: START, durationMs: 1 });
    return new WeakRef(message);
  });
  await vi.waitFor(() => {
    globalThis.gc();
    expect(messages.slice(0, 4).filter((message) => message.deref()).length).toBeLessThan(2);
  }, 10_000);
  expect(reporter.report().threads).toHaveLength(40);
});

const say = (text, at) => ({ role: at % 2 ? "assistant" : "user", content: `${text} ${at}. `.repeat(9) });

test.for([
  ["system", (request) => ({ ...request, system: "It is later now." })],
  [
    "messages[4].content",
    (request) => ({ ...request, messages: request.messages.with(4, { role: "user", content: "[cut]" }) }),
  ],
  [
    "messages[300].content",
    (request) => ({ ...request, messages: request.messages.with(300, { role: "user", content: "[cut]" }) }),
  ],
  [
    "messages[690].content",
    (request) => ({ ...request, messages: request.messages.with(690, { role: "user", content: "[cut]" }) }),
  ],
  [undefined, (request) => request],
])("a fork from an old turn of a long conversation has its break at %s", ([path, edit]) => {
  const all = Array.from({ length: 1001 }, (_, at) => say("Step", at));
  const upTo = (length, ...more) => ({ model: "m", system: "Be brief.", messages: [...all.slice(0, length), ...more] });
  const requests = Array.from({ length: 200 }, (_, turn) => upTo(601 + 2 * turn));
  requests.push(edit(upTo(701, say("Fork", 1), say("Fork", 2))), upTo(1001));
  const finder = new LineageFinder();
  const found = requests.map((request, at) => finder.find({ api: "anthropic", request, response: {} }, at + 1));
  expect(found.slice(-2).map(({ continues, prefixBreak }) => [continues, prefixBreak?.path])).toEqual([
    [51, path],
    [200, undefined],
  ]);
});

test("long conversations that open with the same examples each have their breaks", () => {
  const examples = Array.from({ length: 100 }, (_, at) => say("Example", at));
  const [a, b] = ["A", "B"].map((name) => [...examples, ...Array.from({ length: 700 }, (_, at) => say(name, at))]);
  const edited = a.slice(0, 607).with(400, { role: "user", content: "[cut]" });
  const finder = new LineageFinder();
  const found = [a.slice(0, 601), a.slice(0, 603), a.slice(0, 605), b.slice(0, 601), b.slice(0, 603), edited].map(
    (messages, at) => finder.find({ api: "anthropic", request: { model: "m", messages }, response: {} }, at + 1),
  );
  expect(found.at(-1)).toMatchObject({ continues: 3, prefixBreak: { path: "messages[400].content" } });
});
