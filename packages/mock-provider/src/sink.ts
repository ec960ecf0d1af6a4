import { spawn } from "node:child_process";
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import process from "node:process";
import { loopbackCertificate, type Certificate } from "./certificate.ts";
import type { MockAddress } from "./provider.ts";
import { fillReply } from "./reply.ts";
import { modelRoutes } from "./routes.ts";

export interface SinkOptions {
  /** Hash each body. Its SHA-256, in hex, is the text of an answer that is no stream, and in `x-mock-sha256`. */
  digest?: boolean;
  /** Serve HTTPS, with `loopbackCertificate()`. */
  tls?: boolean;
  /** Each answer also calls the tool of this name, with no arguments. */
  callsTool?: string;
}

interface SinkSetup {
  digest: boolean;
  certificate: Certificate | undefined;
  /** Answers rendered in advance, with the text `TEXT`. A stream repeats `delta` between its `head` and `tail`. */
  routes: { suffix: string; whole: string; head: string; delta: string; tail: string }[];
}

// The child runs this function's source text, so it may use nothing but its arguments and globals. That way it needs
// no Node that reads TypeScript, and no file of its own.
function runSink(load: NodeJS.Process["getBuiltinModule"], { digest, certificate, routes }: SinkSetup): void {
  const listener = (req: IncomingMessage, res: ServerResponse): void => {
    const hash = digest ? load("node:crypto").createHash("sha256") : undefined;
    let bytes = 0;
    req.on("data", (chunk: Uint8Array) => {
      bytes += chunk.length;
      hash?.update(chunk);
    });
    req.on("end", () => {
      const route = routes.find(({ suffix }) => req.url?.split("?")[0]?.endsWith(suffix));
      const sha256 = hash?.digest("hex");
      if (sha256) res.setHeader("x-mock-sha256", sha256);
      res.setHeader("x-mock-bytes", bytes);
      let left = Number(req.headers["x-mock-stream"]);
      if (!route || !(left >= 0)) {
        res.setHeader("content-type", "application/json");
        res.end(route?.whole.replace("TEXT", sha256 ?? "Hello from the mock.") ?? "{}");
        return;
      }
      res.setHeader("content-type", "text/event-stream");
      const delta = route.delta.replace("TEXT", "word ");
      const tail = route.tail.replaceAll("TEXT", "word ".repeat(left));
      const intervalMs = Number(req.headers["x-mock-interval-ms"]);
      if (!intervalMs) return void res.end(route.head + delta.repeat(left) + tail);
      res.write(route.head);
      const timer = setInterval(() => (left-- > 0 ? res.write(delta) : res.end(tail)), intervalMs);
      res.on("close", () => clearInterval(timer));
    });
  };
  const server = certificate
    ? load("node:https").createServer(certificate, listener)
    : load("node:http").createServer(listener);
  server.keepAliveTimeout = 600_000;
  server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }, () =>
    console.log(String((server.address() as AddressInfo).port)),
  );
}

/**
 * Starts a mock in a Node process of its own, as a sink to measure against: it neither keeps nor parses bodies, and
 * gives their length in `x-mock-bytes`. The request header `x-mock-stream: N` asks for a stream of N text deltas, and
 * `x-mock-interval-ms` for a pause before each. The process ends on `close()`, or when this one does.
 */
export async function spawnMockProvider({
  digest = false,
  tls = false,
  callsTool,
}: SinkOptions = {}): Promise<MockAddress> {
  const certificate = tls ? await loopbackCertificate() : undefined;
  const reply = fillReply({ text: "TEXT", toolCalls: callsTool ? [{ name: callsTool, arguments: "{}" }] : [] }, "mock");
  const routes = modelRoutes.map(({ suffix, renderer }) => {
    const events = renderer.events(reply, true);
    const at = events.findIndex((event) => event.includes("TEXT"));
    const [head, tail] = [events.slice(0, at).join(""), events.slice(at + 1).join("")];
    return { suffix, whole: JSON.stringify(renderer.whole(reply)), head, delta: events[at]!, tail };
  });
  // The set-up goes through standard input, whose end tells the child that its parent has gone.
  const script = `readline.createInterface({ input: process.stdin })
    .once("line", (line) => (${runSink.toString()})(require, JSON.parse(line)))
    .on("close", () => process.exit())`;
  const node = process.versions.bun || process.versions.deno ? "node" : process.execPath;
  const child = spawn(node, ["-e", script], { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  child.stdin.write(`${JSON.stringify({ digest, certificate, routes } satisfies SinkSetup)}\n`);
  const [port] = await Promise.race([
    once(child.stdout, "data"),
    exited.then(() => Promise.reject(new Error("The mock provider's process ended before it listened."))),
  ]);
  child.stdout.destroy();
  child.unref();
  return {
    url: `${tls ? "https" : "http"}://127.0.0.1:${Number(String(port))}`,
    ca: certificate?.cert,
    async close() {
      child.ref();
      child.kill();
      await exited;
    },
  };
}
