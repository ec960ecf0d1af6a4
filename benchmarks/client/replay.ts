import { sampleConversation, type MockAddress } from "@reprise/mock-provider";
import type { Samples } from "../harness/index.ts";
import { growingBodies, type ApiDriver, type Body } from "./apis.ts";
import type { Equip } from "./contenders.ts";
import { costPerCall, type Cost } from "./cost.ts";

/** A measurement of the bodies after the first `untimed`, which fill the cache, through a new client. */
export function replayer(
  mock: MockAddress,
  api: ApiDriver,
  bodies: readonly Body[],
  untimed: number,
): (equip: Equip) => () => Promise<Cost> {
  return (equip) => async () => {
    const client = equip(api.connect(mock.url), api);
    for (const body of bodies.slice(0, untimed)) await api.create(client, body);
    return costPerCall(bodies.slice(untimed), (body) => api.create(client, body));
  };
}

/**
 * The CPU of each request, for two clients that both send each body. This resolves a few percent, which whole rounds
 * don't. A median leaves collections out, so it suits only requests that leave the same garbage on both sides.
 */
export async function pairedCpu(
  mock: MockAddress,
  api: ApiDriver,
  bodies: readonly Body[],
  equip: Equip,
): Promise<Samples> {
  const clients = { plain: api.connect(mock.url), reprise: equip(api.connect(mock.url), api) };
  const samples: Samples<keyof typeof clients> = { plain: [], reprise: [] };
  for (const body of bodies) {
    // Any fixed order can fall into step with the collector.
    for (const name of Math.random() < 0.5 ? (["plain", "reprise"] as const) : (["reprise", "plain"] as const)) {
      samples[name].push((await costPerCall([body], () => api.create(clients[name], body))).cpuMs);
    }
  }
  return samples;
}

/** Gives the SDKs and `fetch` the requests that V8 needs to optimize them, so that the first case is not the slowest. */
export async function warmUp(mock: MockAddress, api: ApiDriver, equips: readonly Equip[]): Promise<void> {
  const replay = replayer(mock, api, growingBodies(api, sampleConversation({ messages: 100, symbols: 0.04 })), 0);
  for (let round = 0; round < 10; round++) for (const equip of equips) await replay(equip)();
}
