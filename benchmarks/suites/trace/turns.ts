import { deepFreeze } from "@reprise/body-cache/decode";
import { type ChatMessage, sampleTools } from "@reprise/mock-provider";
import type { Turn } from "@reprise/server";
import { openTrace } from "@reprise/trace";

/** An agent's turns through a conversation, frozen and sharing messages as the server's do. Answers are empty. */
export function turnsOf(
  conversation: readonly ChatMessage[],
  edit = (messages: object[]): object[] => messages,
): Turn[] {
  const { chat: tools } = sampleTools(8);
  const lengths = conversation.flatMap(({ role }, at) => (role === "assistant" ? [at] : []));
  return lengths.map((length, index) =>
    deepFreeze({
      api: "chat",
      request: { model: "gpt-5", tools, messages: edit(conversation.slice(0, length)) },
      response: {},
      usage: { inputTokens: 200 * length, outputTokens: 100, cachedInputTokens: 190 * length },
      startedAt: 1_800_000_000_000 + 5000 * index,
      durationMs: 2500,
    } as const),
  );
}

export async function writeTrace(path: string, turns: readonly Turn[]): Promise<void> {
  const trace = await openTrace(path);
  for (const turn of turns) trace.record(turn);
  await trace.close();
}
