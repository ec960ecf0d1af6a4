import { rmSync } from "node:fs";
import { homedir } from "node:os";
import type { Reporter } from "@reprise/report";
import { type Session, startServer } from "@reprise/server";
import type { Trace } from "@reprise/trace";
import { CommandError, EXIT } from "../exit.ts";
import { say, tell } from "../printable.ts";
import { agentOf } from "./agents.ts";
import { type Child, dieAs, GRACE_MS, startChild } from "./child.ts";
import { chooseRoutes, pointAt } from "./routes.ts";

/** The flags of `reprise run`. */
export interface RunOptions {
  trace?: string;
  maxTurns?: number;
  maxTotalTokens?: number;
}

const ANY_AGENT =
  "The command must take its base URL from OPENAI_BASE_URL or ANTHROPIC_BASE_URL, or from {openai} or {anthropic} in its arguments.";

async function createTrace(path: string): Promise<Trace> {
  const { openTrace } = await import("@reprise/trace");
  return openTrace(path).catch((error: Error) => {
    throw new CommandError(error.message, EXIT.notStarted);
  });
}

function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

async function printSummary(reporter: Reporter, trace: string | undefined): Promise<void> {
  const { summaryText } = await import("@reprise/report");
  tell(`\n${summaryText(reporter.report(), { color: process.stderr.isTTY && process.stderr.hasColors() })}\n`);
  if (trace) say(`For each turn and edit: reprise report ${shellWord(trace)}`);
}

function limitNote({ stopReason }: Session, options: RunOptions, child: Child): string {
  const flag =
    stopReason === "turns" ? `--max-turns ${options.maxTurns}` : `--max-total-tokens ${options.maxTotalTokens}`;
  const ending = child.wasEnded ? ` The command was still running ${GRACE_MS / 1000} s later, and was ended.` : "";
  return `Stopped by ${flag}.${ending}`;
}

/** `reprise run`. Until the command has ended it leaves the standard streams alone, even unopened. */
export async function run(command: string[], options: RunOptions): Promise<number> {
  const surroundings = { command, env: process.env, cwd: process.cwd(), home: homedir() };
  const { routes, notes } = chooseRoutes(surroundings);
  const trace = options.trace === undefined ? undefined : await createTrace(options.trace);
  const server = await startServer();

  let calls = 0;
  let reporter: Promise<Reporter> | undefined;
  let session: Session | undefined;
  let child: Child;
  try {
    if (routes.length > 0) {
      session = server.open({
        upstream: Object.fromEntries(routes.map(({ provider, baseURL }) => [provider, { baseURL }])),
        limits: { turns: options.maxTurns, totalTokens: options.maxTotalTokens },
        keepTurns: false,
        stop() {
          calls++;
          return undefined;
        },
        async onTurn(turn) {
          trace?.record(turn);
          reporter ??= import("@reprise/report").then(({ createReporter }) => createReporter());
          (await reporter).add(turn);
        },
      });
    }
    const pointed = pointAt(session?.env ?? {}, routes, surroundings);
    child = await startChild(pointed.command, pointed.env);
  } catch (error) {
    await server.close();
    // An empty trace would only stand in the way of the next try.
    await trace?.close().catch(() => {});
    if (trace) rmSync(options.trace!, { force: true });
    throw error;
  }

  void session?.stopped.then(() => child.endSoon());
  const ending = await child.ended;
  await server.close();
  await trace?.close().catch((error: Error) => notes.push(error.message));

  if (reporter) await printSummary(await reporter, trace?.error ? undefined : options.trace);
  else if (calls > 0) say(`No model call succeeded: ${calls} came through Reprise, and failed upstream.`);
  else if (!session?.stopReason) {
    say("No model call came through Reprise.");
    say(agentOf(command)?.hint ?? ANY_AGENT);
  }
  for (const note of notes) say(note);
  child.release();

  if (session?.stopReason) {
    say(limitNote(session, options, child));
    return EXIT.limit;
  }
  await dieAs(ending);
  return ending.code;
}
