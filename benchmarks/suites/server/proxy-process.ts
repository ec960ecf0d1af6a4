// One contender in a process of its own, so that all its CPU time is the server's. `proxy.ts` drives it.
import { once } from "node:events";
import http, { type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { longConversation } from "@reprise/mock-provider";
import { startServer, type Session } from "@reprise/server";
import { longestStall } from "../../harness/index.ts";

function pipeTo(upstream: string): RequestListener {
  const agent = new http.Agent({ keepAlive: true });
  const { hostname, port } = new URL(upstream);
  return (req, res) => {
    const options = { hostname, port, agent, path: req.url, method: req.method, headers: req.headers };
    req.pipe(http.request(options, (answer) => answer.pipe(res.writeHead(answer.statusCode!, answer.headers))));
  };
}

/** The usual gateway: it parses the request, sends it with `fetch`, and keeps nothing. */
function parseAndFetch(upstream: string): RequestListener {
  return async (req, res) => {
    const body: unknown = JSON.parse(String(await buffer(req)));
    const headers = Object.entries(req.headers).filter(([name]) => /^(x-|content-type)/.test(name));
    const init = { method: "POST", headers: headers as [string, string][], body: JSON.stringify(body) };
    const answer = await fetch(upstream + req.url, init);
    res.writeHead(answer.status, Object.fromEntries(answer.headers));
    Readable.from(answer.body!).pipe(res);
  };
}

const server = await startServer();
let session: Session | undefined;
let content: string | undefined;

/** 32 MiB of source code, as one flat string. */
function largeContent(): string {
  const code = longConversation().map((message) => message.content ?? "");
  return (content ??= Buffer.alloc(32 * 1024 * 1024, code.join("")).toString());
}

const commands = {
  /** Each of these three gives the base URL for an OpenAI client. */
  async listen(kind: "pipe" | "fetch", upstream: string): Promise<string> {
    const listener = http.createServer(
      { keepAliveTimeout: 600_000 },
      (kind === "pipe" ? pipeTo : parseAndFetch)(upstream),
    );
    await once(listener.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(listener.address() as AddressInfo).port}/v1`;
  },
  open(upstream: string, overrides?: Record<string, unknown>): string {
    session = server.open({ upstream: { openai: { baseURL: `${upstream}/v1` } }, overrides });
    return session.env.OPENAI_BASE_URL!;
  },
  openLarge(): string {
    const completion = { model: "m", content: largeContent() };
    session = server.open({ generate: () => completion });
    return session.env.OPENAI_BASE_URL!;
  },

  /** Gives how many of the session's turns were kept with their usage. */
  async close(): Promise<number> {
    await session!.close();
    const metered = session!.turns.filter((turn) => turn.usage).length;
    session = undefined;
    return metered;
  },
  cpuMs(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  /** The longest stall from now until the next command. */
  watch: (): Promise<number> => longestStall(() => once(process, "message")),
  stringifyMs(): number {
    const completion = { model: "m", content: largeContent() };
    const start = performance.now();
    Buffer.from(JSON.stringify(completion));
    return performance.now() - start;
  },
};

export type Commands = typeof commands;

process.on("message", async ({ id, name, args }: { id: number; name: keyof Commands; args: unknown[] }) => {
  process.send!({ id, result: await (commands[name] as (...args: unknown[]) => unknown)(...args) });
});
process.on("disconnect", () => process.exit());
process.send!({ id: 0 });
