// What this package's tests share. It is no part of the build.
import type { Turn } from "@reprise/server";
import type { Usage } from "@reprise/usage-shape";
import type { Report } from "./report.ts";
import { createReporter, type Reporter, type ReporterOptions } from "./reporter.ts";

export const START = 1_800_000_000_000;
export const MARKER = { cache_control: { type: "ephemeral" } };

type Block = Record<string, unknown>;

/** A turn that a test may still edit. */
export interface Draft extends Turn {
  request: Block & { messages: { role: string; content: Block[] }[] };
  response: Block & { content: Block[] };
  usage: Usage;
}

/**
 * The turns of an agent on Anthropic's API that reads one file in each. Its prompt grows by 10,000 tokens every ten
 * seconds, and is cached until `edit` says otherwise. `name` tells its messages from those of other agents.
 */
export function agentTurns(count: number, edit?: (turn: Draft, number: number) => unknown, name = "main"): Draft[] {
  const messages = [{ role: "user", content: [{ type: "text", text: `Fix the build of ${name}.` }] as Block[] }];
  return Array.from({ length: count }, (_, index) => {
    const number = index + 1;
    const id = `toolu_${name}_${number}`;
    const content = [
      { type: "text", text: `Step ${number} of ${name} is to read one more file. `.repeat(4) },
      { type: "tool_use", id, name: "read", input: { path: `${number}.ts` } },
    ];
    const turn: Draft = {
      api: "anthropic",
      request: { model: "claude-sonnet-4-5", system: "Be brief.", messages: [...messages], ...MARKER },
      response: { content },
      usage: { inputTokens: 1e4 * number, cachedInputTokens: 1e4 * index, cacheWriteTokens: 1e4, outputTokens: 100 },
      startedAt: START + 10_000 * number,
      durationMs: 2000,
    };
    edit?.(turn, number);
    const result = { type: "tool_result", tool_use_id: id, content: `File ${number} of ${name}.` };
    messages.push({ role: "assistant", content: turn.response.content }, { role: "user", content: [result] });
    return turn;
  });
}

/** Makes a turn read only so many tokens from the cache, and write the rest. */
export function miss({ usage }: Draft, read = 0): void {
  Object.assign(usage, { cachedInputTokens: read, cacheWriteTokens: usage.inputTokens - read });
}

export async function reporterOf(turns: Iterable<Turn>, options?: ReporterOptions): Promise<Reporter> {
  const reporter = await createReporter({ keepConversations: true, ...options });
  for (const turn of turns) reporter.add(turn);
  return reporter;
}

export async function reportOf(turns: Iterable<Turn>, options?: ReporterOptions): Promise<Report> {
  return (await reporterOf(turns, options)).report();
}

const TASK = "Find out where the parser drops the last line.";

/** A main agent that gets one large result in its second turn, and hands a task to a sub-agent in its third. */
export function withSubAgent(): Draft[] {
  const main = agentTurns(5, (turn, number) => {
    if (number === 3) Object.assign(turn.response.content[1]!, { name: "Agent", input: { prompt: TASK } });
    if (number === 3) turn.request.messages[4]!.content[0]!.content = "export const line = 1;\n".repeat(100);
  });
  const helper = agentTurns(2, ({ request }) => (request.messages[0]!.content[0]!.text = TASK), "helper");
  return [...main.slice(0, 3), ...helper, ...main.slice(3)];
}
