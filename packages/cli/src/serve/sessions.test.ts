import { createPricer } from "@reprise/report";
import { startServer } from "@reprise/server";
import { expect, vi } from "vitest";
import { test } from "../fixture.ts";
import { Sessions } from "./sessions.ts";

test("an unused session is closed, but not one that is asked about or whose model is thinking", async ({
  place,
  onTestFinished,
}) => {
  const [server, pricer] = await Promise.all([startServer(), createPricer()]);
  vi.useFakeTimers({ toFake: ["performance", "setInterval", "clearInterval"] });
  const upstreams = { options: { upstream: { openai: { baseURL: `${place.mock.url}/v1` } } }, aliases: [] };
  const sessions = new Sessions(server, { upstreams, pricer, folder: place.cwd, secrets: [], idleMs: 4000 });
  onTestFinished(async () => {
    await sessions.closeAll();
    vi.useRealTimers();
    await server.close();
  });
  const ask = ({ env }) =>
    fetch(`${env.OPENAI_BASE_URL}/chat/completions`, { method: "POST", body: '{"model":"home-made","messages":[]}' });
  const [unused, watched, busy] = await Promise.all([{}, {}, {}].map((fields) => sessions.open(fields)));
  await (await ask(unused)).text();
  const asked = new Promise((resolve) => (place.mock.respond = () => new Promise((answer) => resolve(answer))));
  const thinking = ask(busy);
  const answer = await asked;

  vi.advanceTimersByTime(3000);
  sessions.status(watched.id);
  vi.advanceTimersByTime(3000);
  answer();
  expect([(await thinking).status, (await ask(unused)).status]).toEqual([200, 401]);
  expect(await Promise.all([unused, watched, busy].map(({ id }) => sessions.close(id)))).toMatchObject([
    { stopReason: "idle", turnCount: 1, cost: null, notes: [expect.stringContaining("no known price")] },
    { stopReason: null, turnCount: 0, cost: 0 },
    { stopReason: null, turnCount: 1 },
  ]);
});
