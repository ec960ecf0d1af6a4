import { sampleConversation } from "./conversation.ts";
import { sampleTools, toAnthropicMessages, type AnthropicMessage } from "./convert.ts";

/** An Anthropic request. */
export type AgentBody = { model: string; max_tokens: number; system: string; tools: object[]; messages: object[] };

type Habit = (messages: AnthropicMessage[], turn: number) => Partial<AgentBody>;

const system = "You are a coding agent. Read a file before you edit it, and run the tests afterwards.\n".repeat(50);
const tools = sampleTools(20).anthropic;

const userMessage = (text: string): AnthropicMessage => ({ role: "user", content: [{ type: "text", text }] });

function withBlocks(message: AnthropicMessage, change: object): AnthropicMessage {
  return { ...message, content: message.content.map((block) => ({ ...block, ...change })) };
}

/** What agents do to a conversation between two calls. Each is done anew on every turn. */
export const habits = {
  "only appending": () => ({}),
  "rebuilt message objects": (messages) => ({ messages: messages.map((message) => withBlocks(message, {})) }),
  "strings parsed anew": (messages) => JSON.parse(JSON.stringify({ system, tools, messages })) as AgentBody,
  "moving cache markers": (messages) => ({
    messages: messages.map((message, at) =>
      at === messages.length - 1 || at === messages.length - 3
        ? withBlocks(message, { cache_control: { type: "ephemeral" } })
        : message,
    ),
  }),
  "a changed system prompt": (_, turn) => ({ system: `This is turn ${turn}. ${system}` }),
  "a changed tool list": (_, turn) => ({ tools: tools.toSpliced(turn % tools.length, 1) }),
  "the oldest messages dropped": (messages, turn) => ({ messages: messages.slice(2 * turn) }),
  compaction: (messages, turn) => ({ messages: [userMessage(`Summary ${turn}`), ...messages.slice(2 * turn)] }),
  "old tool results cleared": (messages, turn) => ({
    messages: messages.map((message, at) =>
      at < 2 * turn && message.content[0]?.type === "tool_result"
        ? withBlocks(message, { content: "[gone]" })
        : message,
    ),
  }),
  "a fork": (messages, turn) => ({
    messages: [...messages.slice(0, messages.length - ((turn * 7) % 20)), userMessage(`Try it another way (${turn}).`)],
  }),
} satisfies Record<string, Habit>;

/** The requests of an agent with a habit, whose conversation of this size is `turns` turns short of its end at first. */
export function habitBodies(habit: Habit, size: { messages: number; bytes: number }, turns: number): AgentBody[] {
  const all = toAnthropicMessages(sampleConversation({ ...size, symbols: 0.04 }));
  return Array.from({ length: turns }, (_, turn) => {
    const messages = all.slice(0, all.length - 2 * (turns - 1 - turn));
    return { model: "mock", max_tokens: 1024, system, tools, messages, ...habit(messages, turn) };
  });
}

/** Conversations that share a system prompt, tools and a first message, and take turns. Each turn adds `turnBytes`. */
export function interleavedBodies(count: number, turns: number, turnBytes: number): AgentBody[] {
  const first = userMessage("Make the failing test pass, and change nothing else.");
  const conversations = Array.from({ length: count }, (_, seed) =>
    toAnthropicMessages(
      sampleConversation({ messages: 2 * turns + 1, bytes: turns * turnBytes, seed: seed + 1, symbols: 0.04 }),
    ),
  );
  return Array.from({ length: turns }).flatMap((_, turn) =>
    conversations.map((all) => {
      return { model: "mock", max_tokens: 1024, system, tools, messages: [first, ...all.slice(1, 2 * turn + 3)] };
    }),
  );
}
