import {
  codingConversation,
  corpusOrSkip,
  sampleConversation,
  sampleTools,
  toAnthropicMessages,
  toResponsesInput,
} from "@reprise/mock-provider";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createPrefixWatcher } from "./index.ts";

const SYSTEM = "You are a careful coding agent. Read before you edit, and run the tests after each change.";
const MARKER = { type: "ephemeral" };
const conversation = sampleConversation({ messages: 40 });

const bodies = {
  chat: (messages) => ({
    model: "m",
    tools: sampleTools(3).chat,
    messages: [{ role: "system", content: SYSTEM }, ...structuredClone(messages)],
  }),
  responses: (messages) => ({
    model: "m",
    tools: sampleTools(3).responses,
    instructions: SYSTEM,
    input: toResponsesInput(messages),
  }),
  anthropic: (messages) => ({
    model: "m",
    tools: sampleTools(3).anthropic,
    system: [{ type: "text", text: SYSTEM }],
    messages: toAnthropicMessages(messages),
  }),
};
const APIS = Object.keys(bodies);

/** The messages of each request that an agent makes on the way through a conversation. */
function turns(messages) {
  return messages.flatMap((message, at) => (message.role === "assistant" ? [messages.slice(0, at)] : []));
}

/** Replays the conversation, lets `edit` change each body, and gives the breaks as `turn: path`. */
function breaks(api, edit, messages = conversation) {
  const watcher = createPrefixWatcher();
  return turns(messages).flatMap((turn, number) => {
    const body = bodies[api](turn);
    edit(body, number);
    const found = watcher.see(api, body);
    return found ? [`${number}: ${found.path}`] : [];
  });
}

const from = (first, edit) => (body, turn) => turn >= first && edit(body);
const user = (content) => ({ role: "user", content });
const assistant = (content) => ({ role: "assistant", content });
const system = (content) => ({ role: "system", content });
const long = (name) => `${name}: ${"a sentence that tells this message from others. ".repeat(3)}`;

function paths(...requests) {
  const watcher = createPrefixWatcher();
  return requests.map((messages) => watcher.see("chat", { model: "m", messages })?.path);
}

