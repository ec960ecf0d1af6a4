// A trace against the obvious log, which has one whole turn on each line.
import assert from "node:assert/strict";
import { appendFileSync, createReadStream, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { sampleConversation } from "@reprise/mock-provider";
import type { Turn } from "@reprise/server";
import { readTrace } from "@reprise/trace";
import { realConversation } from "../harness/conversation.ts";
import { type Context, interleave, type Row, selected, toRow } from "../harness/index.ts";
import { turnsOf, writeTrace } from "./trace/turns.ts";

const FEW = { rounds: 3, warmupRounds: 0 };

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function* readLog(path: string): AsyncGenerator<Turn> {
  for await (const line of createInterface(createReadStream(path))) yield JSON.parse(line) as Turn;
}

async function timeReading(turns: AsyncIterable<Turn>, expectedLast: Turn | undefined): Promise<number> {
  let last: Turn | undefined;
  const ms = await timed(async () => {
    for await (last of turns);
  });
  assert.deepEqual(last, expectedLast);
  return ms;
}

function markLast(messages: object[]): object[] {
  const marked = messages.splice(-2).map((message) => ({ ...message, cache_control: { type: "ephemeral" } }));
  return [...messages, ...marked];
}

export default async function trace(context: Context): Promise<Row[]> {
  const real = realConversation(context);
  const turns = turnsOf(real);
  const conversation = Buffer.byteLength(JSON.stringify(real));
  const folder = mkdtempSync(join(tmpdir(), "reprise-bench-"));
  const [log, path, tenfold] = ["log", "trace", "tenfold"].map((name) => join(folder, name)) as [
    string,
    string,
    string,
  ];
  const anew = (file: string, write: () => unknown) => (): Promise<number> => {
    rmSync(file, { force: true });
    return timed(write);
  };
  const rows: Row[] = [];
  try {
    if (selected(context, "real, moving markers")) {
      await writeTrace(path, turnsOf(real, markLast));
      const spec = { case: "real, moving markers", metric: "file size", unit: "bytes", target: { atMost: 2.5 } };
      rows.push(toRow(spec, { conversation, reprise: statSync(path).size }));
    }
    if (selected(context, "real")) {
      const writing = await interleave(
        {
          log: anew(log, () => turns.forEach((turn) => appendFileSync(log, `${JSON.stringify(turn)}\n`))),
          reprise: anew(path, () => writeTrace(path, turns)),
        },
        FEW,
      );
      const reading = await interleave(
        {
          log: () => timeReading(readLog(log), turns.at(-1)),
          reprise: () => timeReading(readTrace(path), turns.at(-1)),
        },
        FEW,
      );
      const sizes = { conversation, reprise: statSync(path).size, log: statSync(log).size };
      rows.push(
        toRow({ case: "real", metric: "file size", unit: "bytes", target: { atMost: 1.3 } }, sizes),
        toRow({ case: "real", metric: "time to write", unit: "ms", target: { timesLess: 2 } }, writing),
        toRow({ case: "real", metric: "time to read", unit: "ms", target: { timesLess: 2 } }, reading),
      );
    }
    if (selected(context, "9,000 messages")) {
      const readPerMB = async (file: string, messages: number): Promise<() => Promise<number>> => {
        const own = turnsOf(sampleConversation({ messages }));
        await anew(file, () => writeTrace(file, own))();
        const last = own.at(-1);
        return async () => (await timeReading(readTrace(file), last)) / (statSync(file).size / 1e6);
      };
      const samples = await interleave({
        "900 messages": await readPerMB(path, 900),
        reprise: await readPerMB(tenfold, 9000),
      });
      rows.push(
        toRow({ case: "9,000 messages", metric: "time to read 1 MB", unit: "ms", target: { atMost: 2 } }, samples),
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return rows;
}
