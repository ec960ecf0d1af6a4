import { APIS } from "@reprise/apis";
import { objectsOf } from "@reprise/apis/json";
import type { Exchange } from "../history/conversation-log.ts";
import type { Report, ThreadReport } from "../report.ts";
import type { Step, Trajectory } from "./atif-format.ts";
import { resultOf, StepWriter } from "./atif-steps.ts";
import { stated } from "./messages.ts";
import { wholeConversationOf } from "./whole-conversation.ts";

/** A trace does not say which program made the calls. */
const UNKNOWN_AGENT = { name: "unknown", version: "unknown" };

/** The tools of a thread, in the form of OpenAI's functions, which the format asks for. */
function toolDefinitionsOf(last: Exchange): object[] | undefined {
  const { transcript } = APIS[last.entry.api];
  const { tools, messages } = wholeConversationOf(last);
  const inMessages = messages.filter((item) => transcript.piecesOf(item).some(({ kind }) => kind === "tools"));
  const definitions = [...objectsOf(tools), ...objectsOf(inMessages)].flatMap((tool) => transcript.definitionsOf(tool));
  return definitions.length > 0 ? definitions.map((tool) => ({ type: "function", function: stated(tool) })) : undefined;
}

/** The turns before a fork's first, oldest first. */
function inheritedBy(first: Exchange): Exchange[] {
  const inherited: Exchange[] = [];
  for (let at = first.parent; at; at = at.parent) inherited.push(at);
  return inherited.reverse();
}

/** The main agent's thread: of those that nothing started, the one with most input. A title call may come before it. */
function mainOf(threads: readonly ThreadReport[]): ThreadReport {
  return threads
    .filter(({ startedBy, forkOf }) => !startedBy && forkOf === null)
    .reduce((main, thread) =>
      (thread.usage.inputTokens - main.usage.inputTokens || thread.turns.length - main.turns.length) > 0
        ? thread
        : main,
    );
}

/** A history as one trajectory: the main thread, with the others embedded. Undefined if it has no turn. */
export function atifOf({ threads, timeline }: Report, exchanges: readonly Exchange[]): Trajectory | undefined {
  if (threads.length === 0) return undefined;
  const session_id = `reprise-${Math.round(timeline[0]!.startedAt)}`;
  const stepByTurn = new Map<number, Step>();

  const trajectories = threads.map(({ thread, model, turns, usage, cost }): Trajectory => {
    const own = turns.map((turn) => exchanges[turn - 1]!);
    const writer = new StepWriter();
    for (const exchange of inheritedBy(own[0]!)) writer.add(exchange, true);
    for (const exchange of own) stepByTurn.set(exchange.entry.turn, writer.add(exchange, false));
    const totals = own.some(({ entry }) => entry.unmetered) ? undefined : usage;
    return {
      schema_version: "ATIF-v1.7",
      session_id,
      trajectory_id: `thread-${thread}`,
      agent: stated({ ...UNKNOWN_AGENT, model_name: model, tool_definitions: toolDefinitionsOf(own.at(-1)!) }),
      steps: writer.steps,
      final_metrics: stated({
        total_prompt_tokens: totals?.inputTokens,
        total_completion_tokens: totals?.outputTokens,
        total_cached_tokens: totals?.cachedInputTokens,
        total_cost_usd: cost ?? undefined,
        total_steps: writer.steps.length,
      }),
    };
  });

  const root = trajectories[mainOf(threads).thread - 1]!;
  for (const { thread, startedBy } of threads) {
    const trajectory = trajectories[thread - 1]!;
    if (trajectory === root) continue;
    const holder = startedBy ? trajectories[timeline[startedBy.turn - 1]!.thread - 1]! : root;
    (holder.subagent_trajectories ??= []).push(trajectory);
    if (!startedBy) continue;
    const step = stepByTurn.get(startedBy.turn)!;
    const result = resultOf(step, step.tool_calls![startedBy.call]!);
    (result.subagent_trajectory_ref ??= []).push({ trajectory_id: trajectory.trajectory_id });
  }
  return root;
}
