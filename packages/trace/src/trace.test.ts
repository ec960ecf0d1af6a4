import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { corpusOrSkip, sampleConversation, sampleTools, toAnthropicMessages } from "@reprise/mock-provider";
import * as fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { openTrace, readTrace, TraceError } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "reprise-trace-"));
afterAll(() => rmSync(folder, { recursive: true }));
let files = 0;
const newPath = () => join(folder, `${files++}.jsonl`);

const user = (content) => ({ role: "user", content });
const turnOf = (request, rest = {}) => ({
  api: "chat",
  request,
  response: {},
  usage: { inputTokens: 123_456, outputTokens: 789, cachedInputTokens: 120_000 },
  startedAt: 1_800_000_000_000,
  durationMs: 1234.567_890_123,
  ...rest,
});

function frozen(value) {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

async function write(turns) {
  const path = newPath();
  const trace = await openTrace(path);
  for (const turn of turns) trace.record(turn);
  await trace.close();
  return path;
}

async function read(path, options) {
  const turns = [];
  for await (const turn of readTrace(path, options)) turns.push(turn);
  return turns;
}

function saved(content) {
  const path = newPath();
  writeFileSync(path, content);
  return path;
}

/** Checks that the turns read back with the same JSON, and gives the file's size. */
async function roundTrip(turns) {
  const path = await write(turns);
  const back = await read(path);
  expect(back.length).toBe(turns.length);
  expect(back.findIndex((turn, i) => JSON.stringify(turn) !== JSON.stringify(turns[i]))).toBe(-1);
  return statSync(path).size;
}

const prefixes = (messages) =>
  messages.flatMap(({ role }, at) => (role === "assistant" ? [messages.slice(0, at)] : []));
const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

describe("a trace grows with the conversation", () => {
  const head = frozen({
    model: "gpt-5",
    stream: true,
    tools: sampleTools(8).chat,
    instructions: "Be brief. ".repeat(200),
  });
  const replay = (lists) => lists.map((messages) => turnOf({ ...head, messages }));

  test("the real one takes under 1.3 times its size", async (context) => {
    const messages = frozen(corpusOrSkip(context, "coding-conversation"));
    expect(await roundTrip(replay(prefixes(messages)))).toBeLessThan(1.3 * bytesOf(messages));
  });

  test("also when sub-agents interleave", async (context) => {
    const messages = frozen(corpusOrSkip(context, "coding-conversation"));
    const agents = [0, 1, 2, 3].map((i) => prefixes([messages[0], ...messages.slice(i * 225, (i + 1) * 225)]));
    const lists = agents.flatMap((own) => own.map((list, turn) => ({ list, turn }))).sort((a, b) => a.turn - b.turn);
    expect(await roundTrip(replay(lists.map(({ list }) => list)))).toBeLessThan(1.3 * bytesOf(messages));
  });

  test("and under 2.5 times when cache markers move", async (context) => {
    const messages = frozen(toAnthropicMessages(corpusOrSkip(context, "coding-conversation")));
    const mark = (message) => ({
      ...message,
      content: message.content.map((block) => ({ ...block, cache_control: { type: "ephemeral" } })),
    });
    const lists = prefixes(messages).map((list) => [...list.slice(0, -3), ...list.slice(-3).map(mark)]);
    expect(await roundTrip(replay(lists))).toBeLessThan(2.5 * bytesOf(messages));
  });

  const messages = sampleConversation({ messages: 300 });

  test.each([
    ["objects are rebuilt", (list) => structuredClone(list)],
    ["the first message changes", (list, turn) => [user(`It is ${turn}.`), ...list]],
    ["old messages are dropped", (list) => list.slice(-50)],
    ["one message recurs", (list) => list.flatMap((message) => [message, user("continue")])],
  ])("and not with its square when %s", async (_, edit) => {
    expect(await roundTrip(replay(prefixes(messages).map(edit)))).toBeLessThan(1.4 * bytesOf(messages));
  });
});

describe("turns read back equal", () => {
  test("real requests and answers", async (context) => {
    const rows = corpusOrSkip(context, "exchanges").filter(
      (row) => !/"(authorization|authorization_token|headers)": ?["{]/.test(JSON.stringify(row.request) + row.response),
    );
    expect(rows.length).toBeGreaterThan(700);
    const answer = (text) => (text.startsWith("{") ? JSON.parse(text) : { text });
    await roundTrip(rows.map(({ request, response }) => turnOf(request, { response: answer(response) })));
  });

  test("after any edits", async () => {
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom([1, 0, 1], { new: [] }, "\ud800\u2028".repeat(20)),
    );
    const edit = fc.record({
      from: fc.nat(),
      field: fc.constantFrom("messages", "tools", "__proto__", "same", '"'),
      at: fc.nat(8),
      drop: fc.nat(2),
      add: fc.array(value, { maxLength: 3 }),
      isList: fc.nat(4),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 10, maxLength: 40 }), fc.boolean(), async (edits, freezes) => {
        const requests = [{}];
        for (const { from, field, at, drop, add, isList } of edits) {
          const earlier = requests.at(-1 - (from % Math.min(3, requests.length)));
          const list = Array.isArray(earlier[field]) ? earlier[field] : [];
          requests.push({ ...earlier, [field]: isList ? list.toSpliced(at, drop, ...add) : add[0] });
        }
        await roundTrip(requests.map((request) => turnOf(freezes ? frozen(request) : request)));
      }),
      { seed: 6, numRuns: 150 },
    );
  });

  test("a fork from far back", async () => {
    const lists = prefixes(frozen(sampleConversation({ messages: 80, bytes: 8000 }))).map((list, turn) =>
      list.with(list.length >> 1, user(`edit ${turn}`)),
    );
    const others = Array.from({ length: 300 }, (_, i) => [user(`other ${i}`)]);
    await roundTrip([...lists, ...others, lists[30], lists.at(-1)].map((messages) => turnOf({ messages })));
  });

  test("a message that was edited in place, under a frozen parent too", async () => {
    const block = { text: "before" };
    const turn = turnOf({ messages: [Object.freeze(user(Object.freeze([block])))] });
    const path = newPath();
    const trace = await openTrace(path);
    trace.record(turn);
    block.text = "after";
    trace.record(turn);
    await trace.close();
    expect((await read(path)).map(({ request }) => request.messages[0].content[0].text)).toEqual(["before", "after"]);
  });

  test("frozen, because they share messages", async () => {
    const [turn] = await read(await write([turnOf({ messages: [user("a")] })]));
    expect(() => (turn.request.messages[0].content = "b")).toThrow(TypeError);
    expect(() => turn.request.messages.push(1)).toThrow(TypeError);
  });
});

