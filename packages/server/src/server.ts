import { once } from "node:events";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { createBodyDecoder } from "@reprise/body-cache/decode";
import { BufferPool } from "./http/buffer-pool.ts";
import { UpstreamClient } from "./network/upstream-client.ts";
import { serve } from "./router.ts";
import type { Shared } from "./session/call.ts";
import { OpenSession, type Host } from "./session/open-session.ts";
import type { Session, SessionOptions } from "./session/session.ts";

export interface ServerOptions {
  /** Default: a free one. */
  port?: number;
  /** Default: `127.0.0.1`. */
  host?: string;
  /** The largest request body, before and after decompression. Default: 256 MiB. */
  maxBodyBytes?: number;
}

/** A listening server. */
export interface Server {
  readonly url: string;
  /** Opens a session for one agent. */
  open<State = unknown>(options: SessionOptions<State>): Session<State>;
  /** Closes every session and connection, and waits for the `onTurn` calls that are still running. */
  close(): Promise<void>;
}

function urlOf({ address, port }: AddressInfo): string {
  const host = address === "0.0.0.0" ? "127.0.0.1" : address === "::" ? "::1" : address;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/**
 * Starts a server that stands in for the providers. Each agent gets a session, which records and limits its turns.
 *
 * @example
 * const server = await startServer();
 * const session = server.open({ upstream: { openai: { baseURL: "https://api.openai.com/v1" } }, limits: { turns: 20 } });
 * await once(spawn("my-agent", { env: { ...process.env, ...session.env } }), "exit");
 * await server.close();
 * console.log(session.turns.length, session.usage);
 */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { port = 0, maxBodyBytes = 256 * 1024 * 1024 } = options;
  if (!(maxBodyBytes > 0)) throw new RangeError(`Expected maxBodyBytes to be above 0, got ${maxBodyBytes}`);
  const sessions = new Map<string, OpenSession>();
  const shared: Shared = { maxBodyBytes, buffers: new BufferPool(), client: new UpstreamClient() };

  // Importing `node:http` would also load the WebSocket client that it exports, which takes as long as Node's start.
  const http = createRequire(import.meta.url)("node:http") as typeof import("node:http");
  const listener = http.createServer((req, res) => serve(req, res, sessions, shared));
  // Longer than any client keeps an idle connection, so that none is closed just as it is used again.
  listener.keepAliveTimeout = 15 * 60_000;
  // An empty host would mean every interface. The backlog is for hundreds of agents that start together.
  await once(listener.listen({ port, host: options.host || "127.0.0.1", backlog: 4096 }), "listening");

  const host: Host = {
    url: urlOf(listener.address() as AddressInfo),
    cache: createBodyDecoder(),
    reports: new Set(),
    forget(session) {
      sessions.delete(session.secret);
      if (sessions.size === 0) shared.buffers.clear();
    },
  };

  let closed: Promise<void> | undefined;
  async function close(): Promise<void> {
    const stopped = new Promise((resolve) => listener.close(resolve));
    await Promise.all([...sessions.values()].map((session) => session.close()));
    listener.closeAllConnections();
    await Promise.all([stopped, shared.client.close(), ...host.reports]);
  }

  return {
    url: host.url,
    open<State>(sessionOptions: SessionOptions<State>): Session<State> {
      if (closed) throw new TypeError("Expected an open server: this one is closed");
      const session = new OpenSession(sessionOptions as SessionOptions, host);
      sessions.set(session.secret, session);
      return session.view as Session<State>;
    },
    close: () => (closed ??= close()),
  };
}
