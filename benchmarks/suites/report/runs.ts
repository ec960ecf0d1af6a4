import { deepFreeze } from "@reprise/body-cache/decode";
import {
  type ChatMessage,
  sampleConversation,
  sampleTools,
  toAnthropicMessages,
  toResponsesInput,
} from "@reprise/mock-provider";
import type { Turn } from "@reprise/server";

const TOOLS = deepFreeze(sampleTools(12));
const SYSTEM = "You are a coding agent. Read before you write. ".repeat(100);
const MARKER = { cache_control: { type: "ephemeral" } };

/** How one agent writes its requests, and what its provider answers. */
interface Agent {
  api: Turn["api"];
  model: string;
  itemsOf(message: ChatMessage): object[];
  request(items: readonly object[], turn: number): object;
  response(items: object[]): object;
}

const chat: Agent = {
  api: "chat",
  model: "gpt-5",
  itemsOf: (message) => [message],
  request: (messages) => ({ tools: TOOLS.chat, messages }),
  response: ([message]) => ({ choices: [{ message }] }),
};

export const AGENTS = {
  chat,
  clock: {
    ...chat,
    request: (items, turn) => ({
      tools: TOOLS.chat,
      messages: Object.freeze(
        ([deepFreeze({ role: "system", content: `It is ${turn} o'clock.` })] as object[]).concat(items),
      ),
    }),
  },
  responses: {
    api: "responses",
    model: "gpt-5",
    itemsOf: (message) => toResponsesInput([message]),
    request: (input) => ({ instructions: SYSTEM, tools: TOOLS.responses, input }),
    response: (output) => ({ output }),
  },
  anthropic: {
    api: "anthropic",
    model: "claude-sonnet-4-5",
    itemsOf: (message) => toAnthropicMessages([message]),
    request(items) {
      const last = items.at(-1) as { content: object[] };
      const marked = deepFreeze({ ...last, content: last.content.with(-1, { ...last.content.at(-1), ...MARKER }) });
      return { system: SYSTEM, tools: TOOLS.anthropic, messages: Object.freeze(items.with(-1, marked)) };
    },
    response: ([message]) => message!,
  },
} satisfies Record<string, Agent>;

function* conversationOf(agent: Agent, turns: number, seed: number): Generator<Omit<Turn, "startedAt">, void> {
  const messages = sampleConversation({ messages: 3 * turns + 3, bytes: 3000 * turns + 3000, seed });
  const items: object[] = [];
  let [turn, inputTokens] = [0, 3000];
  for (const message of messages) {
    const added = deepFreeze(agent.itemsOf(message));
    if (message.role === "assistant") {
      const { api, model } = agent;
      const request = Object.freeze({ model, ...agent.request(Object.freeze([...items]), turn) });
      const usage = { inputTokens: inputTokens + 500, cachedInputTokens: turn && inputTokens, outputTokens: 100 };
      yield { api, model, request, response: deepFreeze({ ...agent.response(added) }), usage, durationMs: 2500 };
      inputTokens += 500;
      if (++turn === turns) return;
    }
    items.push(...added);
  }
  throw new Error(`Expected a conversation of ${turns} turns, got ${turn}`);
}

/** The turns of several conversations of one length, which take turns. */
export function* runOf(agent: Agent, conversations: number, turnsEach: number): Generator<Turn, void> {
  const all = Array.from({ length: conversations }, (_, seed) => conversationOf(agent, turnsEach, seed));
  for (let turn = 0; turn < conversations * turnsEach; turn++) {
    yield { ...all[turn % conversations]!.next().value!, startedAt: 1_800_000_000_000 + 3000 * turn };
  }
}
