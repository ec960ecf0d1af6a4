import type { Turn as ServerTurn } from "@reprise/server";

export type Turn = ServerTurn;

/** A relayed request that is no turn. */
export interface Call {
  readonly path: string;
  readonly status?: number;
  readonly failed: boolean;
  readonly model?: string;
  readonly usage?: Turn["usage"];
  readonly startedAt: number;
  readonly durationMs: number;
}
