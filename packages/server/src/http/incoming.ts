import type { IncomingMessage, ServerResponse } from "node:http";

/** A request that is being served. */
export interface Incoming {
  readonly req: IncomingMessage;
  readonly res: ServerResponse;
  /** Aborts when the agent has gone, or its session is closed. */
  readonly signal: AbortSignal;
}
