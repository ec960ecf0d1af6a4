import type { Samples } from "./interleave.ts";
import { runtimeName } from "./runtime.ts";

/** A bound on the ratio: the subject is `atMost` this many times the baseline, or `timesLess` than it or better. */
export type Target = { atMost: number } | { timesLess: number };

/** What a row measures. Every metric is a cost: less is better. */
export interface RowSpec {
  case: string;
  /** Such as "time", "CPU" or "peak memory". */
  metric: string;
  /** The table scales "ms" and "bytes" to a readable size, and prints any other unit as it is. */
  unit: string;
  /** Default: the first contender. */
  baseline?: string;
  /** The contender that the ratio and the target are about. Default: "reprise", or else the last one. */
  subject?: string;
  target?: Target;
  /** Default: the runtime of this process. */
  runtime?: string;
}

/** One line of results. */
export interface Row {
  case: string;
  metric: string;
  unit: string;
  runtime: string;
  /** Each contender's median. */
  values: Record<string, number>;
  /** Subject over baseline, taken round by round: the median, and the quartiles as its spread. */
  ratio: { subject: string; baseline: string; median: number; low: number; high: number };
  target?: Target & { met: boolean };
}

/** Sums up samples as a row. A single number stands for every round: a one-off measurement, or a limit. */
export function toRow(spec: RowSpec, samples: Samples | Record<string, number | number[]>): Row {
  const series = new Map(Object.entries(samples).map(([name, values]) => [name, [values].flat()]));
  const names = [...series.keys()];
  const { baseline = names[0]!, subject = series.has("reprise") ? "reprise" : names.at(-1)!, target } = spec;
  const [over, under] = [subject, baseline].map((name) => {
    const values = series.get(name);
    if (!values?.length) throw new RangeError(`Expected samples of "${name}" in "${spec.case}"`);
    return values;
  }) as [number[], number[]];

  const ratios = Array.from(
    { length: Math.max(over.length, under.length) },
    (_, round) => over[round % over.length]! / under[round % under.length]!,
  );
  const median = quantile(ratios, 0.5);
  return {
    case: spec.case,
    metric: spec.metric,
    unit: spec.unit,
    runtime: spec.runtime ?? runtimeName(),
    values: Object.fromEntries(names.map((name) => [name, quantile(series.get(name)!, 0.5)])),
    ratio: { subject, baseline, median, low: quantile(ratios, 0.25), high: quantile(ratios, 0.75) },
    target: target && { ...target, met: median <= ("atMost" in target ? target.atMost : 1 / target.timesLess) },
  };
}

function quantile(values: number[], fraction: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const position = (sorted.length - 1) * fraction;
  const below = sorted[Math.floor(position)]!;
  return below + (sorted[Math.ceil(position)]! - below) * (position % 1);
}
