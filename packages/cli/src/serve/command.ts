import type { IncomingMessage, ServerResponse } from "node:http";
import { randomBytes } from "node:crypto";
import { accessSync, constants, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isatty } from "node:tty";
import { setFlagsFromString } from "node:v8";
import { createPricer } from "@reprise/report";
import { type Server, startServer } from "@reprise/server";
import { choosePlan, keysIn, surroundingsOf } from "../destinations/choose.ts";
import { say } from "../printable.ts";
import { orNotStarted, pricesIn } from "../starting.ts";
import { answerRequest } from "./api.ts";
import { Sessions } from "./sessions.ts";
import { upstreamsOf } from "./upstreams.ts";

/** The flags of `reprise serve`. */
export interface ServeOptions {
  port?: number;
  host?: string;
  publicUrl?: string;
  traces?: string;
  idleTimeout: number;
  prices?: string;
}

function traceFolder(given: string | undefined): string {
  if (given === undefined) return mkdtempSync(join(tmpdir(), "reprise-traces-"));
  mkdirSync(given, { recursive: true, mode: 0o700 });
  accessSync(given, constants.W_OK);
  return given;
}

/** Resolves at the first signal to stop. A second one of the same kind ends the process at once. */
function stopSignal(): Promise<unknown> {
  // Node undoes `nohup`, which leaves no standard stream on a terminal.
  const hasTerminal = [0, 1, 2].some((stream) => isatty(stream));
  return new Promise((resolve) => {
    process.once("SIGTERM", resolve).once("SIGINT", resolve);
    process.on("SIGHUP", hasTerminal ? resolve : () => {});
  });
}

/** `reprise serve`. It returns once a signal has stopped it and every trace is complete. */
export async function serve(options: ServeOptions): Promise<number> {
  const { env } = process;
  const plan = choosePlan(surroundingsOf([]));
  const token = env.REPRISE_TOKEN?.trim() || randomBytes(24).toString("base64url");
  const pricer = await createPricer({ prices: await pricesIn(options.prices) });
  // Under steady load V8 would grow its space for new objects to 128 MB, which is more than 1,000 sessions hold.
  setFlagsFromString("--semi-space-growth-factor=1");
  const folder = await orNotStarted(() => traceFolder(options.traces));
  let server: Server | undefined;
  let sessions: Sessions | undefined;
  try {
    server = await orNotStarted(() =>
      startServer({
        port: options.port,
        host: options.host,
        publicURL: options.publicUrl,
        onRequest: (req: IncomingMessage, res: ServerResponse) => void answerRequest(req, res, sessions!, token),
      }),
    );
    const [upstreams, secrets] = [upstreamsOf(plan, env), [token, ...keysIn(env)]];
    sessions = new Sessions(server, { upstreams, pricer, folder, secrets, idleMs: options.idleTimeout * 1000 });
    // A key that cannot be lent is found now, so that no request is blamed for it.
    await orNotStarted(() => server!.open({ ...upstreams.options, limits: { turns: 0 } }).close());

    const stopped = stopSignal();
    for (const note of plan.notes) say(note);
    process.stdout.on("error", () => {}).write(`${JSON.stringify({ url: server.url, token })}\n`);
    await stopped;
  } finally {
    await server?.close();
    await sessions?.closeAll();
    if (options.traces === undefined) rmSync(folder, { recursive: true, force: true });
  }
  return 0;
}
