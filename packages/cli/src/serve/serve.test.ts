import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readTrace } from "@reprise/trace";
import OpenAI from "openai";
import { describe, expect } from "vitest";
import { finish, test } from "../fixture.ts";
import { startServe } from "./fixture.ts";

const KEY = "sk-made-up-0123456789";

function ask({ env }, content = "Hi", more = {}) {
  const client = new OpenAI({ baseURL: env.OPENAI_BASE_URL, apiKey: env.OPENAI_API_KEY ?? "own", maxRetries: 0 });
  return client.chat.completions.create({ model: "m", messages: [{ role: "user", content }], ...more });
}

describe.concurrent("serve", () => {
  test("opens a session with a lent key, limits and state, and keeps its trace after it is closed", async ({
    place,
  }) => {
    const more = { OPENAI_API_KEY: KEY, OPENAI_API_BASE: `${place.mock.url}/v1`, REPRISE_TOKEN: "made-up-token" };
    const { api, url, token } = await startServe(place, [], more);
    expect(token).toBe("made-up-token");
    const fields = { limits: { turns: 1 }, overrides: { model: "gpt-5" }, task: { n: 1 }, state: [] };
    const created = await api("POST", "/sessions", fields);
    const session = await created.json();
    const path = `/sessions/${session.id}`;
    expect([created.status, created.headers.get("location")]).toEqual([201, url + path]);
    expect(session.env.OPENAI_API_BASE).toBe(session.env.OPENAI_BASE_URL);

    place.mock.respond = () => ({ usage: { inputTokens: 1e5, outputTokens: 1e4 } });
    await ask(session, `I found ${KEY} and ${token}.`);
    await expect(ask(session)).rejects.toThrow("Reprise ended this session.");
    expect(place.mock.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${KEY}`]);
    expect(await (await fetch(`${session.url}/task`)).json()).toEqual({ n: 1 });
    await fetch(`${session.url}/state`, { method: "PUT", body: '{"won":true}' });

    const status = await (await api("GET", path)).json();
    expect(status).toMatchObject({
      turnCount: 1,
      usage: { inputTokens: 1e5, outputTokens: 1e4 },
      cost: expect.closeTo(0.225),
      stopReason: "turns",
      state: { won: true },
      failedCalls: 0,
    });
    const soFar = await (await api("GET", `${path}/trace`)).text();
    expect(soFar).toContain("I found [redacted] and [redacted].");
    expect(JSON.stringify([session, status]) + soFar).not.toContain(KEY);

    expect(await (await api("DELETE", path)).json()).toEqual(status);
    await expect(ask(session)).rejects.toThrow("401");
    expect((await api("GET", path)).status).toBe(404);
    expect(await (await api("GET", `${path}/trace`)).text()).toBe(soFar);
    expect(await (await api("GET", `${path}/messages`)).json()).toMatchObject({
      model: "gpt-5",
      messages: [{ role: "user" }, { role: "assistant", content: "Hello from the mock." }],
    });
  });

  test("refuses a bad request by name, and leaves nothing behind", async ({ place }) => {
    const { api, url, child } = await startServe(place);
    for (const headers of [{}, { authorization: "Bearer wrong" }]) {
      expect((await fetch(`${url}/sessions`, { method: "POST", headers })).status).toBe(401);
    }
    for (const [method, path, body, status, named] of [
      ["POST", "/sessions", { upstream: {} }, 400, '"upstream"'],
      ["POST", "/sessions", { limits: { turn: 1 } }, 400, '"turn"'],
      ["POST", "/sessions", { limits: { turns: "5" } }, 400, "limits.turns"],
      ["POST", "/sessions", { overrides: [] }, 400, "overrides"],
      ["POST", "/sessions", [], 400, "JSON object"],
      ["POST", "/sessions", "{'limits': None}", 400, "JSON"],
      ["POST", "/sessions", " ".repeat(2 ** 24 + 1), 413, "at most"],
      ["GET", "/sessions/none/trace", undefined, 404, "no trace"],
      ["GET", "/sessions/..%2Fmine/trace", undefined, 404, "POST /sessions"],
      ["PUT", "/sessions/none", undefined, 405, "GET or DELETE"],
    ]) {
      const answer = await api(method, path, body);
      expect([answer.status, (await answer.json()).error.message]).toEqual([status, expect.stringContaining(named)]);
    }
    expect(readdirSync(place.cwd, { recursive: true })).toHaveLength(1);
    child.kill("SIGINT");
    expect([(await finish(child)).code, readdirSync(place.cwd)]).toEqual([0, []]);
  });

  test("completes every trace on SIGTERM, with the call that it cut", async ({ place }) => {
    const { api, child } = await startServe(place, ["--traces", "new/folder"]);
    const session = await (await api("POST", "/sessions", {})).json();
    await ask(session);
    place.mock.respond = (_, res) =>
      void res
        .writeHead(200, { "content-type": "text/event-stream" })
        .write('data: {"choices":[{"index":0,"delta":{"content":"Half"}}]}\n\n');
    await (await ask(session, "More", { stream: true }))[Symbol.asyncIterator]().next();
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([0, null]);

    const path = join(place.cwd, "new/folder", `${session.id}.jsonl`);
    expect((await Array.fromAsync(readTrace(path))).map(({ incomplete }) => incomplete)).toEqual([undefined, true]);
    expect(readFileSync(path, "utf8")).toContain("Half");
  });
});