test("credentials are redacted, and what only looks like one is not", async () => {
  const body = (secret) => {
    const tools = [
      { type: "mcp", server_url: "https://mcp.example", authorization: secret, headers: { "x-key": secret } },
      { type: "shell", environment: { network_policy: { domain_secrets: [{ name: "KEY", value: secret }] } } },
      {
        type: "function",
        parameters: { properties: { authorization: { type: "string" }, headers: { type: "object" } } },
      },
    ];
    const input = [{ type: "additional_tools", tools }, user("authorization: mine")];
    return turnOf({ tools, input, mcp_servers: [{ name: "m", authorization_token: secret }] }, { response: { tools } });
  };
  const path = await write([body("SECRET"), body("SECRET2")]);
  expect(readFileSync(path, "utf8")).not.toContain("SECRET");
  expect(await read(path)).toEqual([body("[redacted]"), body("[redacted]")]);
});

test.each([
  "OPENAI_BASE_URL=http://127.0.0.1:4321/s/SECRET/openai/v1",
  "http://[::1]:4321/s/SECRET",
  "Max retries exceeded with url: /s/SECRET/anthropic/v1/messages",
  String.raw`{"url":"http:\/\/127.0.0.1:4321\/s\/SECRET"}`,
])("a session's URL loses its secret, and another site's link stays: %s", async (text) => {
  const link = `https://example.com/s/${crypto.randomUUID()}/view`;
  const printed = (secret) => turnOf({ input: `${text.replace("SECRET", secret)} ${link}` });
  expect(await read(await write([printed(crypto.randomUUID())]))).toEqual([printed("[redacted]")]);
});

describe("the file", () => {
  test("is readable by its owner only", async () => {
    expect(statSync(await write([])).mode & 0o777).toBe(0o600);
  });

  test("never replaces another", async () => {
    const path = saved("mine");
    await expect(openTrace(path)).rejects.toThrow(`${path} exists already`);
    expect(readFileSync(path, "utf8")).toBe("mine");
  });

  test("needs a folder that exists", async () => {
    await expect(openTrace(join(folder, "none", "t.jsonl"))).rejects.toThrow(/Could not create .*no such file/);
  });

  test("has each turn as soon as it is recorded, and takes none once closed", async () => {
    const path = newPath();
    const trace = await openTrace(path);
    trace.record(turnOf({}));
    expect(await read(path)).toHaveLength(1);
    await trace.close();
    await trace.close();
    expect(() => trace.record(turnOf({}))).toThrow(TraceError);
  });

  // It starts a process with Node's flags, on the TypeScript sources.
  const runsSources = (process.features.typescript || process.versions.bun) && !process.versions.deno;
  test.runIf(runsSources)("keeps the turns that fitted when it can grow no more, and says so on closing", async () => {
    const path = newPath();
    const script = `
      const trace = await (await import(${JSON.stringify(join(import.meta.dirname, "index.ts"))})).openTrace(process.argv[1]);
      for (const length of [1, 2, 99999, 3]) trace.record({ ...${JSON.stringify(turnOf({}))}, request: { input: "x".repeat(length) } });
      await trace.close().catch((error) => console.log(error.message));`;
    const limited = ['ulimit -f 8; exec "$@"', "sh", process.execPath, "--input-type=module", "-e", script, path];
    const said = execFileSync("sh", ["-c", ...limited], { encoding: "utf8" });
    expect(said).toBe(`Could not write ${path}: file too large. It holds the first 2 turns.\n`);
    expect((await read(path)).map(({ request }) => request.input)).toEqual(["x", "xx"]);
  });
});

