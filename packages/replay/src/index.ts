export type { Drift } from "./drift.ts";
export { createReplay } from "./replay.ts";
export type { Miss, ReplayTurn, Replay, ReplayContext, ReplayOptions } from "./replay.ts";
