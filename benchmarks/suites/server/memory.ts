import assert from "node:assert/strict";
import type { ChatMessage } from "@reprise/mock-provider";
import { startServer, type Turn } from "@reprise/server";
import { retainedMemory } from "../../harness/index.ts";
import { runCrowd } from "./crowd.ts";
import { growingBodies, post } from "./requests.ts";

/** What `size` sessions hold while they are open, and what is left of that once they are closed and let go. */
export async function crowdMemory(size: number): Promise<Record<"open" | "closed", number>> {
  const server = await startServer();
  const runAndClose = async (agents: number): Promise<number> => {
    const { bytes, result: sessions } = await retainedMemory(() => runCrowd(server, agents));
    await Promise.all(sessions.map((session) => session.close()));
    assert.ok(sessions.every((session) => session.turnCount === 4));
    return bytes;
  };
  // The first run leaves compiled code and the clients' pools behind.
  await runAndClose(size / 5);
  const { bytes: closed, result: open } = await retainedMemory(() => runAndClose(size));
  await server.close();
  return { open, closed: Math.max(0, closed) };
}

/** The same body with a cache marker on its last message. */
function withMarker([messages, tail]: Buffer[]): Buffer[] {
  return [messages!.subarray(0, -1), Buffer.from(',"cache_control":{"type":"ephemeral"}}'), tail!];
}

/** What a closed session's turns hold, beside the conversation parsed once. */
export async function turnsMemory(
  messages: ChatMessage[],
  upstream: string,
  hasMarkers = false,
): Promise<Record<"one copy" | "turns", number>> {
  const server = await startServer();
  const bodies = growingBodies(messages).map((body) => (hasMarkers ? withMarker(body) : body));
  const record = async (): Promise<readonly Turn[]> => {
    const session = server.open({ upstream: { openai: { baseURL: `${upstream}/v1` } } });
    for (const body of bodies) await post(session.env.OPENAI_BASE_URL!, body);
    await session.close();
    return session.turns;
  };
  await record();
  const turns = await retainedMemory(record);
  await server.close();
  const whole = Buffer.concat(bodies.at(-1)!);
  assert.deepEqual(turns.result.at(-1)?.request, JSON.parse(String(whole)));
  const copy = await retainedMemory((): unknown => JSON.parse(String(whole)));
  return { "one copy": copy.bytes, turns: turns.bytes };
}
