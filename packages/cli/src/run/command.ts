import { rmSync } from "node:fs";
import { type Session, startServer } from "@reprise/server";
import type { Trace } from "@reprise/trace";
import { choosePlan, keysIn, surroundingsOf } from "../destinations/choose.ts";
import { pointAt } from "../destinations/point.ts";
import { EXIT } from "../exit.ts";
import { say } from "../printable.ts";
import { orNotStarted, pricesIn } from "../starting.ts";
import { type Child, dieAs, GRACE_MS, startChild } from "./child.ts";
import { Meter } from "./meter.ts";
import { checkOptions, type RunOptions } from "./options.ts";
import type { Replaying } from "./replay.ts";
import { printClashes, printHint, printSummary } from "./summary.ts";

async function createTrace(path: string | undefined): Promise<Trace | undefined> {
  if (path === undefined) return undefined;
  const { openTrace } = await import("@reprise/trace");
  return orNotStarted(() => openTrace(path, { secrets: keysIn(process.env) }));
}

async function loadReplay(options: RunOptions, notes: string[]): Promise<Replaying | undefined> {
  const { replay } = options;
  if (replay === undefined) return undefined;
  const { openReplay } = await import("./replay.ts");
  return orNotStarted(() => openReplay(replay, options, notes));
}

/** `reprise run`. Until the command has ended it leaves the standard streams alone, even unopened. */
export async function run(command: string[], options: RunOptions, descriptors: readonly number[]): Promise<number> {
  checkOptions(options);
  const surroundings = surroundingsOf(command);
  const isOffline = options.replay !== undefined && !options.live;
  const plan = choosePlan(surroundings, { ...options, isOffline });
  const prices = await pricesIn(options.prices);
  const replay = await loadReplay(options, plan.notes);
  const trace = await createTrace(options.trace);
  const meter = new Meter(options, trace, prices);
  const server = await startServer();

  let session: Session | undefined;
  let child: Child;
  try {
    const relayed = isOffline ? [] : plan.destinations;
    if (plan.destinations.length > 0 || Object.keys(plan.via).length > 0) {
      session = server.open({
        ...meter.sessionOptions,
        upstream: Object.fromEntries(relayed.map(({ provider, baseURL }) => [provider.name, { baseURL }])),
        via: plan.via,
        respond: replay?.respond,
      });
    }
    const sessionEnv = session?.env ?? {};
    const pointed = pointAt(sessionEnv, plan, surroundings);
    child = await startChild(pointed.command, replay?.withKeys(pointed.env, sessionEnv) ?? pointed.env, descriptors);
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
  await trace?.close().catch((error: Error) => plan.notes.push(error.message));

  const report = await meter.report();
  if (report) await printSummary(report, trace?.error ? undefined : options.trace);
  if (!session?.turnCount && !session?.failedCalls && !session?.stopReason && !replay?.hasFailed) {
    printHint(command, plan);
    if (ending.code !== 0 && !ending.signal) printClashes(plan);
  }
  replay?.printSummary();
  for (const note of plan.notes) say(note);
  child.release();

  if (session?.stopReason) {
    say(meter.explainStop(session.stopReason));
    if (child.wasEnded) say(`The command was still running ${GRACE_MS / 1000} s later, and was ended.`);
    return EXIT.limit;
  }
  await dieAs(ending);
  if (replay?.hasFailed) return EXIT.replayMiss;
  return options.failOnBreak && report?.prefixBreaks.length ? EXIT.prefixBreak : ending.code;
}
