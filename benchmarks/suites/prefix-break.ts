// What watching for prefix breaks adds to an intercepted request, through the real SDKs to a mock in another process.
import assert from "node:assert/strict";
import Anthropic from "@anthropic-ai/sdk";
import { createBodyCache, intercept } from "@reprise/interceptor";
import {
  type ChatMessage,
  longConversation,
  sampleConversation,
  sampleTools,
  spawnMockProvider,
  toAnthropicMessages,
} from "@reprise/mock-provider";
import OpenAI from "openai";
import { costPerCall } from "../client/cost.ts";
import { realConversation } from "../harness/conversation.ts";
import { type Context, interleave, type Row, selected, toRow } from "../harness/index.ts";

const SYSTEM = "Read before you edit, and run the tests after each change. ".repeat(100);
const tools = sampleTools(12);

interface Case {
  path: "/v1/chat/completions" | "/v1/messages";
  bodies: () => Iterable<object>;
  /** Whether every request but the first has a break. Otherwise none has. */
  breaks?: true;
}

/** The messages of each request, with the conversations taking turns. */
function* requests<Message extends { role: string }>(...conversations: Message[][]): Generator<Message[]> {
  for (let length = 1; length < conversations[0]!.length; length++) {
    for (const messages of conversations) if (messages[length]!.role === "assistant") yield messages.slice(0, length);
  }
}

function chat(conversations: ChatMessage[][], edit = (messages: object[]): object[] => messages): Case {
  return {
    path: "/v1/chat/completions",
    *bodies() {
      for (const messages of requests(...conversations))
        yield { model: "m", tools: tools.chat, messages: edit(messages) };
    },
  };
}

function movingMarkers(conversation: ChatMessage[]): Case {
  const all = toAnthropicMessages(conversation);
  return {
    path: "/v1/messages",
    *bodies() {
      for (const messages of requests(all)) {
        const marked = messages.splice(-2).map(({ role, content }) => ({
          role,
          content: content.map((block) => ({ ...block, cache_control: { type: "ephemeral" } })),
        }));
        yield { model: "m", system: SYSTEM, tools: tools.anthropic, messages: [...messages, ...marked] };
      }
    },
  };
}

/** One replay's mean CPU per request in ms, by a new client with a new cache. */
async function replay(baseURL: string, { path, bodies, breaks }: Case, watches: boolean): Promise<number> {
  let found = 0;
  const client = new (path === "/v1/messages" ? Anthropic : OpenAI)({ baseURL, apiKey: "made-up" });
  intercept(client, { cache: createBodyCache(), onPrefixBreak: watches ? () => found++ : undefined });
  const all = [...bodies()];
  const { cpuMs } = await costPerCall(all, (body) => client.post(path, { body }));
  assert.equal(found, watches && breaks ? all.length - 1 : 0);
  return cpuMs;
}

export default async function prefixBreak(context: Context): Promise<Row[]> {
  const real = realConversation(context);
  const short = Array.from({ length: 200 }, (_, seed) => sampleConversation({ messages: 10, seed }).with(0, real[0]!));
  let time = 0;
  const cases: Record<string, Case> = {
    real: chat([real]),
    "real, rebuilt objects": chat([real], (messages) => messages.map((message) => ({ ...message }))),
    "real, moving markers": movingMarkers(real),
    "real, a break on every request": {
      ...chat([real], (messages) => [{ role: "system", content: `It is ${time++}. ${SYSTEM}` }, ...messages]),
      breaks: true,
    },
    "200 short ones, interleaved": chat(short),
    long: chat([longConversation()]),
  };

  const mock = await spawnMockProvider();
  const rows: Row[] = [];
  for (const [name, scenario] of Object.entries(cases)) {
    if (!selected(context, name)) continue;
    const samples = await interleave(
      { unwatched: () => replay(mock.url, scenario, false), watched: () => replay(mock.url, scenario, true) },
      // The first case warms the code up for all.
      { rounds: 11, warmupRounds: rows.length === 0 ? 3 : 2 },
    );
    rows.push(toRow({ case: name, metric: "CPU", unit: "ms", target: { atMost: 1.25 } }, samples));
  }
  await mock.close();
  return rows;
}