describe("a break is named", () => {
  test.each([
    ["chat", "messages[0].content", (body, time) => (body.messages[0].content += time)],
    ["responses", "instructions", (body, time) => (body.instructions += time)],
    ["anthropic", "system[0].text", (body, time) => (body.system[0].text += time)],
    ["anthropic", "system", (body, time) => (body.system = SYSTEM + time)],
  ])("a clock in the system prompt, on every turn: %s %s", (api, path, stamp) => {
    const expected = turns(conversation).map((_, turn) => `${turn}: ${path}`);
    expect(breaks(api, (body, turn) => stamp(body, ` It is 10:${turn}.`))).toEqual(expected.slice(1));
  });

  const result = conversation.findIndex((message) => message.role === "tool");
  const output = toResponsesInput(conversation).findIndex((item) => item.type === "function_call_output");
  const reverse = (object) => Object.fromEntries(Object.entries(object).reverse());

  test.each([
    ...APIS.map((api) => [api, "model", (body) => (body.model = "other")]),
    ...APIS.map((api) => [api, "tools[3]", (body) => (body.tools = sampleTools(4)[api])]),
    ...APIS.map((api) => [api, "tools[2]", (body) => body.tools.pop()]),
    ["chat", "tools[0].function.name", (body) => body.tools.reverse()],
    ["anthropic", "tools[0].name", (body) => body.tools.reverse()],
    ["anthropic", "tools", (body) => delete body.tools],
    ["chat", `messages[${result + 1}].content`, (body) => (body.messages[result + 1].content = "[cut]")],
    ["responses", `input[${output}].output`, (body) => (body.input[output].output = "[cut]")],
    ["anthropic", `messages[${result}].content[0].content`, (body) => (body.messages[result].content[0].content = "")],
    ["anthropic", "messages[0].content[0].text", (body) => (body.messages[0].content[0].text += "!")],
    ["chat", "reasoning_effort", (body) => (body.reasoning_effort = "low")],
    ["responses", "reasoning.effort", (body) => (body.reasoning = { effort: "low" })],
    ["responses", "prompt_cache_key", (body) => (body.prompt_cache_key = "k")],
    ["anthropic", "tool_choice", (body) => (body.tool_choice = { type: "any" })],
    ["anthropic", "thinking", (body) => (body.thinking = { type: "adaptive" })],
  ])("once, when it is made: %s %s", (api, path, edit) => {
    expect(breaks(api, from(8, edit))).toEqual([`8: ${String(path)}`]);
  });

  test("keys of a tool's schema in another order", () => {
    const edit = ({ tools: [, { input_schema: schema }] }) => (schema.properties = reverse(schema.properties));
    expect(breaks("anthropic", from(8, edit))).toEqual([
      expect.stringMatching(/^8: tools\[1\]\.input_schema\.properties/),
    ]);
  });

  test("a reminder inserted into an earlier message, and again when it is removed", () => {
    const remind = (body, turn) =>
      turn >= 5 && turn < 9 && body.messages[0].content.push({ type: "text", text: "Remember the tests." });
    expect(breaks("anthropic", remind)).toEqual(["5: messages[0].content[1]", "9: messages[0].content[1]"]);
  });

  test("a reminder that is always on the last message", () => {
    const remind = (body) => body.messages.at(-1).content.push({ type: "text", text: "Remember the tests." });
    const ends = turns(conversation).map(
      (messages, turn) => `${turn + 1}: messages[${messages.length - 1}].content[1]`,
    );
    expect(breaks("anthropic", remind)).toEqual(ends.slice(1, -1));
  });

  test("a compaction that keeps the last answer", () => {
    const kept = turns(conversation)[6].length;
    const compact = (body) => body.messages.splice(1, kept, user("Summary of the work so far."));
    expect(breaks("chat", from(8, compact))).toEqual(["8: messages[1].content"]);
  });

  test("in a resumed conversation, while a new one with its opening waits for an answer", () => {
    const resumed = [user("task"), assistant(long("a1")), user("u1"), assistant(long("a2")), user("u2")];
    const edited = [...resumed.with(2, user("[cut]")), assistant(long("a3")), user("u3")];
    expect(paths(resumed, [user("task")], edited)).toEqual([undefined, undefined, "messages[2].content"]);
  });

  test("an edit in place", () => {
    const watcher = createPrefixWatcher();
    const body = { model: "m", messages: [user("one"), assistant("two"), user("three")] };
    watcher.see("chat", body);
    body.messages[2].content = "3";
    body.messages.push(assistant("four"), user("five"));
    expect(watcher.see("chat", body)).toEqual({ path: "messages[2].content", resentBytes: 7 });
  });

  test.each([
    ["below a frozen message", (state) => Object.freeze(user([{ type: "text", text: "" }, state]))],
    [
      "behind a getter",
      (state) => Object.freeze(Object.defineProperty(user(""), "content", { get: () => state.text })),
    ],
  ])("an edit %s", (_, make) => {
    const watcher = createPrefixWatcher();
    const state = { type: "text", text: "before" };
    const messages = [make(state), Object.freeze(assistant(long("a"))), Object.freeze(user("b"))];
    watcher.see("chat", { messages });
    state.text = "after";
    expect(watcher.see("chat", { messages: [...messages, assistant("c")] })?.path).toMatch(/^messages\[0\]\.content/);
  });

  test("a frozen message replaced by another", () => {
    const [a, b, c, d] = [user("a"), assistant(long("b")), user("c"), user("d")].map(Object.freeze);
    expect(paths([a, b, c], [a, b, c, d], [d, b, c, d, a])).toEqual([undefined, undefined, "messages[0].content"]);
  });

  test("a schema's own property called cache_control", () => {
    const edit = (body) => (body.tools[0].input_schema.properties.cache_control = { type: "string" });
    expect(breaks("anthropic", from(3, edit))).toEqual(["3: tools[0].input_schema.properties.cache_control"]);
  });

  test("by the index that the body has, ignored items included", () => {
    const edit = (body, turn) => {
      body.system.unshift({ type: "text", text: `x-anthropic-billing-header: cch=${turn}` });
      if (turn >= 3) body.system[1].text += "!";
    };
    expect(breaks("anthropic", edit)).toEqual(["3: system[1].text"]);
  });

  test("by the index that a namespace has, its deferred tools included", () => {
    const edit = (body, turn) =>
      body.tools.push({ type: "namespace", tools: [{ name: "a", defer_loading: true }, { name: `b${turn >= 3}` }] });
    expect(breaks("responses", edit)).toEqual(["3: tools[3].tools[1].name"]);
  });

  test("by the first of several: model, tools, system, settings, messages", () => {
    const edits = [
      (body) => (body.messages[0].role = "system"),
      (body) => (body.speed = "fast"),
      (body) => (body.system = "Other."),
      (body) => body.tools.pop(),
      (body) => (body.model = "other"),
    ];
    const first = edits.map((_, last) =>
      breaks(
        "anthropic",
        from(3, (body) => edits.slice(0, last + 1).forEach((edit) => edit(body))),
      ),
    );
    expect(first.flat()).toEqual(["3: messages[0].role", "3: speed", "3: system", "3: tools[2]", "3: model"]);
  });
});

