// The server with recording on, beside a plain pipe and a proxy that parses and uses `fetch`. Each contender, the
// client and the upstream are processes of their own, and CPU is the contender's alone, user plus system.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { longConversation, spawnMockProvider, type ChatMessage } from "@reprise/mock-provider";
import { realConversation } from "../harness/conversation.ts";
import { interleave, selected, toRow, type Context, type Row } from "../harness/index.ts";
import { crowdMemory, turnsMemory } from "./server/memory.ts";
import { startProxy, type Proxy } from "./server/proxy.ts";
import { growingBodies, post } from "./server/requests.ts";

const OVERRIDES = { model: "forced", temperature: 0 };
const STREAM = { "x-mock-stream": "2000", "x-mock-interval-ms": "1" };

type Contenders = Record<"pipe" | "fetch" | "reprise", Proxy>;

async function cpuPerRequest(
  proxy: Proxy,
  url: string,
  bodies: Buffer[][],
  headers?: Record<string, string>,
): Promise<number> {
  const before = await proxy.run("cpuMs");
  for (const body of bodies) await post(url, body, headers);
  return ((await proxy.run("cpuMs")) - before) / bodies.length;
}

/** Each pass is a new session, which has to parse every message once. */
async function sessionCpu(
  proxy: Proxy,
  opening: Promise<string>,
  bodies: Buffer[][],
  headers?: Record<string, string>,
): Promise<number> {
  const cpu = await cpuPerRequest(proxy, await opening, bodies, headers);
  assert.equal(await proxy.run("close"), bodies.length);
  return cpu;
}

/** The upstream must get the agent's bytes from every contender, and with overrides those bytes edited. */
async function checkBytes({ pipe, fetch, reprise }: Contenders, messages: ChatMessage[]): Promise<void> {
  const sink = await spawnMockProvider({ digest: true });
  const check = async (url: string, overrides?: object): Promise<void> => {
    for (const body of growingBodies(messages).slice(-3)) {
      const expected = JSON.stringify({ ...JSON.parse(String(Buffer.concat(body))), ...overrides });
      const { headers } = await post(url, body);
      assert.equal(headers["x-mock-sha256"], createHash("sha256").update(expected).digest("hex"));
    }
  };
  await check(await pipe.run("listen", "pipe", sink.url));
  await check(await fetch.run("listen", "fetch", sink.url));
  for (const overrides of [undefined, OVERRIDES]) {
    await check(await reprise.run("open", sink.url, overrides), overrides);
    await reprise.run("close");
  }
  await sink.close();
}

async function conversationRows(
  name: string,
  messages: ChatMessage[],
  contenders: Contenders,
  upstream: string,
): Promise<Row[]> {
  await checkBytes(contenders, messages);
  const { pipe, fetch, reprise } = contenders;
  const bodies = growingBodies(messages);
  const pipeUrl = await pipe.run("listen", "pipe", upstream);
  const fetchUrl = await fetch.run("listen", "fetch", upstream);
  // That proxy keeps nothing between requests, so an even sample of them has the same mean, in a fraction of the time.
  const sample = bodies.filter((_, index) => index % 16 === 8 % bodies.length);
  const { overrides, ...samples } = await interleave(
    {
      pipe: () => cpuPerRequest(pipe, pipeUrl, bodies),
      "parse and fetch": () => cpuPerRequest(fetch, fetchUrl, sample),
      reprise: () => sessionCpu(reprise, reprise.run("open", upstream), bodies),
      overrides: () => sessionCpu(reprise, reprise.run("open", upstream, OVERRIDES), bodies),
    },
    { rounds: 4 },
  );
  const spec = { metric: "CPU per request", unit: "ms" };
  const megabytes = bodies.flat().reduce((sum, { length }) => sum + length, 0) / bodies.length / 1e6;
  const perMegabyte = Object.entries(samples).map(([contender, times]) => [
    contender,
    times.map((ms) => ms / megabytes),
  ]);
  return [
    toRow({ case: name, metric: "CPU per MB", unit: "ms" }, Object.fromEntries(perMegabyte)),
    toRow({ ...spec, case: name, target: { atMost: 1.5 } }, samples),
    toRow({ ...spec, case: `${name}, overrides`, target: { atMost: 1.7 } }, { ...samples, reprise: overrides }),
  ];
}

