import type { IncomingMessage, ServerResponse } from "node:http";
import type { BufferPool } from "./buffer-pool.ts";
import type { OpenSession } from "./open-session.ts";
import type { UpstreamClient } from "./upstream.ts";

/** What all sessions of a server use. */
export interface Shared {
  readonly maxBodyBytes: number;
  readonly buffers: BufferPool;
  readonly client: UpstreamClient;
}

/** One request of an agent. */
export interface Call {
  readonly req: IncomingMessage;
  readonly res: ServerResponse;
  readonly session: OpenSession;
  readonly shared: Shared;
  /** Aborts when the agent has gone, or its session is closed. */
  readonly signal: AbortSignal;
}
