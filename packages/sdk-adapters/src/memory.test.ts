import { createBodyCache } from "@reprise/body-cache";
import { sampleConversation, spawnMockProvider } from "@reprise/mock-provider";
import { afterAll, describe, expect, test, vi } from "vitest";
import { adaptClient, directFetch } from "./index.ts";
import { runtime } from "./testing/runtime.ts";
import { chat, messages, responses } from "./testing/targets.ts";

const SIZE = 4_000_000;
const ROUNDS = 8;

// The bodies that a mock in this process receives would count as well.
const sink = await spawnMockProvider();
afterAll(() => sink.close());

async function memory() {
  for (let round = 0; round < 3; round++) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    gc();
  }
  const { heapUsed, external } = process.memoryUsage();
  // Bun counts buffers in both.
  return runtime === "bun" ? heapUsed : heapUsed + external;
}

const direct = { fetch: async (url, init) => directFetch(url, init) };
const anew = { middleware: [({ url, method, headers, body }, next) => next({ url, method, headers, body })] };
const create = (target) => (client, body) => target.create(client, body);

describe.for([
  { name: "chat", target: chat, call: create(chat) },
  { name: "chat under directFetch", target: chat, call: create(chat), options: direct },
  { name: "responses.parse", target: responses, call: (client, body) => client.responses.parse(body) },
  { name: "anthropic", target: messages, call: create(messages) },
  { name: "anthropic under middleware", target: messages, call: create(messages), options: anew },
])("$name", ({ target, call, options }) => {
  const body = target.body({}, sampleConversation({ messages: 100, bytes: SIZE }));

  async function warmClient() {
    const cache = createBodyCache();
    const ways = [];
    const client = adaptClient(target.connect(sink.url, options), { cache, onRequest: ({ sent }) => ways.push(sent) });
    for (let count = 0; count < 4; count++) await call(client, body);
    ways.length = 0;
    return { client, cache, ways };
  }

  test("never flattens the string", async () => {
    const { client, ways } = await warmClient();
    const strings = [];
    const prepareRequest = client.prepareRequest.bind(client);
    client.prepareRequest = (request, context) => (strings.push(request.body), prepareRequest(request, context));
    const before = await memory();
    for (let count = 0; count < ROUNDS; count++) await call(client, { ...body, model: `model-${count}` });
    expect(ways).toEqual(Array(ROUNDS).fill("bytes"));
    expect((await memory()) - before).toBeLessThan(2 * SIZE);

    // The measure does show strings that are flat.
    for (const string of strings) expect(/"mock"/.test(string)).toBe(false);
    expect((await memory()) - before).toBeGreaterThan((strings.length - 2) * SIZE);
  });

  test("keeps no body once its request has ended and the cache has let go", async () => {
    await warmClient();
    const before = await memory();
    const kept = [];
    for (let count = 0; count < 3; count++) {
      const { client, cache, ways } = await warmClient();
      kept.push(client, cache, await call(client, body));
      expect(ways).toEqual(["bytes"]);
      cache.clear();
    }
    // One body in a connection's buffers is the runtime's own affair. Each of ours would be twice that size.
    await vi.waitFor(async () => expect((await memory()) - before).toBeLessThan(1.5 * SIZE), 5000);
    expect(kept).toHaveLength(9);
  });
});
