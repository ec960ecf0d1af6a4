import { expect, test } from "vitest";
import { interleave, longestStall, retainedMemory, runScript, toRow } from "./index.ts";
import { formatTable } from "./table.ts";

const spec = { case: "long", metric: "CPU", unit: "ms", runtime: "Node" };
const script = (source) => `data:text/javascript,${encodeURIComponent(source)}`;

test("contenders take turns at going first, and the warm-up is dropped", async () => {
  let turn = 0;
  expect(await interleave({ a: () => turn++, b: async () => turn++ }, { rounds: 2 })).toEqual({ a: [3, 4], b: [2, 5] });
});

test("a ratio is taken round by round, so that a slow round cancels out", () => {
  const { ratio, values } = toRow(spec, { plain: [10, 1000, 20], reprise: [5, 250, 20], floor: 1 });
  expect(ratio).toEqual({ subject: "reprise", baseline: "plain", median: 0.5, low: 0.375, high: 0.75 });
  expect(values).toEqual({ plain: 20, reprise: 20, floor: 1 });
});

test("a missed target is shown as missed", () => {
  const targets = [{ timesLess: 2 }, { timesLess: 2.1 }, { atMost: 0.5 }, { atMost: 0.49 }];
  const rows = targets.map((target) => toRow({ ...spec, target }, { plain: 1, reprise: 0.5 }));
  expect(rows.map((row) => row.target.met)).toEqual([true, false, true, false]);
  expect(formatTable(rows)).toMatch(/long +CPU +2× less than plain +≥ 2.1× MISSED +plain 1 ms, reprise 500 µs/);
});

test("a script runs in another process, and its failure is the caller's", async () => {
  const [input, pid] = await runScript(script("export default (input) => [input, process.pid]"), { a: 1 });
  expect(input).toEqual({ a: 1 });
  expect(pid).not.toBe(process.pid);
  await expect(runScript(script("export default () => process.exit(3)"), null)).rejects.toThrow(/code 3/);
});

test("retained memory counts what is kept, and no garbage", async () => {
  const { bytes } = await retainedMemory(() => new Uint8Array(6e7).slice(0, 2e7));
  expect(bytes / 2e7).toBeCloseTo(1, 0);
});

test("a stall at the very end of the work counts", async () => {
  const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
  expect(await longestStall(block)).toBeGreaterThan(25);
});