describe("no break is reported for", () => {
  test.for(APIS)("the real conversation: %s", (api, context) => {
    const messages = corpusOrSkip(context, "coding-conversation");
    const watcher = createPrefixWatcher();
    const whole = bodies[api](messages);
    const key = api === "responses" ? "input" : "messages";
    for (let length = 3; length <= whole[key].length; length++) {
      const found = watcher.explain(api, { ...whole, [key]: whole[key].slice(0, length) });
      expect(found).toEqual(length === 3 ? undefined : { continues: length - 3 });
    }
  });

  test("real requests, each sent twice and then continued", (context) => {
    for (const { path, request } of corpusOrSkip(context, "exchanges")) {
      const api = path.includes("/responses") ? "responses" : path.includes("/messages") ? "anthropic" : "chat";
      const key = api === "responses" ? "input" : "messages";
      if (!Array.isArray(request[key])) continue;
      const watcher = createPrefixWatcher();
      const next = { ...structuredClone(request), [key]: [...request[key], assistant("Yes."), user("Go on.")] };
      expect([request, request, next].map((body) => watcher.see(api, body))).toEqual([undefined, undefined, undefined]);
    }
  });

  const blocks = (message, type, extra) => (message.content = [{ text: message.content, type, ...extra }]);

  test.each([
    [
      "moving cache_control markers",
      "anthropic",
      (body, turn) => {
        for (const message of body.messages.slice(-3)) message.content.at(-1).cache_control = MARKER;
        if (turn % 2) body.tools[2].cache_control = body.system[0].cache_control = MARKER;
      },
    ],
    [
      "a marker inside a tool result",
      "anthropic",
      (body) =>
        blocks(body.messages.at(-1).content.find((block) => block.content) ?? {}, "text", { cache_control: MARKER }),
    ],
    [
      "a marker on a respelled string",
      "chat",
      (body) => blocks(body.messages.at(-1), "text", { cache_control: MARKER }),
    ],
    ["a marker on a message", "chat", (body) => (body.messages.at(-1).cache_control = MARKER)],
    [
      "a moving prompt_cache_breakpoint",
      "responses",
      (body) =>
        blocks(
          body.input.findLast((item) => item.role === "user"),
          "input_text",
          { prompt_cache_breakpoint: { mode: "explicit" } },
        ),
    ],
    ["a respelled system prompt", "anthropic", (body, turn) => turn % 2 && (body.system = SYSTEM)],
    [
      "a block appended to the last message",
      "anthropic",
      (body, turn) => {
        for (const { length } of turns(conversation).slice(0, turn)) {
          body.messages[length - 1].content.push({ type: "text", text: "One more thing." });
        }
      },
    ],
    ...APIS.map((api) => [
      "deferred tools",
      api,
      (body, turn) => body.tools.splice(turn % 3, 0, { name: `found_${turn}`, defer_loading: true }),
    ]),
    [
      "deferred tools in a namespace",
      "responses",
      (body, turn) => {
        const found = Array.from({ length: turn }, (_, i) => ({ name: `found_${i}`, defer_loading: true }));
        body.tools.push({ type: "namespace", name: "crm", tools: [...found, { name: "list" }] });
      },
    ],
    [
      "a block appended to the last tool output",
      "responses",
      (body) => {
        for (const item of body.input.slice(0, -1).filter(({ output }) => output)) {
          item.output = [item.output, "One more thing."].map((text) => ({ type: "input_text", text }));
        }
      },
    ],
    [
      "the billing line",
      "anthropic",
      (body, turn) => turn % 3 && body.system.unshift({ type: "text", text: `x-anthropic-billing-header: ${turn}` }),
    ],
    [
      "items' ids and metadata",
      "responses",
      (body, turn) => {
        for (const item of turn % 3 ? body.input : []) {
          Object.assign(item, { id: `id_${turn}`, status: "completed", metadata: { turn } });
          item.type ??= "message";
        }
      },
    ],
    [
      "an MCP server's new token",
      "responses",
      (body, turn) => body.tools.push({ type: "mcp", authorization: `t${turn}`, headers: { key: `k${turn}` } }),
    ],
    ["previous_response_id", "responses", (body, turn) => (body.previous_response_id = body.instructions = `r${turn}`)],
    ...APIS.map((api) => [
      "other top-level fields",
      api,
      (body, turn) => Object.assign(body, { temperature: turn, metadata: { turn }, reasoning: { summary: turn } }),
    ]),
    [
      "values that serialize the same",
      "chat",
      (body, turn) => {
        class Message {
          toJSON = () => user("first");
        }
        body.messages[1] = turn % 2 ? new Message() : user("first");
        body.messages[0].at = turn % 2 ? new Date(0) : new Date(0).toJSON();
        if (turn % 3) body.messages[0].name = undefined;
      },
    ],
  ])("%s: %s", (_, api, edit) => {
    expect(breaks(api, edit)).toEqual([]);
  });

  const start = [system("S"), user("task"), assistant(long("a1")), user("u1")];
  const next = [...start, assistant(long("a2")), user("u2")];
  const none = (...requests) => expect(paths(...requests).filter(Boolean)).toEqual([]);

  test("a retry, a regenerated ending and a fork", () => {
    const regenerated = next.with(-1, user("other"));
    const fork = [...start, assistant(long("b2")), user("v2")];
    const grow = (messages) => [...messages, assistant(long("a3")), user("u3")];
    none(start, next, next, regenerated, fork, grow(next), grow(regenerated), grow(fork));
  });

  test("a retry or a regenerated ending of a request that broke", () => {
    const broken = next.with(0, system("T"));
    expect(paths(start, broken, broken, broken.with(-1, user("other")))).toEqual([
      undefined,
      "messages[0].content",
      undefined,
      undefined,
    ]);
  });

  test("a compaction that keeps nothing of the model's", () =>
    none(start, next, [system("S"), user("Summary"), user("u2")]));

  test('two conversations that both hold "Done."', () => {
    const done = (task) => [system(long("S")), user(task), assistant("Done."), user("continue")];
    none(done("one task"), [...done("another"), assistant("Sure."), user("thanks")]);
  });

  test('two conversations that share a first message and "Done.", with a task each', () => {
    const done = (task) => [user(long("rules")), user(task), assistant("Done."), user("continue")];
    none(done("one task"), [...done("another"), assistant("Sure."), user("thanks")]);
  });

  test('a fork in which the model also says "Done."', () => {
    const done = [...start, assistant("Done.")];
    none(start, [...done, user("one")], [...done, user("two"), user("three")]);
  });

  test("a conversation that gets the same long answer as another", () => {
    const refusal = assistant(long("I cannot help with that"));
    const [one, two] = [user("one task"), user("another")];
    none([one], [one, refusal, user("Why?")], [two], [two, refusal, user("Why?"), user("Please.")]);
  });

  test("a regenerated ending of a request that broke, after another conversation used its message", () => {
    const broken = next.with(0, system("T"));
    const found = paths(start, broken, [user("other task"), start.at(-1)], broken.with(-1, user("other")));
    expect(found).toEqual([undefined, "messages[0].content", undefined, undefined]);
  });

  test("a title call that quotes the user", () => {
    const asked = [...next, assistant(long("a3")), user(long("question"))];
    const title = [system("Write a title."), asked.at(-1)];
    none(next, title, [...asked, user("reminder")], [...asked, user("reminder"), assistant(long("a4")), user("u4")]);
  });

  test("hundreds of prompts after one few-shot example, also once the oldest are forgotten", () => {
    for (const maxBytes of [undefined, 100_000]) {
      const watcher = createPrefixWatcher({ maxBytes });
      const asks = Array.from({ length: 300 }, (_, i) => [...start.slice(0, 3), user(`question ${i}`)]);
      const requests = [...asks, ...asks.map((ask, i) => [...ask, assistant(`answer ${i}`), user("Why?")])];
      expect(requests.filter((messages) => watcher.see("chat", { messages }))).toEqual([]);
    }
  });
});

