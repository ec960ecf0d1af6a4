// What a browser's bundle does.
import { awkwardValues } from "@reprise/mock-provider";
import { expect, test, vi } from "vitest";
import { createBodyCache } from "./no-native.ts";
import { differential } from "./testing/differential.ts";
import { chat, messages } from "./testing/targets.ts";

vi.mock("./native.ts", () => import("./no-native.ts"));

test.for(Object.entries(awkwardValues))("the cache writes %s as JSON.stringify does", ([, make]) => {
  const cache = createBodyCache();
  const body = { first: make(), messages: [{ content: 'é"😀\n'.repeat(3000) }, make(), { value: make() }] };
  const results = [0, 1, 2].map(() => cache.encode(body));
  for (const { parts } of results) expect(Buffer.concat(parts).toString() === JSON.stringify(body)).toBe(true);
  expect(results[2].reusedBytes).toBeGreaterThan(10_000);
});

test.for([chat, messages])("$name gives fetch the plain SDK's string, from the cache", async (target) => {
  const setup = { sent: "string: fetch is not the runtime's own", adapter: { cache: createBodyCache() } };
  const { reports } = await differential(target, setup, async ({ warm, send }) => send(await warm()));
  expect(reports[0].reusedBytes).toBeGreaterThan(0.9 * reports[0].byteLength);
});
