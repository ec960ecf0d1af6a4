// What agents really do to a conversation, and the requests that a cache can't help, through the real SDKs.
import type { ClientOptions } from "@anthropic-ai/sdk";
import { createBodyCache, intercept } from "@reprise/interceptor";
import { habitBodies, habits, interleavedBodies, sampleConversation, spawnMockProvider } from "@reprise/mock-provider";
import { apis, bodyOf, type Body, type Client } from "../client/apis.ts";
import { checkSameBytes, compareCosts, contenders, type Equip } from "../client/contenders.ts";
import { pairedCpu, replayer, warmUp } from "../client/replay.ts";
import { interleave, selected, toRow, type Context, type Row, type Target } from "../harness/index.ts";

export const everyRuntime = true;

interface Workload {
  /** The requests, of which the first `untimed` fill the cache. */
  bodies(): Body[];
  untimed?: number;
  target?: Target;
  maxBytes?: number;
  rounds?: number;
  paired?: boolean;
  /** Options for both clients. */
  client?: ClientOptions;
}

const { anthropic } = apis;
const times = <Item>(length: number, make: (at: number) => Item): Item[] => Array.from({ length }, (_, at) => make(at));
const conversation = (messages: number, bytes: number, seed: number): object[] =>
  anthropic.convert(sampleConversation({ messages, bytes, seed: seed + 1, symbols: 0.04 }));
const noWorse = { target: { atMost: 1.05 }, paired: true };

const withBudget =
  (maxBytes: number | undefined): Equip =>
  (client) =>
    intercept(client, { cache: createBodyCache({ maxBytes }) });

function image(seed: number): object {
  const data = Buffer.alloc(1.5e6, `${seed} pixels`).toString("base64");
  return { role: "user", content: [{ type: "image", source: { type: "base64", media_type: "image/png", data } }] };
}

const habitWorkloads = Object.entries(habits).map(([name, habit]): [string, Workload] => [
  `2 MB, ${name}`,
  {
    bodies: () => habitBodies(habit, { messages: 300, bytes: 2.3e6 }, 42),
    untimed: 2,
    target: { timesLess: name === "strings parsed anew" ? 2 : 3 },
  },
]);

const withReader = (client: ClientOptions, timesLess: number): Workload => ({
  bodies: () => habitBodies(habits["only appending"], { messages: 300, bytes: 2.3e6 }, 42),
  untimed: 3,
  client,
  target: { timesLess },
});

const workloads: Record<string, Workload> = {
  "1 KB calls": { bodies: () => times(6000, (at) => bodyOf(anthropic, conversation(1, 1000, at))), ...noWorse },
  ...Object.fromEntries(habitWorkloads),
  "2 MB, with a middleware": withReader({ middleware: [(request, next) => next(request)] }, 2),
  "2 MB, with a custom fetch": withReader({ fetch: (url, init) => fetch(url, init) }, 1),
  "200 short conversations": {
    bodies: () => interleavedBodies(200, 7, 10_000),
    untimed: 400,
    target: { timesLess: 1.4 },
  },
  "a first request of 8 MB": {
    bodies: () => times(40, (at) => bodyOf(anthropic, conversation(400, 8e6, at))),
    ...noWorse,
  },
  "a new 2 MB image each time": {
    bodies: () => times(150, (at) => bodyOf(anthropic, [...conversation(4, 8000, 0), image(at)])),
    ...noWorse,
  },
  "10,000 unrelated prompts": {
    bodies: () => times(10_000, (at) => bodyOf(anthropic, conversation(3, 12_000, at))),
    ...noWorse,
  },
  "a working set of twice the budget": {
    bodies: () => interleavedBodies(40, 6, 100_000),
    maxBytes: (40 * 400_000 * 3) / 2,
    target: noWorse.target,
  },
  "conversations that end after two requests": {
    bodies: () =>
      times(10, (at) => conversation(300, 6e5, at)).flatMap((all) =>
        [all.slice(0, -2), all].map((messages) => bodyOf(anthropic, messages)),
      ),
    target: { atMost: 1 },
    rounds: 9,
  },
};

export default async function workloadSuite(context: Context): Promise<Row[]> {
  const mock = await spawnMockProvider();
  await warmUp(mock, anthropic, [contenders.plain, contenders.reprise]);
  const rows: Row[] = [];
  for (const [name, workload] of Object.entries(workloads)) {
    if (!selected(context, name)) continue;
    const bodies = workload.bodies();
    await checkSameBytes(anthropic, bodies.slice(0, 6), [contenders.reprise]);
    const connect = (url: string): Client => anthropic.connect(url).withOptions((workload.client ?? {}) as never);
    const replay = replayer(mock, { ...anthropic, connect }, bodies, workload.untimed ?? 0);
    const equip = withBudget(workload.maxBytes);
    const measures = { plain: replay(contenders.plain), reprise: replay(equip) };
    const cpu = workload.paired
      ? await pairedCpu(mock, anthropic, bodies, equip)
      : (await compareCosts(measures, { rounds: workload.rounds ?? 3, warmupRounds: 1 })).cpu;
    rows.push(toRow({ case: name, metric: "CPU", unit: "ms", target: workload.target }, cpu));
  }
  for (const [name, messages, bytes] of [
    ["9,000 messages", 900, 630_000],
    ["90 MB", 400, 9e6],
  ] as const) {
    if (!selected(context, name)) continue;
    const perMegabyte = (scale: number): (() => Promise<number>) => {
      const bodies = habitBodies(habits["only appending"], { messages: messages * scale, bytes: bytes * scale }, 22);
      const measure = replayer(mock, anthropic, bodies, 2)(withBudget(2 ** 30));
      return async () => (await measure()).cpuMs / ((bytes * scale) / 1e6);
    };
    const samples = await interleave(
      { "a tenth": perMegabyte(1), [name]: perMegabyte(10) },
      { rounds: 3, warmupRounds: 0 },
    );
    rows.push(toRow({ case: name, metric: "CPU per MB", unit: "ms", target: { atMost: 1 } }, samples));
  }
  await mock.close();
  return rows;
}
