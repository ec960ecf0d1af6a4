// A value as JSON bytes, against `Buffer.from(JSON.stringify(value))` and two other encoders.
import assert from "node:assert/strict";
import { toJsonBytes, toJsonChunks } from "@reprise/json-bytes";
import {
  collectGarbage,
  interleave,
  runScript,
  selected,
  timeInterleaved,
  toRow,
  type Context,
  type Row,
  type Target,
} from "../harness/index.ts";
import { encodersFor, native } from "./json-bytes/encoders.ts";
import {
  completion,
  contents,
  logProbabilities,
  messages,
  MIB,
  toolSchemas,
  type Content,
} from "./json-bytes/values.ts";

export const everyRuntime = true;

const { bun, deno, node } = process.versions;
const NEAR_NATIVE: Target = { atMost: 1.1 };
const SPEED_UPS: Record<string, Target> = { 24: { timesLess: 2.2 }, 26: { timesLess: 1.6 } };
const LARGE_TARGET = bun ? NEAR_NATIVE : deno ? undefined : SPEED_UPS[parseInt(node)];

const shapes: Record<string, { create: () => object; target?: Target; large?: boolean }> = {
  "1 KB completion": { create: () => completion("source code", 600), target: { atMost: 1.2 } },
  "1 MiB completion": { create: () => completion("source code", MIB), target: NEAR_NATIVE },
  "deep tool schemas": { create: toolSchemas, target: NEAR_NATIVE },
  "5,000 short messages": { create: () => messages(5000, 60), target: NEAR_NATIVE },
  "2,000 messages of 700 bytes": { create: () => messages(2000, 700), target: NEAR_NATIVE },
  "100,000 log-probabilities": { create: logProbabilities, target: NEAR_NATIVE, large: true },
  "one object of 50,000 keys": {
    create: () => Object.fromEntries(Array.from({ length: 50_000 }, (_, i) => [`key${i}`, i])),
    target: NEAR_NATIVE,
  },
};

function check(value: object): void {
  const expected = native(value);
  assert.ok(Buffer.compare(toJsonBytes(value), expected) === 0, "toJsonBytes gave other bytes");
  assert.ok(Buffer.concat([...toJsonChunks(value)]).equals(expected), "toJsonChunks gave other bytes");
}

/** The longest time between two of an iterator's items. */
async function longestStep(steps: Iterable<unknown>): Promise<number> {
  await collectGarbage();
  let longest = 0;
  let last = performance.now();
  for (const _ of steps) {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
  }
  return longest;
}

async function stepRow(name: string, value: object): Promise<Row> {
  function* inOneStep(): Generator<Uint8Array> {
    yield native(value);
  }
  const samples = await interleave({
    native: () => longestStep(inOneStep()),
    reprise: () => longestStep(toJsonChunks(value)),
  });
  return toRow({ case: name, metric: "longest step", unit: "ms", target: { timesLess: 20 } }, samples);
}

async function largeRows(name: string, content: Content): Promise<Row[]> {
  const bytes = 32 * MIB;
  const value = completion(content, bytes);
  check(value);
  const output = native(value).length;
  const calls: Record<string, () => unknown> = {};
  const peaks: Record<string, number> = { output };
  for (const [encoder, encode] of Object.entries(encodersFor(value))) {
    // The other encoders may choose other escapes.
    assert.ok(native(JSON.parse(new TextDecoder().decode(encode(value)))).length === output, `${encoder} is wrong`);
    calls[encoder] = () => encode(value);
    peaks[encoder] = await runScript(new URL("json-bytes/peak.ts", import.meta.url), { content, bytes, encoder });
  }
  const times = await timeInterleaved(calls, { rounds: 5, warmupRounds: 0, turnMs: 1, collect: true });
  const memory = { case: name, unit: "bytes", target: { atMost: 1.25 } };
  return [
    toRow({ case: name, metric: "time", unit: "ms", target: LARGE_TARGET }, times),
    toRow({ ...memory, metric: "peak memory" }, peaks),
    toRow({ ...memory, metric: "result's buffer" }, { output, reprise: toJsonBytes(value).buffer.byteLength }),
    await stepRow(name, value),
  ];
}

export default async function jsonBytes(context: Context): Promise<Row[]> {
  const rows: Row[] = [];
  for (const content of Object.keys(contents) as Content[]) {
    const name = `32 MiB of ${content}`;
    if (selected(context, name)) rows.push(...(await largeRows(name, content)));
  }
  for (const [name, { create, target, large }] of Object.entries(shapes)) {
    if (!selected(context, name)) continue;
    const value = create();
    check(value);
    const calls = { native: () => native(value), reprise: () => toJsonBytes(value) };
    const times = await timeInterleaved(calls, large ? { collect: true } : { rounds: 41, turnMs: 10 });
    rows.push(toRow({ case: name, metric: "time", unit: "ms", target }, times));
    if (large) rows.push(await stepRow(name, value));
  }
  return rows;
}
