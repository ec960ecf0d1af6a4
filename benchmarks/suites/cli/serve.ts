import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { sampleConversation } from "@reprise/mock-provider";

const AT_ONCE = 50;
const TURNS = 4;

/**
 * The peak resident memory of the whole `reprise serve` process, with `count` sessions open. Each has a trace, and has
 * relayed four turns of a conversation of its own, which grows to 20 KB. Only Linux keeps this figure.
 */
export async function serveMemory(bin: string, env: NodeJS.ProcessEnv, count: number): Promise<number> {
  const child = spawn(process.execPath, [bin, "serve"], { env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const { url, token } = JSON.parse(String(await once(child.stdout, "data"))) as { url: string; token: string };
    async function send<Answer>(method: string, target: string, body?: object): Promise<Answer> {
      const headers = { authorization: `Bearer ${token}` };
      const answer = await fetch(target, { method, headers, body: JSON.stringify(body) });
      assert.ok(answer.ok);
      return (await answer.json()) as Answer;
    }
    async function inBatches(work: (index: number) => Promise<unknown>): Promise<void> {
      for (let start = 0; start < count; start += AT_ONCE) {
        await Promise.all(Array.from({ length: AT_ONCE }, (_, at) => work(start + at)));
      }
    }

    const sessions: { id: string; env: Record<string, string> }[] = [];
    await inBatches(
      async (index) => (sessions[index] = await send("POST", `${url}/sessions`, { limits: { turns: 9 } })),
    );
    for (let turn = 1; turn <= TURNS; turn++) {
      await inBatches((index) => {
        const messages = sampleConversation({ messages: 4 * TURNS, bytes: 20_000, seed: index }).slice(0, 4 * turn);
        return send("POST", `${sessions[index]!.env.OPENAI_BASE_URL}/chat/completions`, { model: "gpt-5", messages });
      });
    }
    await inBatches(async (index) => {
      const { turnCount } = await send<{ turnCount: number }>("GET", `${url}/sessions/${sessions[index]!.id}`);
      assert.equal(turnCount, TURNS);
    });
    return 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))![1]);
  } finally {
    child.kill();
    await once(child, "exit");
  }
}
