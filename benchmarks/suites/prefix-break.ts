// What watching for prefix breaks adds to an intercepted request, through the real SDKs to a mock in another process.
import assert from "node:assert/strict";
import Anthropic from "@anthropic-ai/sdk";
import { createBodyCache, intercept, type InterceptOptions } from "@reprise/interceptor";
import {
  type ChatMessage,
  codingConversation,
  longConversation,
  readConversation,
  sampleConversation,
  sampleTools,
  spawnMockProvider,
  toAnthropicMessages,
} from "@reprise/mock-provider";
import OpenAI from "openai";
import { type Context, type Row, selected, toRow } from "../harness/index.ts";

const ROUNDS = 5;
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

/** One replay's mean CPU per request in ms. The two clients alternate, so that both meet the same machine. */
async function replay(
  baseURL: string,
  { path, bodies, breaks }: Case,
): Promise<Record<"unwatched" | "watched", number>> {
  const connect = (options: InterceptOptions): ((body: object) => Promise<unknown>) => {
    const client = new (path === "/v1/messages" ? Anthropic : OpenAI)({ baseURL, apiKey: "made-up" });
    intercept(client, { cache: createBodyCache(), ...options });
    return (body) => client.post(path, { body });
  };
  let found = 0;
  let count = 0;
  const sides = [connect({}), connect({ onPrefixBreak: () => found++ })].map((send) => ({ send, micros: 0 }));
  for (const body of bodies()) {
    for (const side of count++ % 2 === 0 ? sides : sides.toReversed()) {
      const start = process.cpuUsage();
      await side.send(body);
      const { user, system } = process.cpuUsage(start);
      side.micros += user + system;
    }
  }
  assert.equal(found, breaks ? count - 1 : 0);
  return { unwatched: sides[0]!.micros / count / 1000, watched: sides[1]!.micros / count / 1000 };
}

export default async function prefixBreak(context: Context): Promise<Row[]> {
  const real = context.conversation ? readConversation(context.conversation) : codingConversation();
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
    // The first case warms the code up for all.
    for (let round = 0; rows.length === 0 && round < 3; round++) await replay(mock.url, scenario);
    const samples = { unwatched: [] as number[], watched: [] as number[] };
    for (let round = 0; round < ROUNDS; round++) {
      const { unwatched, watched } = await replay(mock.url, scenario);
      samples.unwatched.push(unwatched);
      samples.watched.push(watched);
    }
    rows.push(toRow({ case: name, metric: "CPU", unit: "ms", target: { atMost: 1.25 } }, samples));
  }
  await mock.close();
  return rows;
}
