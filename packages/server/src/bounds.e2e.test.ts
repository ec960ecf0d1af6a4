import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import zlib from "node:zlib";
import { startMockProvider } from "@reprise/mock-provider";
import { expect, onTestFinished, test } from "vitest";
import { answerJson, paths, startStream } from "./fixture.ts";

const MB = 2 ** 20;

/** A server in a process of its own, which dies if its heap outgrows 256 MB. `run` evaluates code in that process. */
async function cappedServer(options, respond) {
  const mock = await startMockProvider({ respond, keep: false });
  const script = `
    const { startServer } = await import(${JSON.stringify(new URL("./index.ts", import.meta.url).href)});
    const { createInterface } = await import("node:readline");
    const server = await startServer();
    const upstream = { openai: { baseURL: "${mock.url}/v1" } };
    const session = server.open({ upstream, ${options} });
    const other = server.open({ upstream });
    for await (const line of createInterface({ input: process.stdin })) console.log(JSON.stringify(await eval(line)));`;
  const flags = ["--conditions=@reprise/source", "--max-old-space-size=256", "--expose-gc", "--input-type=module"];
  const child = spawn(process.execPath, [...flags, "-e", script], { stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => (child.kill(), mock.close()));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const run = async (code) => (child.stdin.write(`${code}\n`), JSON.parse((await lines.next()).value));
  const [url, otherURL] = await run("[session.url, other.url]");
  return {
    run,
    url,
    post: (body, headers) => fetch(url + paths.chat, { method: "POST", body, headers }),
    otherStatus: () => fetch(otherURL + paths.chat, { method: "POST", body: "{}" }).then(({ status }) => status),
    peakMB: () => run("process.resourceUsage().maxRSS / 1024"),
    cpuSeconds: () => run("process.cpuUsage().user / 1e6"),
  };
}

test("many small gzip bodies of 200 MiB of empty objects are refused before they are decompressed whole", async () => {
  const { post, otherStatus, peakMB } = await cappedServer("");
  const bomb = zlib.gzipSync(`{"messages":[${"{},".repeat((200 * MB) / 3)}{}]}`);
  const answers = Array.from({ length: 8 }, () => post(bomb, { "content-encoding": "gzip" }));
  expect(await otherStatus()).toBe(200);
  for (const answer of await Promise.all(answers))
    expect((await answer.json()).error.message).toMatch(/1000000 JSON keys and values/);
  expect(await peakMB()).toBeLessThan(300);
});

test("ten million brackets are refused at once, as a request and as a state", async () => {
  const { post, url, cpuSeconds } = await cappedServer("");
  const before = await cpuSeconds();
  const body = `{"messages":${"[".repeat(1e7)}${"]".repeat(1e7)}}`;
  for (const answer of [await post(body), await fetch(`${url}/state`, { method: "PUT", body })]) {
    expect([answer.status, (await answer.json()).error.message]).toEqual([400, expect.stringContaining("512 deep")]);
  }
  expect((await cpuSeconds()) - before).toBeLessThan(1);
});

test("a stream's line that never ends is cut, and what came before it is a turn", async () => {
  const { post, run, otherStatus } = await cappedServer("", async ({ body }, res) => {
    if (!body.includes("stream")) return;
    startStream(res).write('data: {"choices":[{"delta":{"content":"Hi"}}]}\n\ndata: ');
    const closed = once(res, "close");
    const piece = Buffer.alloc(MB, "x");
    while (!res.destroyed) await Promise.race([new Promise((resolve) => res.write(piece, resolve)), closed]);
  });
  await expect((await post('{"stream":true}')).body.pipeTo(new WritableStream())).rejects.toThrow();
  expect(await run("session.turns")).toMatchObject([{ incomplete: true, unmetered: true }]);
  expect(await otherStatus()).toBe(200);
});

test("an answer of 60 MiB of empty objects passes unread, and counts as a turn", async () => {
  const answer = `{"choices":[${"{},".repeat(20 * MB)}{}]}`;
  const { post, run } = await cappedServer("", (_, res) => answerJson(res, 200, answer));
  expect((await (await post("{}")).arrayBuffer()).byteLength).toBe(answer.length);
  expect(await run("session.turns")).toMatchObject([{ response: {}, unmetered: true }]);
});

test("300 failed calls of 2 MiB leave nothing behind", async () => {
  const { post, run, peakMB } = await cappedServer("", (_, res) => answerJson(res, 500, {}));
  for (let call = 0; call < 300; call++) await (await post(`{"messages":["${`${call}`.padEnd(2 * MB)}"]}`)).text();
  expect(await run("session.failedCalls")).toBe(300);
  expect(await peakMB()).toBeLessThan(400);
});

test("8,000 kept turns of one conversation fit", async () => {
  const options =
    'limits: { turns: 8000 }, user: () => "Go on, please.", generate: () => ({ model: "m", content: "Left, then." })';
  const { post, run } = await cappedServer(options);
  expect((await post('{"messages":[]}')).status).toBe(200);
  expect(await run("[0, 3999, 7999].map((at) => session.turns[at].request.messages.length)")).toEqual([
    1, 7999, 15_999,
  ]);
  expect(await run("(gc(), process.memoryUsage().heapUsed)")).toBeLessThan(80 * MB);
});

test("2,000 open sessions are small, and closing one does not go through the others' messages", async () => {
  const { run, cpuSeconds } = await cappedServer("");
  const open = 'server.open({ keepTurns: false, generate: () => ({ model: "m", content: "" }) })';
  const empty = await run("(gc(), process.memoryUsage().heapUsed)");
  const urls = await run(`(globalThis.all = Array.from({ length: 2000 }, () => ${open})).map(({ url }) => url)`);
  expect((await run("(gc(), process.memoryUsage().heapUsed)")) - empty).toBeLessThan(2000 * 10_000);
  const body = JSON.stringify({ messages: Array.from({ length: 100 }, (_, at) => `This is message ${at}`) });
  for (const url of urls) await (await fetch(url + paths.chat, { method: "POST", body })).text();
  const before = await cpuSeconds();
  await run("server.close().then(() => true)");
  expect((await cpuSeconds()) - before).toBeLessThan(1);
});
