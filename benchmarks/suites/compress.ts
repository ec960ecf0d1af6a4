// `compress: true`: the bytes on the wire, its CPU, and the time until the provider has a request over a slow link.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { createBodyCache, intercept, type RequestReport } from "@reprise/interceptor";
import { longConversation, spawnMockProvider } from "@reprise/mock-provider";
import { apis, bodyOf, growingBodies, type Body, type Client } from "../client/apis.ts";
import { compareCosts, contenders, type Equip } from "../client/contenders.ts";
import { replayer, warmUp } from "../client/replay.ts";
import { realConversation } from "../harness/conversation.ts";
import { selected, toRow, type Context, type Row } from "../harness/index.ts";

export const everyRuntime = true;

const api = apis.chat;
const LINK_BYTES_PER_MS = 20e6 / 8 / 1000;

const compressing = (client: Client, onRequest?: (report: RequestReport) => void): Client =>
  intercept(client, { cache: createBodyCache(), compress: true, onRequest });

/** What agents that compress do today. */
const wholeGzip: Equip = (client) =>
  (client as { withOptions(options: object): Client }).withOptions({
    fetch: (url: string, init: RequestInit) =>
      fetch(url, {
        ...init,
        body: gzipSync(init.body as string),
        headers: [...(init.headers as Headers), ["content-encoding", "gzip"]],
      }),
  });

/** A loopback link to this origin that takes uploads at 20 Mbit/s. */
async function slowLink(origin: string): Promise<{ url: string; close(): void }> {
  const server = net.createServer({ noDelay: true }, async (client) => {
    const upstream = net.connect({ port: Number(new URL(origin).port), host: "127.0.0.1", noDelay: true });
    upstream.on("error", () => client.destroy()).pipe(client);
    try {
      // A chunk that was already waiting follows the last with no gap, however late the timer was.
      let freeAt = 0;
      for await (const chunk of client as AsyncIterable<Buffer>) {
        freeAt = Math.max(freeAt, performance.now() - 1) + chunk.length / LINK_BYTES_PER_MS;
        await sleep(Math.max(0, freeAt - performance.now()));
        upstream.write(chunk);
      }
    } catch {
      upstream.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as net.AddressInfo).port}`, close: () => void server.close() };
}

export default async function compress(context: Context): Promise<Row[]> {
  const mock = await spawnMockProvider();
  const reprise: Equip = (client) => compressing(client);
  await warmUp(mock, api, [contenders.plain, reprise]);
  const real = growingBodies(api, realConversation(context));
  const rows: Row[] = [];

  async function cpu(
    name: string,
    bodies: () => Body[],
    others: Record<string, Equip>,
    timesLess?: number,
  ): Promise<void> {
    if (!selected(context, name)) return;
    const replay = replayer(mock, api, bodies(), 0);
    const measures = Object.entries({ ...others, reprise }).map(([label, equip]) => [label, replay(equip)] as const);
    const { cpu } = await compareCosts(Object.fromEntries(measures), { rounds: 3, warmupRounds: 0 });
    rows.push(toRow({ case: name, metric: "CPU", unit: "ms", target: timesLess ? { timesLess } : undefined }, cpu));
  }

  if (selected(context, "real, on the wire")) {
    const bytes = { plain: 0, reprise: 0 };
    const client = compressing(api.connect(mock.url), ({ byteLength, wireBytes }) => {
      bytes.plain += byteLength / real.length;
      bytes.reprise += wireBytes / real.length;
    });
    for (const body of real) await api.create(client, body);
    assert.ok(bytes.reprise > 0);
    rows.push(toRow({ case: "real, on the wire", metric: "request", unit: "bytes", target: { timesLess: 4 } }, bytes));
  }
  await cpu("real, against the plain SDK", () => real, { plain: contenders.plain });
  await cpu("real, against gzip of the whole", () => real, { "whole gzip": wholeGzip }, 10);
  await cpu("long", () => growingBodies(api, longConversation({ symbols: 0.04 })), { plain: contenders.plain }, 14);
  const image = (): Body => bodyOf(api, [{ role: "user", content: randomBytes(1.5e6).toString("base64") }]);
  await cpu("a new 2 MB image each time", () => Array.from({ length: 40 }, image), {
    plain: contenders.plain,
    uncompressed: contenders.reprise,
  });

  if (selected(context, "real, at 20 Mbit/s")) {
    const link = await slowLink(mock.url);
    // Every twentieth request, so each brings twenty turns that are new.
    const replay = replayer(
      { ...mock, url: link.url },
      api,
      real.filter((_, at) => at % 20 === 0),
      0,
    );
    const { wall } = await compareCosts(
      { plain: replay(contenders.plain), reprise: replay(reprise) },
      { rounds: 1, warmupRounds: 0 },
    );
    rows.push(toRow({ case: "real, at 20 Mbit/s", metric: "wall time", unit: "ms", target: { timesLess: 3 } }, wall));
    link.close();
  }
  await mock.close();
  return rows;
}
