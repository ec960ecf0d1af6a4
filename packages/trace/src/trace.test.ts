import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { constants, gzipSync } from "node:zlib";
import { apiOfPath } from "@reprise/apis/prompt-cache";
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

async function write(turns, options) {
  const path = newPath();
  const trace = await openTrace(path, options);
  for (const turn of turns) (turn.api ? trace.record : trace.recordCall)(turn);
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

  test.each([
    ["that the request has", head, 1.45],
    ["that the provider holds", { model: "gpt-5" }, 1.5],
  ])("when answers echo instructions and tools %s", async (_, fields, most) => {
    const response = { instructions: head.instructions, tools: head.tools.map((tool) => ({ ...tool, strict: true })) };
    const turns = prefixes(messages).map((input) => turnOf({ ...fields, input }, { api: "responses", response }));
    expect(await roundTrip(turns)).toBeLessThan(most * bytesOf(messages));
  });

  test("when answers list the token ids of the whole prompt", async () => {
    const ids = Array.from({ length: 20_000 }, (_, at) => (Math.imul(at * at, 0x9e3779b1) >>> 8) % 4099);
    const turns = Array.from({ length: 50 }, (_, turn) =>
      turnOf({}, { response: { prompt_token_ids: [...ids.slice(0, 400 * (turn + 1)), 7, 8] } }),
    );
    expect(await roundTrip(turns)).toBeLessThan(1.5 * bytesOf(ids));
  });

  test("when 300 games take turns, and all are made of the same three messages", async () => {
    const [look, ...moves] = frozen([
      user("Which way?"),
      ...["left", "right"].map((content) => ({ role: "assistant", content })),
    ]);
    const games = Array.from({ length: 300 }, (_, game) =>
      [...createHash("sha512").update(`${game}`).digest()].map((byte) => byte & 1),
    );
    const turns = Array.from({ length: 40 }, (_, step) =>
      games.map((game) => turnOf({ messages: [look, ...game.slice(0, step).flatMap((move) => [moves[move], look])] })),
    ).flat();
    const bare = bytesOf({ turn: 10_000, ...turnOf({ messages: [] }) });
    expect((await roundTrip(turns)) / turns.length - bare).toBeLessThan(35);
  });
});