test("interleaved conversations with one opening each report their own breaks, and no others", async () => {
  const all = Array.from({ length: 12 }, (_, seed) =>
    turns(sampleConversation({ messages: 24, seed }).with(0, user("Fix the failing test."))),
  );
  const step = fc.record({ who: fc.nat(11), action: fc.constantFrom("grow", "grow", "retry", "edit", "tools") });
  await fc.assert(
    fc.property(fc.array(step, { minLength: 50, maxLength: 120 }), (steps) => {
      const watcher = createPrefixWatcher();
      const states = all.map(() => ({ turn: -1, tools: 1, edits: 0 }));
      for (const { who, action } of steps) {
        const state = states[who];
        let expected;
        if ((action !== "retry" || state.turn < 0) && state.turn + 1 < all[who].length) {
          state.turn++;
          if (state.turn >= 3 && action === "edit") [state.edits, expected] = [state.edits + 1, "messages[3].content"];
          if (state.turn >= 3 && action === "tools") expected = `tools[${state.tools++}]`;
        }
        const body = { ...bodies.chat(all[who][state.turn]), tools: sampleTools(state.tools).chat };
        if (state.edits > 0) body.messages[3].content += state.edits;
        expect(watcher.see("chat", body)?.path).toBe(expected);
      }
    }),
    { seed: 4, numRuns: 40 },
  );
});

