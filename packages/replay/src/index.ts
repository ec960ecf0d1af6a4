export type { Drift } from "./drift.ts";
export { createReplay } from "./replay.ts";
export type { Miss, RecordedTurn, Replay, ReplayContext, ReplayOptions } from "./replay.ts";
