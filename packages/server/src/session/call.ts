import type { BufferPool } from "../http/buffer-pool.ts";
import type { Incoming } from "../http/incoming.ts";
import type { Inflation } from "../http/inflation.ts";
import type { UpstreamClient } from "../network/upstream-client.ts";
import type { OpenSession } from "./open-session.ts";

/** What all sessions of a server use. */
export interface Shared {
  readonly maxBodyBytes: number;
  readonly buffers: BufferPool;
  readonly inflation: Inflation;
  readonly client: UpstreamClient;
}

/** One request of an agent. */
export interface Call extends Incoming {
  readonly session: OpenSession;
  readonly shared: Shared;
  /** The path of the session as this agent knows it, up to its secret. */
  readonly root: string;
}
