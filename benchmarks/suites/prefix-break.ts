// What watching for prefix breaks adds to an intercepted request, through the real SDKs to a mock in another process.
import assert from "node:assert/strict";
import Anthropic from "@anthropic-ai/sdk";
import { createBodyCache, createPrefixWatcher, intercept } from "@reprise/interceptor";
import {
  type ChatMessage,
  longConversation,
  type MockAddress,
  sampleConversation,
  sampleTools,
  spawnMockProvider,
  toAnthropicMessages,
} from "@reprise/mock-provider";
import OpenAI from "openai";
import { apis } from "../client/apis.ts";
import { contenders } from "../client/contenders.ts";
import { costPerCall } from "../client/cost.ts";
import { warmUp } from "../client/replay.ts";
import { serviceCpu, serviceTurns } from "../client/service.ts";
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

/** A service with more large conversations than the cache can hold. Every other request edits an old message. */
async function crowd(mock: MockAddress, real: ChatMessage[], name: string): Promise<Row[]> {
  const api = apis.chat;
  const seen = new Map<string, number>();
  const paths: string[] = [];
  let edits = 0;
  const turns = serviceTurns(api, real, { conversations: 300, bytes: [1e6, 2e6], turns: 4 }).map((turn, number) => {
    let version: number | undefined;
    return () => {
      const body = turn();
      const messages = body.messages as { name?: string }[];
      // Each client makes every turn. The first to make it decides what it holds.
      if (version === undefined) {
        const id = JSON.stringify(messages.slice(0, 4));
        const isEdit = seen.has(id) && number % 2 === 0;
        seen.set(id, (version = (seen.get(id) ?? 0) + Number(isEdit)));
        edits += Number(isEdit);
      }
      messages[8]!.name = `version${version}`;
      return body;
    };
  });
  const watch = (onPrefixBreak: (found: { path: string }) => unknown): OpenAI =>
    intercept(api.connect(mock.url) as OpenAI, { cache: createBodyCache(), onPrefixBreak });
  await warmUp(mock, api, [contenders.plain, () => watch(() => {})]);
  const watched = watch(({ path }) => paths.push(path));
  const cpu = await serviceCpu(api, { plain: api.connect(mock.url), watched }, turns);
  assert.deepEqual(
    paths.filter((path) => !path.startsWith("messages[8]")),
    [],
  );
  return [
    toRow({ case: name, metric: "CPU", unit: "ms", target: { timesLess: 1.3 } }, cpu),
    toRow(
      { case: name, metric: "breaks", unit: "", target: { atMost: 0.05 } },
      { made: edits, missed: edits - paths.length },
    ),
  ];
}

/** The watcher's own time for each message, in 200 games that have a clock in their system prompt. */
function gameTime(moves: number): number {
  const watcher = createPrefixWatcher();
  const games = Array.from({ length: 200 }, () => [{ role: "user", content: "Find the exit." }]);
  let [time, start] = [0, 0];
  for (let move = 0; move < moves; move++) {
    const isTimed = move >= moves - 10;
    if (move === moves - 10) start = performance.now();
    for (const messages of games) {
      messages.push(
        { role: "assistant", content: Math.random() < 0.5 ? "left" : "right" },
        { role: "user", content: "A wall." },
      );
      if (move < moves - 11) continue;
      const found = watcher.see("chat", { messages: [{ role: "system", content: `It is ${time++}.` }, ...messages] });
      assert.ok(found || !isTimed);
    }
  }
  return (performance.now() - start) / (200 * 10 * 2 * moves);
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
  const [large, games] = ["300 conversations of 1 to 2 MB", "200 games, each message of 2,000 against each of 200"];
  if (selected(context, large)) rows.push(...(await crowd(mock, real, large)));
  await mock.close();
  if (selected(context, games)) {
    const samples = await interleave(
      { short: () => gameTime(100), long: () => gameTime(1000) },
      { rounds: 3, warmupRounds: 1 },
    );
    rows.push(toRow({ case: games, metric: "time", unit: "ms", target: { atMost: 1.5 } }, samples));
  }
  return rows;
}
