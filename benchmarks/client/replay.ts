import { sampleConversation, type MockAddress } from "@reprise/mock-provider";
import type { Samples } from "../harness/index.ts";
import { growingBodies, type ApiDriver, type Body } from "./apis.ts";
import type { Equip } from "./contenders.ts";
import { costPerCall, type Cost } from "./cost.ts";
import { cpuInPairs } from "./paired.ts";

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

/** `cpuInPairs` for a plain client and an equipped one, which both send each body. */
export function pairedCpu(mock: MockAddress, api: ApiDriver, bodies: readonly Body[], equip: Equip): Promise<Samples> {
  const [plain, reprise] = [api.connect(mock.url), equip(api.connect(mock.url), api)];
  return cpuInPairs(bodies, { plain: (body) => api.create(plain, body), reprise: (body) => api.create(reprise, body) });
}

/** Gives the SDKs and `fetch` the requests that V8 needs to optimize them, so that the first case is not the slowest. */
export async function warmUp(mock: MockAddress, api: ApiDriver, equips: readonly Equip[]): Promise<void> {
  const replay = replayer(mock, api, growingBodies(api, sampleConversation({ messages: 100, symbols: 0.04 })), 0);
  for (let round = 0; round < 10; round++) for (const equip of equips) await replay(equip)();
}
