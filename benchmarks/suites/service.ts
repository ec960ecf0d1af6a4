// What a cache can hardly help with: hundreds of conversations that are parsed anew, first requests, and images.
import { longConversation, spawnMockProvider, type ChatMessage } from "@reprise/mock-provider";
import { apis, bodyOf, type ApiDriver } from "../client/apis.ts";
import { checkSameBytes, contenders } from "../client/contenders.ts";
import { warmUp } from "../client/replay.ts";
import { serviceCpu, serviceTurns, type ServiceTurn } from "../client/service.ts";
import { realConversation } from "../harness/conversation.ts";
import { runtimeName, selected, toRow, type Context, type Row } from "../harness/index.ts";

export const everyRuntime = true;

interface Case {
  turns(api: ApiDriver, real: ChatMessage[]): ServiceTurn[];
  /** How many times less CPU than the plain SDK, on Node up to 24, later Node, Bun and Deno. */
  targets: [number, number, number, number];
}

const crowd = (conversations: number, turns: number): Case => ({
  turns: (api, real) => serviceTurns(api, real, { conversations, bytes: [1e6, 2e6], turns }),
  targets: [2.2, 2, 1.4, 1.5],
});

function image(api: ApiDriver, seed: number): ServiceTurn {
  return () => {
    const data = Buffer.alloc(1.5e6, `${seed} pixels`).toString("base64");
    const block =
      api === apis.chat
        ? { type: "image_url", image_url: { url: `data:image/png;base64,${data}` } }
        : { type: "image", source: { type: "base64", media_type: "image/png", data } };
    return bodyOf(api, JSON.parse(JSON.stringify([{ role: "user", content: [block] }])) as unknown[]);
  };
}

const cases: Record<string, Case> = {
  "40 conversations of 1 to 2 MB": crowd(40, 8),
  "100 conversations of 1 to 2 MB": crowd(100, 5),
  "300 conversations of 1 to 2 MB": crowd(300, 4),
  "first requests of 8 MB": {
    turns: (api) =>
      serviceTurns(api, longConversation({ symbols: 0.04 }), { conversations: 1e4, bytes: [8e6, 8e6], turns: 36e-4 }),
    targets: [2.2, 2.5, 1.1, 1.7],
  },
  "a new 2 MB image each time": {
    turns: (api) => Array.from({ length: 120 }, (_, seed) => image(api, seed)),
    targets: [1.8, 1.15, 0.95, 1],
  },
  "200 conversations of up to 300 KB": {
    turns: (api, real) => serviceTurns(api, real, { conversations: 200, bytes: [20e3, 300e3], turns: 8 }),
    targets: [1.8, 1.3, 1.05, 1.3],
  },
};

export default async function service(context: Context): Promise<Row[]> {
  const column = [/^Node 2[0-4]/, /^Node/, /^Bun/, /^Deno/].findIndex((runtime) => runtime.test(runtimeName()));
  const real = realConversation(context);
  const mock = await spawnMockProvider();
  const rows: Row[] = [];
  for (const api of [apis.chat, apis.anthropic]) {
    const chosen = Object.entries(cases).filter(([name]) => selected(context, `${name}: ${api.title}`));
    if (chosen.length > 0) await warmUp(mock, api, [contenders.plain, contenders.reprise]);
    for (const [name, workload] of chosen) {
      const turns = workload.turns(api, real);
      await checkSameBytes(
        api,
        [0, 0, 0, 1].map((at) => turns[at]!()),
        [contenders.reprise],
      );
      const clients = { plain: api.connect(mock.url), reprise: contenders.reprise(api.connect(mock.url)) };
      const target = { timesLess: workload.targets[column]! };
      rows.push(
        toRow(
          { case: `${name}: ${api.title}`, metric: "CPU", unit: "ms", target },
          await serviceCpu(api, clients, turns),
        ),
      );
    }
  }
  await mock.close();
  return rows;
}
