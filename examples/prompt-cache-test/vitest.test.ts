// A prompt-cache test for CI. It needs no key, since recorded.jsonl answers in place of the provider.
// That file was recorded against a mock, with: reprise run --trace recorded.jsonl -- node agent.ts
import { join } from "node:path";
import Anthropic from "@anthropic-ai/sdk";
import { createReplay } from "@reprise/replay";
import { createReporter } from "@reprise/report";
import { startServer } from "@reprise/server";
import { readTrace } from "@reprise/trace";
import { expect, onTestFinished, test } from "vitest";
import { runAgent } from "./agent.ts";

/** Runs the agent against the recording, and gives the paths of its prefix breaks. */
async function prefixBreaksOf(agent) {
  const turns = [];
  for await (const turn of readTrace(join(import.meta.dirname, "recorded.jsonl"))) turns.push(turn);
  const [server, reporter] = await Promise.all([startServer(), createReporter()]);
  onTestFinished(() => server.close());

  const replay = createReplay(turns);
  const session = server.open({ respond: replay.respond });
  const { ANTHROPIC_BASE_URL: baseURL, ANTHROPIC_API_KEY: apiKey } = session.env;
  await agent(new Anthropic({ baseURL, apiKey }));

  expect(replay.replayed).toHaveLength(replay.total);
  for (const turn of session.turns) reporter.add(turn);
  return reporter.report().prefixBreaks.map(({ path }) => path);
}

test("the agent keeps its prompt's prefix", async () => {
  expect(await prefixBreaksOf(runAgent)).toEqual([]);
});

test("a counter in the system prompt would be caught", async () => {
  expect(await prefixBreaksOf((client) => runAgent(client, true))).toEqual(["system", "system"]);
});
