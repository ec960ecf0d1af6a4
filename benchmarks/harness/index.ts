export { interleave, timeInterleaved, type Samples } from "./interleave.ts";
export { collectGarbage, longestStall, peakMemory, retainedMemory } from "./probes.ts";
export { toRow, type Row, type RowSpec, type Target } from "./row.ts";
export { runScript, runtimeName } from "./runtime.ts";
export { selected, type Context, type Suite } from "./suite.ts";
