// Parsing each request of a growing conversation with a cache's `decode`, against `JSON.parse` of the whole.
import assert from "node:assert/strict";
import { createBodyDecoder } from "@reprise/body-cache/decode";
import { longConversation, sampleConversation, type ChatMessage } from "@reprise/mock-provider";
import { realConversation } from "../harness/conversation.ts";
import { interleave, retainedMemory, selected, toRow, type Context, type Row } from "../harness/index.ts";

export const everyRuntime = true;

const bytesOf = (body: unknown): Buffer => Buffer.from(JSON.stringify(body));

/** About `count` requests, spread evenly over the conversation's growth. */
function growing(messages: ChatMessage[], count: number): ChatMessage[][] {
  return Array.from({ length: count }, (_, index) =>
    messages.slice(0, Math.ceil(((index + 1) * messages.length) / count)),
  );
}

function msPerBody(bodies: Buffer[], parse: (bytes: Buffer) => unknown): number {
  const start = performance.now();
  for (const bytes of bodies) parse(bytes);
  return (performance.now() - start) / bodies.length;
}

export default async function decode(context: Context): Promise<Row[]> {
  const coding = realConversation(context);
  const plain = (messages: unknown[]): Buffer => bytesOf({ model: "m", messages });
  const cases: Record<string, () => Buffer[]> = {
    "long conversation": () => growing(longConversation(), 50).map(plain),
    "coding conversation": () => growing(coding, 150).map(plain),
    "a clock in the prompt, a moving marker, old messages dropped": () =>
      growing(coding, 150).map((messages, index) =>
        bytesOf({
          system: `It is ${index}.`,
          messages: [...messages.slice(index, -1), { ...messages.at(-1), cache_control: {} }],
        }),
      ),
    "100 conversations interleaved": () => {
      const all = Array.from({ length: 100 }, (_, seed) => growing(sampleConversation({ messages: 40, seed }), 20));
      return all[0]!.flatMap((_, step) => all.map((requests) => plain(requests[step]!)));
    },
    "a first request of 8.85 MB": () => [plain(longConversation())],
    "2,000 unrelated bodies of 1 KB": () =>
      Array.from({ length: 2000 }, (_, seed) => plain(sampleConversation({ messages: 2, bytes: 1000, seed }))),
  };

  const rows: Row[] = [];
  for (const [name, makeBodies] of Object.entries(cases)) {
    if (!selected(context, name)) continue;
    const bodies = makeBodies();
    const checked = createBodyDecoder();
    for (const bytes of bodies) assert.ok(bytes.equals(bytesOf(checked.decode(bytes).body)));
    const samples = await interleave({
      "JSON.parse": () => msPerBody(bodies, (bytes) => JSON.parse(String(bytes))),
      reprise() {
        const cache = createBodyDecoder();
        return msPerBody(bodies, (bytes) => cache.decode(bytes));
      },
    });
    rows.push(toRow({ case: name, metric: "time per request", unit: "ms" }, samples));
    if (!name.includes("conversation")) continue;

    const { bytes: measured, result: cache } = await retainedMemory(() => {
      const filled = createBodyDecoder();
      for (const bytes of bodies) filled.decode(bytes);
      return filled;
    });
    rows.push(
      toRow(
        { case: name, metric: "memory kept", unit: "bytes", target: { atMost: 1.25 } },
        { "stats()": cache.stats().bytes, measured },
      ),
    );
  }
  return rows;
}