describe("turns read back equal", () => {
  test("real requests and answers", async (context) => {
    const rows = corpusOrSkip(context, "exchanges").filter((row) => !/"type":"mcp"/.test(JSON.stringify(row.request)));
    expect(rows.length).toBeGreaterThan(700);
    const apiOf = (path) => apiOfPath(path.split("?")[0]) ?? "chat";
    const answer = (text) => (text.startsWith("{") ? JSON.parse(text) : { text });
    await roundTrip(
      rows.map(({ path, request, response }) => turnOf(request, { api: apiOf(path), response: answer(response) })),
    );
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

  test("after any cutting and joining of long lists", async () => {
    const piece = fc.record({ from: fc.nat(), start: fc.nat(600), count: fc.nat(900), fresh: fc.nat(150) });
    await fc.assert(
      fc.asyncProperty(fc.array(fc.array(piece, { maxLength: 5 }), { minLength: 25, maxLength: 25 }), async (steps) => {
        let next = 0;
        const lists = [[]];
        for (const pieces of steps) {
          lists.push(
            pieces.flatMap(({ from, start, count, fresh }) => [
              ...lists[from % lists.length].slice(start, start + count),
              ...Array.from({ length: fresh }, () => next++),
            ]),
          );
        }
        await roundTrip(lists.map((input) => turnOf({ input }, { response: { input: input.toReversed() } })));
      }),
      { seed: 7, numRuns: 15 },
    );
  });

  test("lists so repetitive that copying them would pass the reader's limit", async () => {
    const lengths = [4000, ...Array(5).fill(3.2e6)];
    const path = await write(lengths.map((length) => turnOf({ input: Array(length).fill(0) })));
    expect((await read(path)).map(({ request }) => request.input.length)).toEqual(lengths);
  });

  test("with one object for a message that several of them hold", async () => {
    const turns = await read(await write([1, 2].map((n) => turnOf({ messages: [user("a"), user(String(n))] }))));
    expect(turns[1].request.messages[0]).toBe(turns[0].request.messages[0]);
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
    return turnOf({ tools, input, api_key: secret }, { api: "responses", response: { tools } });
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

test("the keys that it is given are redacted wherever they stand, but a placeholder is not", async () => {
  const printed = (key) => turnOf({ input: `A=${key} B=ollama` }, { response: { said: key } });
  const path = await write([printed('sk-made-up-"0123')], {
    secrets: ['sk-made-up-"0123\n', "ollama", "", "800000000000"],
  });
  expect(await read(path)).toEqual([printed("[redacted]")]);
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
    const limited = [
      'ulimit -f 8; exec "$@"',
      "sh",
      process.execPath,
      "--conditions=@reprise/source",
      "--input-type=module",
      "-e",
      script,
      path,
    ];
    const said = execFileSync("sh", ["-c", ...limited], { encoding: "utf8" });
    expect(said).toBe(`Could not write ${path}: file too large. It holds the first 2 turns.\n`);
    expect((await read(path)).map(({ request }) => request.input)).toEqual(["x", "xx"]);
  });
});

describe("version 2", () => {
  const path = join(import.meta.dirname, "../fixtures/version-2.jsonl");
  const instructions = "Answer in one line. ".repeat(7);
  const tools = [{ type: "function", name: "clock", description: "Tells the time. ".repeat(7) }];
  const text = { format: { type: "json_schema", description: "A time of day. ".repeat(7) } };
  const times = { startedAt: 1_800_000_000_000, durationMs: 90 };
  const turn = (...input) => ({
    api: "responses",
    request: { model: "gpt-5", instructions, tools, text, input },
    response: { instructions, tools: structuredClone(tools), text: structuredClone(text), output: [] },
    model: "gpt-5",
    upstream: "https://api.openai.com",
    ...times,
  });
  const records = [
    turn(user("What time is it?")),
    { path: "/v1/responses", status: 429, failed: true, model: "gpt-5", ...times },
    turn(user("What time is it?"), user("And now?")),
    { path: "/v1/embeddings", status: 200, failed: false, usage: { inputTokens: 8, outputTokens: 0 }, ...times },
    { api: "gemini", request: { contents: [] }, response: {}, model: "gemini-2.5-pro", incomplete: true, ...times },
  ];
  const turns = records.filter(({ api }) => api);

  test("opens, with each call at its place", async () => {
    const seen = [];
    for await (const each of readTrace(path, { onCall: (call) => seen.push(call) })) seen.push(each);
    expect(seen).toStrictEqual(records);
    expect(await read(path)).toStrictEqual(turns);
  });

  test("is what the writer writes", async () => {
    expect(readFileSync(await write(records), "utf8")).toBe(readFileSync(path, "utf8"));
  });

  test.each([
    ["a gzip file", (bytes) => saved(gzipSync(bytes))],
    [
      "gzip in two members",
      (bytes) => saved(Buffer.concat([gzipSync(bytes.subarray(0, 99)), gzipSync(bytes.subarray(99))])),
    ],
    ["a web stream", (bytes) => new Blob([bytes]).stream()],
    ["gzip that comes byte by byte", (bytes) => Readable.from([...gzipSync(bytes)].map((byte) => Uint8Array.of(byte)))],
  ])("reads the same from %s", async (_, sourceOf) => {
    expect(await read(sourceOf(readFileSync(path)), { onNote: expect.unreachable })).toEqual(turns);
  });

  test("gzip that breaks off gives the turns before, and a note", async () => {
    const notes = [];
    const cut = saved(gzipSync(readFileSync(path), { finishFlush: constants.Z_SYNC_FLUSH }));
    expect(await read(cut, { onNote: (note) => notes.push(note) })).toEqual(turns);
    expect(notes).toEqual([expect.stringContaining("later turns may be missing")]);
  });

  test.each([
    ["its gzip data is damaged", (bytes) => gzipSync(bytes).fill(255, 20, 60)],
    ["it unpacks to over 100 times its size", (bytes) => gzipSync(`${bytes}[${"{},".repeat(2 ** 24)}`)],
    ["line 5: the line is damaged: expected call 2, got call 3", (bytes) => `${bytes}`.replace('"call":2', '"call":3')],
    ['expected "text" to be the same as in a turn', (bytes) => `${bytes}`.replace('"text":1}}', '"text":9}}')],
  ])("a bad file is refused: %s", async (message, damage) => {
    await expect(read(saved(damage(readFileSync(path))))).rejects.toThrow(message);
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
  ].map((turn) => ({ ...turn, model: turn.request.model }));

  test("opens", async () => expect(await read(saved(text))).toStrictEqual(expected));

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

  const fileOf = (...inputs) =>
    [lines[0], ...inputs.map((input, at) => JSON.stringify({ turn: at + 1, ...turnOf({ input }) })), ""].join("\n");
  const zeros = [{ new: Array(4000).fill(0) }];
  const TOO_MUCH = "the line is damaged: expected copies that stay in proportion to the file's size";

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
    ['line 3: the line is damaged: expected "api" to be one of', text.replace('"chat"', '"other"')],
    [
      'line 3: the line is damaged: expected at most 10000000 items in "input"',
      fileOf(zeros, Array(4000).fill([1, 0, 4000])),
    ],
    [`line 3: ${TOO_MUCH}`, fileOf([{ new: ["x".repeat(2 ** 18)] }], Array(2000).fill([1, 0, 1]))],
    [`line 7: ${TOO_MUCH}`, fileOf(zeros, Array(800).fill([1, 0, 4000]), ...Array(9).fill([[2, 0, 3.2e6]]))],
    ["line 1: the trace has version 3, and this release reads up to version 2", text.replace(":1}", ":3}")],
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

test("with reuseLists, each turn is right while it is the newest, and only its messages' list is reused", async () => {
  const all = Array.from({ length: 9 }, (_, at) => user(`This is message number ${at}.`));
  const lists = [all.slice(0, 5), all, all.slice(3, 6), all.with(1, user("Edited.")), []];
  const turns = lists.map((messages, at) => turnOf({ messages, tools: [{ name: `tool${at}` }] }));
  const read = [];
  for await (const turn of readTrace(await write(turns), { reuseLists: true })) {
    expect(turn.request).toEqual(turns[read.length].request);
    read.push(turn.request);
  }
  expect(read.map(({ tools }) => tools)).toEqual(turns.map(({ request }) => request.tools));
  expect(new Set(read.map(({ messages }) => messages)).size).toBe(1);
});
