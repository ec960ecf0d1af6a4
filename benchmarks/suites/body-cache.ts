// What the cache keeps alive, and how its cost grows with its contents and with the body.
import assert from "node:assert/strict";
import { createBodyCache, type BodyCache } from "@reprise/body-cache";
import {
  codingConversation,
  habitBodies,
  habits,
  interleavedBodies,
  longConversation,
  sampleConversation,
  type ChatMessage,
} from "@reprise/mock-provider";
import { apis, growingBodies, type Body } from "../client/apis.ts";
import { realConversation } from "../harness/conversation.ts";
import { interleave, retainedMemory, selected, toRow, type Context, type Row } from "../harness/index.ts";

export const everyRuntime = true;

const MiB = 1024 * 1024;

/** Bun's figure of its heap swings by megabytes between two collections. */
const READS_MEMORY = !process.versions.bun;

function filled(bodies: Iterable<Body>, cache: BodyCache = createBodyCache()): BodyCache {
  for (const body of bodies) cache.encode(body);
  return cache;
}

/** What filling a cache adds to the memory in use, and what it says that it holds. */
async function keptAlive(fill: () => BodyCache): Promise<{ bytes: number; stated: number }> {
  // The engine holds the last text that a pattern matched. If that were a whole file, its release would hide as much.
  assert.match("-", /-/);
  const { bytes, result: cache } = await retainedMemory(fill);
  const stated = cache.stats().bytes;
  cache.clear();
  return { bytes, stated };
}

/** 20,000 requests of 40 conversations at a time, each of which ends after 25 requests. */
function* churn(): Generator<Body> {
  const pool = sampleConversation({ messages: 500, bytes: 3e6, symbols: 0.04 });
  const live: object[][] = Array.from({ length: 40 }, () => []);
  for (let request = 0; request < 20_000; request++) {
    const messages = live[(request * 7) % live.length]!;
    if (messages.length >= 50) messages.length = 0;
    for (const at of [request, request + 250]) {
      const { role, content } = pool[at % pool.length]!;
      messages.push(JSON.parse(JSON.stringify({ role, content: `${request} ${content}` })) as object);
    }
    yield { messages };
  }
}

/** The mean time of `encode` over bodies that follow others, which fill the cache. */
function encodeTime(before: readonly Body[], timed: readonly Body[]): number {
  const cache = filled(before);
  const start = performance.now();
  const reused = timed.every((body) => cache.encode(body).reusedBytes > 0);
  const ms = (performance.now() - start) / timed.length;
  assert.ok(reused);
  return ms;
}

export default async function memory(context: Context): Promise<Row[]> {
  const rows: Row[] = [];
  const conversations: Record<string, () => ChatMessage[]> = {
    "long, ASCII": longConversation,
    "long, non-Latin": () => longConversation({ nonLatin: true }),
    "900 short messages, ASCII": () => codingConversation({ symbols: 0 }),
    real: () => realConversation(context),
  };
  // Compiled code would otherwise count towards the first case.
  for (const api of Object.values(apis)) filled(growingBodies(api, codingConversation({ seed: 2 })));

  for (const [kind, make] of Object.entries(conversations)) {
    for (const api of [apis.chat, apis.anthropic]) {
      const name = `${kind}: ${api.title}`;
      if (!selected(context, name) || !READS_MEMORY) continue;
      const values = { conversation: [] as number[], reprise: [] as number[], "stats()": [] as number[] };
      // Code that is compiled or dropped meanwhile shows in a single reading.
      for (let round = 0; round < 7; round++) {
        const bodies = growingBodies(api, make());
        const { bytes, stated } = await keptAlive(() => filled(bodies));
        // The bodies stay alive, as a program's own conversation does.
        values.conversation.push(Buffer.byteLength(JSON.stringify(bodies.at(-1))));
        values.reprise.push(bytes);
        values["stats()"].push(stated);
      }
      const target = { atMost: kind === "real" ? 1.5 : 1.4 };
      rows.push(toRow({ case: name, metric: "added memory", unit: "bytes", target }, values));
    }
  }

  if (selected(context, "churn") && READS_MEMORY) {
    const maxBytes = 64 * MiB;
    const { bytes, stated } = await keptAlive(() => filled(churn(), createBodyCache({ maxBytes })));
    const spec = { case: "churn, 20,000 requests", unit: "bytes", target: { atMost: 1.25 } };
    const [low, high] = [bytes, stated].sort((a, b) => a - b) as [number, number];
    rows.push(
      toRow({ ...spec, metric: "kept alive" }, { budget: maxBytes, reprise: bytes }),
      toRow({ ...spec, metric: "stats() and the truth" }, { lower: low, higher: high }),
    );
  }

  if (selected(context, "conversations cached")) {
    const timeWith = (count: number): (() => number) => {
      const bodies = interleavedBodies(count, 8, 4000);
      return () => encodeTime(bodies.slice(0, 3 * count), bodies.slice(3 * count));
    };
    const samples = await interleave({ "10": timeWith(10), "1,000": timeWith(1000) }, { rounds: 3 });
    rows.push(toRow({ case: "conversations cached", metric: "encode", unit: "ms", target: { atMost: 3 } }, samples));
  }

  if (selected(context, "9,000 messages")) {
    const perMessage = (messages: number): (() => number) => {
      const bodies = habitBodies(habits["only appending"], { messages, bytes: messages * 700 }, 42);
      return () => encodeTime(bodies.slice(0, 2), bodies.slice(2)) / messages;
    };
    const samples = await interleave({ "900": perMessage(900), "9,000": perMessage(9000) }, { rounds: 3 });
    rows.push(
      toRow({ case: "9,000 messages", metric: "encode per message", unit: "ms", target: { atMost: 1 } }, samples),
    );
  }
  return rows;
}
