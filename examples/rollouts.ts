// Many rollouts of "guess my number" through one server, with no key and no network. `generate` plays the model, the
// simulated user gives hints, and the agent is an ordinary OpenAI client that knows nothing of either.
//
//   node --conditions=@reprise/source examples/rollouts.ts
import { startServer, type JsonObject, type Server, type Session, type Turn } from "@reprise/server";
import type { Completion } from "@reprise/usage-shape";
import OpenAI from "openai";

const ROLLOUTS = 100;
const MAX_TURNS = 7;

/** Picks a guess from the range that the hints leave. A real run would call a model here. */
type Policy = (low: number, high: number) => number;

const policies: Record<string, Policy> = {
  halving: (low, high) => Math.floor((low + high) / 2),
  timid: (low, high) => low + Math.floor((high - low) / 5),
};

function play(policy: Policy, request: JsonObject): Completion {
  const messages = request.messages as { content: string }[];
  let [low, high] = [1, 100];
  for (const { content } of messages) {
    const [, side, number] = /^(Above|Below) (\d+)/.exec(content) ?? [];
    if (side === "Above") low = Number(number) + 1;
    if (side === "Below") high = Number(number) - 1;
  }
  const words = messages.flatMap(({ content }) => content.split(" ")).length;
  return { model: "guesser", content: String(policy(low, high)), usage: { inputTokens: words, outputTokens: 1 } };
}

async function rollout(server: Server, policy: Policy, secret: number): Promise<Session<{ won: boolean }>> {
  function hint(turn: Turn | undefined): string | undefined {
    if (!turn) return "Guess my number, from 1 to 100.";
    const [choice] = turn.response.choices as OpenAI.ChatCompletion.Choice[];
    const guess = Number(choice?.message.content);
    if (guess !== secret) return `${secret > guess ? "Above" : "Below"} ${guess}.`;
    session.state.won = true;
    return undefined;
  }

  const session = server.open({
    generate: (request) => play(policy, request),
    user: hint,
    limits: { turns: MAX_TURNS },
    state: { won: false as boolean },
  });
  // An agent in another process, in any language, would get `session.env` as its environment.
  const agent = new OpenAI({ baseURL: session.env.OPENAI_BASE_URL, apiKey: session.env.OPENAI_API_KEY });
  await agent.chat.completions.create({ model: "guesser", messages: [{ role: "system", content: "Say one number." }] });
  await session.close();
  return session;
}

const server = await startServer();
for (const [name, policy] of Object.entries(policies)) {
  const sessions = await Promise.all(
    Array.from({ length: ROLLOUTS }, (_, index) => rollout(server, policy, index + 1)),
  );
  const won = sessions.filter(({ state }) => state.won).length;
  const stopped = sessions.filter(({ stopReason }) => stopReason === "turns").length;
  const turns = sessions.flatMap((session) => session.turns).length;
  const tokens = sessions.reduce((sum, { usage }) => sum + usage.inputTokens + usage.outputTokens, 0);
  console.log(`${name}: ${won} won, ${stopped} out of turns; ${turns} turns, ${tokens} tokens`);
}
await server.close();
