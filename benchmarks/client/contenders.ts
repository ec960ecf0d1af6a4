import assert from "node:assert/strict";
import { createBodyCache, intercept } from "@reprise/interceptor";
import { spawnMockProvider } from "@reprise/mock-provider";
import { interleave, type Samples } from "../harness/index.ts";
import type { ApiDriver, Body, Client } from "./apis.ts";
import { useBlobTechnique } from "./blob-technique.ts";
import type { Cost } from "./cost.ts";

/** Makes a plain client into a contender, with nothing cached. */
export type Equip = (client: Client, api: ApiDriver) => Client;

export const contenders = {
  plain: (client) => client,
  blob: useBlobTechnique,
  reprise: (client) => intercept(client, { cache: createBodyCache() }),
} satisfies Record<string, Equip>;

/** The SHA-256 of the body, as a mock that was started with `digest` received it. */
export async function digestOf(api: ApiDriver, client: Client, body: Body): Promise<string> {
  const response = await api.create(client, body).asResponse();
  await response.arrayBuffer();
  return response.headers.get("x-mock-sha256")!;
}

/** Throws unless each contender puts the plain SDK's bytes on the wire for these bodies. */
export async function checkSameBytes(api: ApiDriver, bodies: readonly Body[], equips: readonly Equip[]): Promise<void> {
  const mock = await spawnMockProvider({ digest: true });
  const plain = api.connect(mock.url);
  const others = equips.map((equip) => equip(api.connect(mock.url), api));
  for (const body of bodies) {
    const expected = await digestOf(api, plain, body);
    assert.match(expected, /^\w{64}$/);
    for (const client of others) assert.equal(await digestOf(api, client, body), expected);
  }
  await mock.close();
}

/** Interleaves measurements of cost, and keeps both of their figures. */
export async function compareCosts<Name extends string>(
  measures: Record<Name, () => Promise<Cost>>,
  options: { rounds: number; warmupRounds: number },
): Promise<{ cpu: Samples<Name>; wall: Samples<Name> }> {
  const wall = {} as Samples<Name>;
  const entries = Object.entries<() => Promise<Cost>>(measures).map(([name, measure]) => [
    name,
    async () => {
      const { cpuMs, wallMs } = await measure();
      wall[name as Name] = [...(wall[name as Name] ?? []), wallMs].slice(-options.rounds);
      return cpuMs;
    },
  ]);
  return { cpu: await interleave(Object.fromEntries(entries) as Record<Name, () => Promise<number>>, options), wall };
}
