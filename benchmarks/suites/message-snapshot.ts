// Finding out that no message has changed, against the two usual ways to do it.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { matches, snapshot } from "@reprise/message-snapshot";
import { longConversation } from "@reprise/mock-provider";
import { realConversation } from "../harness/conversation.ts";
import { selected, timeInterleaved, toRow, type Context, type Row } from "../harness/index.ts";

export default async function messageSnapshot(context: Context): Promise<Row[]> {
  const real = realConversation(context);
  const rows: Row[] = [];
  for (const [name, messages] of Object.entries({ real, long: longConversation() })) {
    if (!selected(context, name)) continue;
    const texts = messages.map((message) => JSON.stringify(message));
    const clones = structuredClone(messages);
    const snapshots = messages.map((message) => snapshot(message));
    const calls = {
      "JSON.stringify": () => messages.every((message, at) => JSON.stringify(message) === texts[at]),
      isDeepStrictEqual: () => messages.every((message, at) => isDeepStrictEqual(message, clones[at])),
      reprise: () => messages.every((message, at) => matches(snapshots[at]!, message)),
    };
    for (const call of Object.values(calls)) assert.ok(call());
    rows.push(
      toRow({ case: name, metric: "time", unit: "ms", baseline: "isDeepStrictEqual" }, await timeInterleaved(calls)),
    );
  }
  return rows;
}