/** The client does not ask for usage, which is the dearer way: the server also has to take that chunk out. */
async function streamRow(name: string, { pipe, fetch, reprise }: Contenders, upstream: string): Promise<Row> {
  const bodies = [[Buffer.from('{"model":"m","messages":[],"stream":true}')]];
  const urls = [
    await pipe.run("listen", "pipe", upstream),
    await fetch.run("listen", "fetch", upstream),
    await reprise.run("open", upstream),
  ] as const;
  // Four streams through each at once, which also warms them up.
  const answers = await Promise.all([...urls, ...urls, ...urls, ...urls].map((url) => post(url, bodies[0]!, STREAM)));
  const texts = answers.map(({ body }) => String(body));
  const withoutUsage = texts[0]!.replace(/^data: .*"choices":\[\].*\n\n/m, "");
  assert.deepEqual(texts.slice(1, 3), [texts[0], withoutUsage]);
  await reprise.run("close");
  const samples = await interleave(
    {
      pipe: () => cpuPerRequest(pipe, urls[0], bodies, STREAM),
      reprise: () => sessionCpu(reprise, reprise.run("open", upstream), bodies, STREAM),
    },
    { rounds: 3, warmupRounds: 0 },
  );
  const parsing = await cpuPerRequest(fetch, urls[1], bodies, STREAM);
  return toRow(
    { case: name, metric: "CPU per request", unit: "ms", target: { atMost: 1.5 } },
    { pipe: samples.pipe, "parse and fetch": parsing, reprise: samples.reprise },
  );
}

async function stallRow(name: string, proxy: Proxy): Promise<Row> {
  const url = await proxy.run("openLarge");
  const samples = await interleave({
    "stringify and Buffer.from": () => proxy.run("stringifyMs"),
    async reprise() {
      const stall = proxy.run("watch");
      const { body } = await post(url, [Buffer.from("{}")]);
      await proxy.run("cpuMs");
      const completion = JSON.parse(String(body)) as { choices: [{ message: { content: string } }] };
      assert.equal(completion.choices[0].message.content.length, 32 * 1024 * 1024);
      return stall;
    },
  });
  await proxy.run("close");
  return toRow({ case: name, metric: "longest stall", unit: "ms", target: { timesLess: 10 } }, samples);
}

export default async function server(context: Context): Promise<Row[]> {
  const [sink, pipe, fetch, reprise] = await Promise.all([
    spawnMockProvider(),
    startProxy(),
    startProxy(),
    startProxy(),
  ]);
  const contenders = { pipe, fetch, reprise };
  const real = (): ChatMessage[] => realConversation(context);
  const memory = { metric: "memory kept", unit: "bytes" };
  const cases: Record<string, (name: string) => Promise<Row | Row[]>> = {
    "long conversation": (name) => conversationRows(name, longConversation(), contenders, sink.url),
    [context.conversation ? "real conversation" : "coding conversation"]: (name) =>
      conversationRows(name, real(), contenders, sink.url),
    "stream of 2,000 events": (name) => streamRow(name, contenders, sink.url),
    "generated completion of 32 MiB": (name) => stallRow(name, reprise),
    "turns of 400 messages": async (name) =>
      toRow({ ...memory, case: name, target: { atMost: 1.15 } }, await turnsMemory(longConversation(), sink.url)),
    "turns of 400 messages, moving markers": async (name) =>
      toRow({ ...memory, case: name, target: { atMost: 1.15 } }, await turnsMemory(longConversation(), sink.url, true)),
    "500 sessions, resets and aborts": async (name) =>
      toRow({ ...memory, case: name, target: { atMost: 0.05 } }, await crowdMemory(500)),
  };
  const rows: Row[] = [];
  try {
    for (const [name, run] of Object.entries(cases))
      if (selected(context, name)) rows.push(...[await run(name)].flat());
  } finally {
    for (const proxy of Object.values(contenders)) proxy.stop();
    await sink.close();
  }
  return rows;
}
