// CPU per request over a growing conversation, through the real SDKs to a mock in another process.
import { habits, longConversation, spawnMockProvider } from "@reprise/mock-provider";
import { apis, growingBodies, type Body } from "../client/apis.ts";
import { checkSameBytes, compareCosts, contenders, type Equip } from "../client/contenders.ts";
import { costPerCall, type Cost } from "../client/cost.ts";
import { floorCost } from "../client/floor.ts";
import { realConversation } from "../harness/conversation.ts";
import { runtimeName, selected, toRow, type Context, type Row } from "../harness/index.ts";

export const everyRuntime = true;

/** How many times less CPU than the plain SDK, and than the Blob technique. */
const TARGETS: [runtime: RegExp, Record<"long" | "real" | "blob", number>][] = [
  [/^Node 2[0-4]/, { long: 13, real: 3.5, blob: 2 }],
  [/^Node/, { long: 11, real: 2.5, blob: 2 }],
  [/^Bun/, { long: 2.8, real: 1.7, blob: 1 }],
  [/^Deno/, { long: 9, real: 2.5, blob: 2 }],
];

/** The Blob technique takes seconds a round on Node, where it is far behind. One round then stands for all. */
function onceIfSlow(measure: () => Promise<Cost>): () => Promise<Cost> {
  let last: Cost | undefined;
  return async () => (last && last.cpuMs > 5 ? last : (last = await measure()));
}

const marked = (body: Body): Body => ({ ...body, ...habits["moving cache markers"](body.messages as never) });

export default async function client(context: Context): Promise<Row[]> {
  const targets = TARGETS.find(([runtime]) => runtime.test(runtimeName()))![1];
  const conversations = {
    long: longConversation({ symbols: 0.04 }),
    "long, all ASCII": longConversation(),
    "long, moving markers": longConversation({ symbols: 0.04 }),
    real: realConversation(context),
  };
  const mock = await spawnMockProvider();
  const rows: Row[] = [];
  for (const kind of ["real", "long", "long, all ASCII", "long, moving markers"] as const) {
    const isMarked = kind === "long, moving markers";
    for (const api of isMarked
      ? [apis.anthropic]
      : kind === "long, all ASCII"
        ? [apis.chat]
        : [apis.chat, apis.anthropic]) {
      const bodiesOf = (): Body[] =>
        growingBodies(api, conversations[kind]).map((body) => (isMarked ? marked(body) : body));
      const name = `${kind}: ${api.title}`;
      if (!selected(context, name)) continue;
      const bodies = bodiesOf();
      await checkSameBytes(
        api,
        bodies.filter((_, at) => at < 40 || at % 40 === 0),
        [contenders.blob, contenders.reprise],
      );
      const sizes = bodies.map((body) => JSON.stringify(body).length);
      const replay = (equip: Equip) => (): Promise<Cost> => {
        const sdk = equip(api.connect(mock.url), api);
        return costPerCall(bodiesOf(), (body) => api.create(sdk, body));
      };
      // The short conversation comes first, and warms the code up for the long one.
      const { cpu, wall } = await compareCosts(
        {
          plain: replay(contenders.plain),
          blob: onceIfSlow(replay(contenders.blob)),
          reprise: replay(contenders.reprise),
          floor: () => floorCost(mock.url + api.path, sizes),
        },
        kind === "real" ? { rounds: 5, warmupRounds: 2 } : { rounds: 3, warmupRounds: 0 },
      );
      const spec = { case: name, metric: "CPU", unit: "ms" };
      rows.push(
        toRow({ ...spec, target: { timesLess: targets[kind === "real" ? kind : "long"] } }, cpu),
        toRow({ ...spec, target: { timesLess: targets.blob } }, { blob: cpu.blob, reprise: cpu.reprise }),
        toRow({ ...spec, metric: "wall time", target: { atMost: 1 } }, wall),
      );
      if (kind !== "real")
        rows.push(toRow({ ...spec, target: { atMost: 1.25 } }, { floor: cpu.floor, reprise: cpu.reprise }));
    }
  }
  await mock.close();
  return rows;
}
