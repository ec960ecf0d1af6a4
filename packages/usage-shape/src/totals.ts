import { count, createUsage, type Usage } from "./usage.ts";

/** The counts that Chat Completions and Responses share, under different names. */
interface Stated {
  input: unknown;
  output: unknown;
  total: unknown;
  cached: unknown;
  written: unknown;
  reasoning: unknown;
}

/** Reads counts that come with a total. Some providers leave reasoning out of the output, but not out of the total. */
export function fromTotals(stated: Stated): Usage | undefined {
  const output = count(stated.output);
  const total = count(stated.total);
  const statedInput = count(stated.input);
  if ((statedInput ?? output ?? total) === undefined) return undefined;

  const input = statedInput ?? Math.max(0, (total ?? 0) - (output ?? 0));
  return createUsage(
    input,
    Math.max(output ?? 0, (total ?? 0) - input),
    count(stated.cached),
    count(stated.written),
    count(stated.reasoning),
  );
}
