// How long a replay takes to find a turn, in a trace of 100 turns and in one of 10,000.
import assert from "node:assert/strict";
import { deepFreeze } from "@reprise/body-cache/decode";
import { sampleConversation, sampleTools } from "@reprise/mock-provider";
import { createReplay, type ReplayTurn } from "@reprise/replay";
import { type Context, interleave, type Row, selected, toRow } from "../harness/index.ts";

const SYSTEM = "Read before you edit, and run the tests after each change. ".repeat(100);
const tools = sampleTools(12).chat;
const LOOKUPS = 100;

interface Case {
  /** How many turns each conversation has. */
  turns: number;
  /** The day on which the recording of Monday is replayed. */
  day: string;
  /** Whether the date also stands in each conversation's first message, so that no message of a first turn is known. */
  isDateInTask?: true;
}

const cases: Record<string, Case> = {
  "conversations of 25 turns, unchanged": { turns: 25, day: "Monday" },
  "conversations of 25 turns, on another day": { turns: 25, day: "Friday" },
  "first turns only, on another day": { turns: 1, day: "Friday" },
  "first turns only, with the date in each task": { turns: 1, day: "Friday", isDateInTask: true },
};

/** The turns of one conversation. Its requests are frozen and share their messages, as a trace's and the server's do. */
function conversation(seed: number, { turns, isDateInTask }: Case, day: string): ReplayTurn[] {
  const system = { role: "system", content: `Today is ${day}. ${SYSTEM}` };
  const messages = sampleConversation({ messages: 4 * turns, seed });
  messages[0]!.content += ` This is task ${seed}${isDateInTask ? `, due on ${day}` : ""}.`;
  const ends = [...messages.keys()].filter((at) => messages[at]!.role === "assistant").slice(0, turns);
  assert.equal(ends.length, turns);
  return ends.map((end) => ({
    api: "chat",
    request: deepFreeze({ model: "m", tools, messages: [system, ...messages.slice(0, end)] }),
    response: { seed, end },
  }));
}

/** Gives a function that replays the last 100 turns of a trace, in reverse order, and returns the time for each. */
function lookups(scenario: Case, length: number): () => number {
  const run = (day: string, first: number): ReplayTurn[] =>
    Array.from({ length: (length - first) / scenario.turns }, (_, at) =>
      conversation(first / scenario.turns + at, scenario, day),
    ).flat();
  const trace = run("Monday", 0);
  return () => {
    const { respond } = createReplay(trace);
    // The first request that drifts has the trace's first turns indexed. That belongs to loading, as `createReplay` does.
    const [warmUp] = conversation(0, scenario, scenario.day);
    respond(warmUp!.request, warmUp!);
    const asked = run(scenario.day, length - LOOKUPS)
      .slice(1)
      .reverse();
    const start = performance.now();
    const answers = asked.map((turn) => respond(turn.request, turn));
    const time = (performance.now() - start) / asked.length;
    assert.deepEqual(
      answers,
      asked.map(({ response }) => response),
    );
    return time;
  };
}

export default async function replay(context: Context): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, scenario] of Object.entries(cases)) {
    if (!selected(context, name)) continue;
    const samples = await interleave(
      { "100 turns": lookups(scenario, 100), "10,000 turns": lookups(scenario, 10_000) },
      { rounds: 3, warmupRounds: 1 },
    );
    rows.push(toRow({ case: name, metric: "time", unit: "ms", target: { atMost: 3 } }, samples));
  }
  return rows;
}