test("messages that differ only in a few characters of their middle are told apart", () => {
  const padded = (i) => assistant(`${"x".repeat(501)}${1000 + i}${"x".repeat(2000)}`);
  const watcher = createPrefixWatcher();
  for (let i = 0; i < 50; i++) watcher.see("chat", { messages: [user(`task ${i}`), padded(i), user("go")] });
  for (let i = 0; i < 50; i++) {
    const messages = [user("edited"), padded(i), user("go"), assistant(`ok ${i}`), user("go")];
    expect(watcher.explain("chat", { messages })).toMatchObject({
      continues: i + 1,
      prefixBreak: { after: expect.any(String) },
    });
  }
});

describe("explain", () => {
  test("gives the earlier request, the edit and the bytes after it", () => {
    const watcher = createPrefixWatcher();
    const messages = [user("é".repeat(1000)), assistant(long("a")), user("go")];
    const prompt = (time) => `${"Be brief. ".repeat(20)}It is ${time}. ${"Be kind. ".repeat(20)}`;
    watcher.explain("anthropic", { system: prompt("10:41"), messages: messages.slice(0, 1) });
    watcher.explain("anthropic", { messages: [user("unrelated")] });
    expect(watcher.explain("anthropic", { system: prompt("10:52"), messages })).toEqual({
      continues: 1,
      prefixBreak: {
        path: "system",
        resentBytes: 2028 + 185,
        promptBytes: 2028 + 395,
        before: `…ief. Be brief. It is 10:41.${" Be kind.".repeat(5)}…`,
        after: expect.stringContaining("It is 10:52."),
      },
    });
  });

  test("counts the messages as resent after a changed setting", () => {
    const watcher = createPrefixWatcher();
    watcher.see("anthropic", { messages: [user("x".repeat(972))] });
    const messages = [user("x".repeat(972)), assistant("a"), user("b")];
    expect(watcher.see("anthropic", { messages, speed: "fast" })).toEqual({ path: "speed", resentBytes: 1000 });
  });

  test("quotes no credential", () => {
    const watcher = createPrefixWatcher();
    const body = (label, input) => ({ tools: [{ type: "mcp", server_label: label, authorization: "SECRET" }], input });
    watcher.explain("responses", body("a", "hi"));
    const found = watcher.explain("responses", body("b", [user("hi"), assistant("a"), user("b")]));
    expect(found.prefixBreak.path).toBe("tools[0].server_label");
    expect(JSON.stringify(found)).not.toContain("SECRET");
  });
});

