import { Bench } from "tinybench";
import { collectGarbage } from "./probes.ts";

/** For each contender, one measurement from each round. */
export type Samples<Name extends string = string> = Record<Name, number[]>;

/**
 * Lets contenders that take their own measurement take turns, so that a change in the machine's speed meets them all.
 * Each round starts one contender later than the last. Warm-up rounds are run and dropped.
 *
 * @example
 * const samples = await interleave({ plain: () => cpuPerRequest(plain), reprise: () => cpuPerRequest(fast) });
 * rows.push(toRow({ case: "long", metric: "CPU", unit: "ms", target: { timesLess: 10 } }, samples));
 */
export async function interleave<Name extends string>(
  contenders: Record<Name, () => number | Promise<number>>,
  { rounds = 5, warmupRounds = 1 } = {},
): Promise<Samples<Name>> {
  const names = Object.keys(contenders) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Samples<Name>;
  for (let round = 0; round < warmupRounds + rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length]!;
      const value = await contenders[name]();
      if (round >= warmupRounds) samples[name].push(value);
    }
  }
  return samples;
}

/**
 * Times synchronous functions in turns of `turnMs`, or of one call if that takes longer. A sample is a turn's mean in
 * ms per call, so it includes the garbage collection that the calls cause. Where a turn is only a few calls that each
 * leave megabytes behind, set `collect`: each turn then starts on a clean heap, and none pays for another's garbage.
 */
export function timeInterleaved<Name extends string>(
  functions: Record<Name, () => unknown>,
  { rounds = 9, warmupRounds = 2, turnMs = 20, collect = false } = {},
): Promise<Samples<Name>> {
  const timers = Object.entries<() => unknown>(functions).map(([name, call]) => [
    name,
    createTimer(call, turnMs, collect),
  ]);
  return interleave(Object.fromEntries(timers) as Record<Name, () => Promise<number>>, { rounds, warmupRounds });
}

/** Results are stored here, so that the compiler cannot drop the work of making them. */
const sink: { result?: unknown } = {};

/** Quick calls are timed in batches this long, since reading the clock may cost more than one of them. */
const BATCH_MS = 0.2;

function createTimer(call: () => unknown, turnMs: number, collect: boolean): () => Promise<number> {
  let batchSize = 1;
  return async () => {
    if (collect) await collectGarbage();
    const size = batchSize;
    const batch = (): void => {
      for (let i = 0; i < size; i++) sink.result = call();
    };
    const bench = new Bench({ time: turnMs, iterations: 1, warmup: false, throws: true });
    const { result } = bench.add("turn", batch, { async: false }).runSync()[0]!;
    if (result.state !== "completed") throw new Error(`Expected a completed timing, got "${result.state}"`);
    sink.result = undefined;
    const ms = result.latency.mean / size;
    batchSize = Math.ceil(BATCH_MS / ms);
    return ms;
  };
}