describe("version 1", () => {
  const text = readFileSync(join(import.meta.dirname, "../fixtures/version-1.jsonl"), "utf8");
  const lines = text.trimEnd().split("\n");
  const system = "You are a careful assistant. Answer in one line.";
  const tools = [{ name: "clock", input_schema: { type: "object" } }];
  const [hi, hello, time] = [user("Grüß dich ✓"), { role: "assistant", content: "Hello." }, user("What time is it?")];
  const expected = [
    {
      api: "anthropic",
      request: { model: "claude-sonnet-4-5", system, tools, messages: [hi] },
      response: { id: "msg_1", content: [{ type: "text", text: "Hello." }] },
      usage: { inputTokens: 40, outputTokens: 3, cachedInputTokens: 0, cacheWriteTokens: 30 },
      startedAt: 1_800_000_000_000,
      durationMs: 812.5,
    },
    {
      api: "chat",
      request: { model: "gpt-5", tools: [], messages: [user("Write a title.")] },
      response: {},
      incomplete: true,
      startedAt: 1_800_000_001_000,
      durationMs: 90,
    },
    {
      api: "anthropic",
      request: { model: "claude-sonnet-4-5", system, tools, messages: [hi, hello, time] },
      response: { id: "msg_2", content: [{ type: "text", text: "Noon ✓" }] },
      usage: { inputTokens: 52, outputTokens: 4, cachedInputTokens: 30 },
      startedAt: 1_800_000_005_000,
      durationMs: 640,
    },
  ];

  test("opens", async () => expect(await read(saved(text))).toStrictEqual(expected));

  test("is what the writer writes", async () => expect(readFileSync(await write(expected), "utf8")).toBe(text));

  test.each([
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["a byte-order mark", `\ufeff${text}`],
    ["blank lines", `\ufeff\r\n${lines.join("\r\n \r\n")}\r\n\r\n`],
    ["no last line end", text.trimEnd()],
  ])("reads the same with %s", async (_, variant) => {
    const notes = [];
    expect(await read(saved(variant), { onNote: (note) => notes.push(note) })).toEqual(expected);
    expect(notes).toEqual([]);
  });

  test("cut at any byte of a line gives the turns before it, and a note", async () => {
    const bytes = Buffer.from(text);
    for (let end = bytes.length - Buffer.byteLength(lines[3]); end < bytes.length - 1; end++) {
      const path = saved(bytes.subarray(0, end));
      const notes = [];
      expect(await read(path, { onNote: (note) => notes.push(note) })).toEqual(expected.slice(0, 2));
      expect(notes).toEqual([`${path} ends in the middle of line 4, which is left out.`]);
    }
  });

  const doubling = Array.from({ length: 3 }, (_, i) => {
    const input = i === 0 ? [{ new: Array(4000).fill(0) }] : Array(4000).fill([i, 0, 4000]);
    return JSON.stringify({ turn: i + 1, ...turnOf({ input }) });
  });

  test.each([
    ["line 3: the line is damaged: it is not valid JSON", text.replace('"gpt-5"', "gpt-5")],
    ["line 2: the line is damaged: it is not valid UTF-8", Buffer.from(text.replaceAll("✓", ""), "latin1")],
    ["line 3: the line is damaged: expected turn 2, got turn 3", text.replace(`${lines[2]}\n`, "")],
    ["line 5: the line is damaged: expected a turn", text + text],
    ['line 4: the line is damaged: expected "tools" to copy items that exist', text.replace("[1,0,1]", "[1,0,2]")],
    ['line 4: the line is damaged: expected "tools" to copy items that exist', text.replace("[1,0,1]", "[3,0,1]")],
    ['line 4: the line is damaged: expected "tools" to hold copies and new items', text.replace("[1,0,1]", "7")],
    ['line 4: the line is damaged: expected "system" to be the same as', text.replace('"system":1', '"system":2')],
    ['line 2: the line is damaged: expected "usage" to hold token counts', text.replace(":40,", ':"40",')],
    ['line 3: the line is damaged: expected "api" to be one of', text.replace('"chat"', '"gemini"')],
    ['line 3: the line is damaged: expected at most 10000000 items in "input"', [lines[0], ...doubling, ""].join("\n")],
    ["line 1: the trace has version 2, and this release reads up to version 1", text.replace(":1}", ":2}")],
    ["line 1: this is not a Reprise trace", `${JSON.stringify(hi)}\n`],
    ["line 1: this is not a Reprise trace", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["line 1: this is not a Reprise trace", "x".repeat(2 ** 20)],
    ["is empty", "\n"],
  ])("a bad file is refused: %s", async (message, content) => {
    const error = await read(saved(content)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(TraceError);
    expect(error.message).toContain(message);
    expect(error.line).toBe(Number(/line (\d+)/.exec(message)?.[1]) || undefined);
  });

  test("a missing file or a folder is named", async () => {
    await expect(read(join(folder, "none"))).rejects.toThrow(/Could not read .*none: no such file or directory/);
    await expect(read(folder)).rejects.toThrow(/Could not read .*directory/);
  });
});
