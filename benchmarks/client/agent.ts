// A whole agent in a process of its own: it streams each answer, appends it and a tool's result, and calls again.
import assert from "node:assert/strict";
import Anthropic from "@anthropic-ai/sdk";
import { intercept } from "@reprise/interceptor";
import { sampleConversation, sampleTools, type ConversationOptions } from "@reprise/mock-provider";
import OpenAI from "openai";
import { longestStall } from "../harness/index.ts";

export interface AgentJob {
  origin: string;
  sdk: "openai" | "anthropic";
  intercepted: boolean;
  /** The size that the conversation reaches. */
  size: Required<Pick<ConversationOptions, "messages" | "bytes">>;
}

export interface AgentResult {
  /** For the whole loop, with V8's compiling and collecting. */
  cpuMs: number;
  stallMs: number;
  peakBytes: number;
}

const EVENTS = 100;
const headers = { "x-mock-stream": String(EVENTS) };
const tools = sampleTools(20);

type Ask = (messages: { role: "user" | "assistant"; content: string }[]) => Promise<string | null>;

function connect({ origin, sdk, intercepted }: AgentJob): Ask {
  const equip = <Client extends OpenAI | Anthropic>(client: Client): Client =>
    intercepted ? intercept(client) : client;
  if (sdk === "openai") {
    const client = equip(new OpenAI({ baseURL: `${origin}/v1`, apiKey: "none" }));
    return (messages) =>
      client.chat.completions.stream({ model: "mock", tools: tools.chat, messages }, { headers }).finalContent();
  }
  const client = equip(new Anthropic({ baseURL: origin, apiKey: "none" }));
  return (messages) =>
    client.messages
      .stream({ model: "mock", max_tokens: 1024, tools: tools.anthropic, messages }, { headers })
      .finalText();
}

export default async function runAgent(job: AgentJob): Promise<AgentResult> {
  const turns = job.size.messages / 2;
  const texts = sampleConversation({ ...job.size, symbols: 0.04 }).map(({ content }) => content ?? "");
  const ask = connect(job);
  const messages: Parameters<Ask>[0] = [];
  const takeTurn = async (turn: number): Promise<void> => {
    messages.push({ role: "user", content: texts[2 * turn]! + texts[2 * turn + 1]! });
    const answer = await ask(messages);
    assert.equal(answer, "word ".repeat(EVENTS));
    messages.push({ role: "assistant", content: answer });
  };
  // The first turn loads `fetch`, which would be the longest stall on both sides.
  await takeTurn(0);
  const start = process.cpuUsage();
  const stallMs = await longestStall(async () => {
    for (let turn = 1; turn < turns; turn++) await takeTurn(turn);
  });
  const { user, system } = process.cpuUsage(start);
  return { cpuMs: (user + system) / 1000, stallMs, peakBytes: process.resourceUsage().maxRSS * 1024 };
}
