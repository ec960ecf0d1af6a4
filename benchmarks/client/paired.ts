import type { Samples } from "../harness/index.ts";
import { costPerCall } from "./cost.ts";

/**
 * The CPU of each call, for contenders that each get each input. This resolves a few percent, which whole rounds don't. A
 * median leaves collections out, so it suits only calls that leave the same garbage on both sides.
 */
export async function cpuInPairs<Input>(
  inputs: readonly Input[],
  calls: Record<"plain" | "reprise", (input: Input) => unknown>,
): Promise<Samples> {
  const samples: Samples<keyof typeof calls> = { plain: [], reprise: [] };
  for (const input of inputs) {
    // Any fixed order can fall into step with the collector.
    for (const name of Math.random() < 0.5 ? (["plain", "reprise"] as const) : (["reprise", "plain"] as const)) {
      samples[name].push((await costPerCall([input], calls[name])).cpuMs);
    }
  }
  return samples;
}
