// Many sessions at once over an unreliable upstream. It throws unless each has exactly its own turns, in order.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { renderReply, startMockProvider, type SdkApi, type Respond } from "@reprise/mock-provider";
import type { Server, Session } from "@reprise/server";

const PATHS: [SdkApi, string][] = [
  ["chat", "/openai/v1/chat/completions"],
  ["responses", "/openai/v1/responses"],
  ["anthropic", "/anthropic/v1/messages"],
];

/** What happens to a call, and the turn that it must leave. Every agent goes through all, from its own start. */
const FATES = [
  { fate: "answer", stream: false, turn: "whole" },
  { fate: "reset", stream: false, turn: undefined },
  { fate: "answer", stream: true, turn: "whole" },
  { fate: "abort", stream: true, turn: "incomplete" },
  { fate: "abort", stream: false, turn: undefined },
  { fate: "reset", stream: true, turn: "incomplete" },
] as const;

/** Runs the agents, and gives their sessions, still open. */
export async function runCrowd(server: Server, size: number): Promise<Session[]> {
  const aborts = new Map<string, AbortController>();
  const respond: Respond = async (request, res) => {
    const { model, fate, stream } = JSON.parse(String(request.body)) as {
      model: string;
      fate: string;
      stream: boolean;
    };
    const reply = { text: `<${model}>` };
    if (fate === "answer") return reply;
    if (stream) {
      const { contentType, pieces } = renderReply(request, reply);
      const start = pieces.slice(0, pieces.findIndex((piece) => piece.includes(reply.text)) + 1).join("");
      await new Promise((resolve) => res.writeHead(200, { "content-type": contentType }).write(start, resolve));
    }
    if (fate === "reset") return void res.socket![stream ? "destroy" : "resetAndDestroy"]();
    if (!stream) aborts.get(model)!.abort();
    return new Promise<void>((resolve) => res.on("close", resolve));
  };
  const mock = await startMockProvider({ respond, keep: false });

  async function runAgent(agent: number): Promise<Session> {
    const reported: unknown[] = [];
    const session = server.open({
      upstream: { openai: { baseURL: `${mock.url}/v1` }, anthropic: { baseURL: mock.url } },
      onTurn: (turn) => reported.push(turn),
    });
    const [api, path] = PATHS[Math.floor(agent / FATES.length) % PATHS.length]!;
    const messages: object[] = [];
    const expected: object[] = [];
    for (let step = 0; step < FATES.length; step++) {
      const { fate, stream, turn } = FATES[(agent + step) % FATES.length]!;
      const model = `agent-${agent}-call-${step}`;
      const controller = new AbortController();
      aborts.set(model, controller);
      messages.push({ role: "user", content: `${model} `.repeat(step === 0 ? 9000 : 500) });
      const body = JSON.stringify({ model, fate, stream, messages });
      let seen = "";
      try {
        const answer = await fetch(session.url + path, { method: "POST", body, signal: controller.signal });
        for await (const text of answer.body!.pipeThrough(new TextDecoderStream())) {
          seen += text;
          if (fate === "abort" && seen.includes(`<${model}>`)) controller.abort();
        }
      } catch (error) {
        if (fate === "answer") throw error;
      }
      assert.equal(seen.includes(`<${model}>`), turn !== undefined, `${model} got ${seen}`);
      if (turn) expected.push({ api, model, turn, reply: `<${model}>`, messages: [...messages] });
      // The server learns of an abort a moment after the agent.
      for (let tries = 0; session.turnCount < expected.length && tries < 1000; tries++) await sleep(10);
    }
    const turns = session.turns.map(({ api, request, response, incomplete }) => ({
      api,
      model: request.model,
      turn: incomplete ? "incomplete" : "whole",
      reply: /<[^>]*>/.exec(JSON.stringify(response))?.[0],
      messages: request.messages,
    }));
    assert.deepEqual(turns, expected);
    assert.deepEqual(reported, session.turns);
    assert.equal(session.error, undefined);
    return session;
  }

  try {
    return await Promise.all(Array.from({ length: size }, (_, agent) => runAgent(agent)));
  } finally {
    aborts.clear();
    await mock.close();
  }
}