describe("memory", () => {
  async function heap() {
    await new Promise((resolve) => setTimeout(resolve, 20));
    // What earlier tests left behind can take more than one collection to go, and would be counted as the watcher's.
    for (let pass = 0; pass < 3; pass++) gc();
    const { heapUsed, external } = process.memoryUsage();
    // Bun's heap figure includes the external one.
    return process.versions.bun ? heapUsed : heapUsed + external;
  }

  test("none of the caller's objects is kept", async () => {
    const watcher = createPrefixWatcher();
    const refs = (() => {
      const body = bodies.anthropic(conversation);
      body.messages[1].at = new Date();
      watcher.see("anthropic", body);
      const objects = [body, body.messages, body.messages[0], body.messages[1].at, body.tools[0].input_schema];
      return objects.map((object) => new WeakRef(object));
    })();
    await new Promise((resolve) => setTimeout(resolve));
    gc();
    expect(refs.filter((ref) => ref.deref())).toEqual([]);
    expect(watcher.explain("anthropic", bodies.anthropic(conversation.slice(0, 1)))).toBeUndefined();
  });

  const session = codingConversation();

  test.each([
    ["new conversations", 1000, (i) => sampleConversation({ messages: 12, seed: i })],
    ["tiny prompts", 6000, (i) => [user(`${i}`)]],
    ["a clock in one long conversation", 400, (i) => [system(`It is ${i}.`), ...session]],
    [
      "slices of huge strings",
      40,
      (i) => [
        user(
          `${i}`
            .padEnd(2 ** 20, "x")
            .toUpperCase()
            .slice(0, 50),
        ),
      ],
    ],
  ])("stays within maxBytes: %s", async (name, count, messages) => {
    const maxBytes = 4 * 2 ** 20;
    const watchers = [createPrefixWatcher({ maxBytes })];
    const show = (i) => watchers[0].explain("chat", { messages: messages(i) });
    for (let i = 0; i < count; i++) show(i);
    expect(show(count - 1)).toEqual({ continues: count });
    const full = await heap();
    watchers.pop();
    const held = full - (await heap());
    expect(held).toBeLessThan(maxBytes);
    // Content that several threads share counts for each of them, so some of these hold far less than they may.
    if (/^(new|tiny)/.test(name)) expect(held).toBeGreaterThan(maxBytes / 2);
  });

  test("a body beyond the budget does not push others out", () => {
    const watcher = createPrefixWatcher({ maxBytes: 50_000 });
    watcher.see("chat", { messages: [user("small")] });
    const [wide, many] = [[user("x".repeat(60_000))], Array(4000).fill(user("x"))];
    watcher.see("chat", { messages: wide });
    watcher.see("chat", { messages: many });
    expect(watcher.explain("chat", { messages: [user("small")] })).toEqual({ continues: 1 });
    expect(watcher.explain("chat", { messages: wide })).toEqual({ continues: 2 });
    expect(watcher.explain("chat", { messages: many })).toBeUndefined();
  });
});

test("a body of any JSON shape is taken", async () => {
  const value = fc.jsonValue({ maxDepth: 3 });
  const message = fc.oneof(value, fc.record({ role: fc.constantFrom("user", "assistant"), content: value }));
  const watcher = createPrefixWatcher({ maxBytes: 200_000 });
  await fc.assert(
    fc.property(fc.constantFrom(...APIS), fc.array(message), value, value, (api, messages, a, b) => {
      const body = (head, list) => ({ system: head, tools: head, text: head, messages: list, input: list });
      watcher.see(api, a);
      watcher.see(api, body(a, messages));
      const next = body(b, [...messages, ...messages]);
      watcher.see(api, next);
      expect(watcher.see(api, next)).toBeUndefined();
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("wrong arguments throw", () => {
  expect(() => createPrefixWatcher({ maxBytes: Number.NaN })).toThrow(RangeError);
  expect(() => createPrefixWatcher().see("cohere", {})).toThrow(/one of chat, .*got cohere/);
});
