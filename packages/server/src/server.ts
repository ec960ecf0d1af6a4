import { once } from "node:events";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { createBodyDecoder } from "@reprise/body-cache/decode";
import { BufferPool } from "./http/buffer-pool.ts";
import { Inflation } from "./http/inflation.ts";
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
  /** The URL under which agents reach the server, where that is not the address on which it listens. */
  publicURL?: string;
  /** Answers the requests for paths outside `/s/`, so that routes of your own can share the port. */
  // The types are wide so that this package's own need no `@types/node`. A function may declare Node's in their place.
  onRequest?(this: void, req: object, res: object): void;
  /** The largest request body, before and after decompression. Default: 256 MiB. */
  maxBodyBytes?: number;
}

/** A listening server. */
export interface Server {
  /** `publicURL`, or else the address on which it listens. */
  readonly url: string;
  readonly port: number;
  /** Opens a session for one agent. */
  open<State = unknown>(options: SessionOptions<State>): Session<State>;
  /** Closes every session and connection, and waits for the `onTurn` and `onCall` calls that are still running. */
  close(): Promise<void>;
}

function urlOf({ address, port }: AddressInfo): string {
  const host = address === "0.0.0.0" ? "127.0.0.1" : address === "::" ? "::1" : address;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

function readPublicURL(given: string): URL {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) return url;
  throw new TypeError("Expected publicURL to be an http or https URL with no user name, query or fragment");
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
  const { port = 0, onRequest, maxBodyBytes = 256 * 1024 * 1024 } = options;
  if (!(maxBodyBytes > 0)) throw new RangeError(`Expected maxBodyBytes to be above 0, got ${maxBodyBytes}`);
  const publicURL = options.publicURL === undefined ? undefined : readPublicURL(options.publicURL);
  const prefix = publicURL?.pathname.replace(/\/+$/, "") ?? "";
  const sessions = new Map<string, OpenSession>();
  const shared: Shared = {
    maxBodyBytes,
    buffers: new BufferPool(),
    inflation: new Inflation(),
    client: new UpstreamClient(),
  };

  // Importing `node:http` would also load the WebSocket client that it exports, which takes as long as Node's start.
  const http = createRequire(import.meta.url)("node:http") as typeof import("node:http");
  const listener = http.createServer((req, res) => serve(req, res, { sessions, shared, prefix, onRequest }));
  // Longer than any client keeps an idle connection, so that none is closed just as it is used again.
  listener.keepAliveTimeout = 15 * 60_000;
  // An empty host would mean every interface. The backlog is for hundreds of agents that start together.
  await once(listener.listen({ port, host: options.host || "127.0.0.1", backlog: 4096 }), "listening");

  const address = listener.address() as AddressInfo;
  const host: Host = {
    url: publicURL ? publicURL.origin + prefix : urlOf(address),
    cache: createBodyDecoder(),
    reports: new Set(),
    forget(session) {
      sessions.delete(session.secret);
      sessions.delete(session.agentSecret);
      if (sessions.size === 0) shared.buffers.clear();
    },
  };

  let closed: Promise<void> | undefined;
  async function close(): Promise<void> {
    const stopped = new Promise((resolve) => listener.close(resolve));
    await Promise.all([...new Set(sessions.values())].map((session) => session.close()));
    listener.closeAllConnections();
    await Promise.all([stopped, shared.client.close(), ...host.reports]);
  }

  return {
    url: host.url,
    port: address.port,
    open<State>(sessionOptions: SessionOptions<State>): Session<State> {
      if (closed) throw new TypeError("Expected an open server: this one is closed");
      const session = new OpenSession(sessionOptions as SessionOptions, host);
      sessions.set(session.secret, session).set(session.agentSecret, session);
      return session.view as Session<State>;
    },
    close: () => (closed ??= close()),
  };
}
