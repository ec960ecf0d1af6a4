// A Mastra agent with an intercepted model of the Vercel AI SDK. It needs no key and no network.
//
//   node --conditions=@reprise/source examples/mastra.ts
import { createAnthropic } from "@ai-sdk/anthropic";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { intercept } from "@reprise/interceptor";
import { z } from "zod";
import { onRequest, printRun, readFile, startReadingModel, TASK } from "./reading-model.ts";

process.env.MASTRA_TELEMETRY_DISABLED = "1";

const mock = await startReadingModel();
const anthropic = createAnthropic({ baseURL: `${mock.url}/v1`, apiKey: "made-up" });

const read = createTool({
  id: "read",
  description: "Reads a file.",
  inputSchema: z.object({ path: z.string() }),
  execute: async (input) => readFile(input),
});
const agent = new Agent({
  id: "coder",
  name: "Coder",
  instructions: "You are a coding agent.",
  // A name such as "anthropic/claude-sonnet-4-5" would make Mastra use a model of its own, which `intercept` can't reach.
  model: intercept(anthropic("claude-sonnet-4-5"), { onRequest }),
  tools: { read },
});

try {
  printRun("generate", (await agent.generate(TASK, { maxSteps: 10 })).text);
  printRun("stream", await (await agent.stream(TASK, { maxSteps: 10 })).text);
} finally {
  await mock.close();
}
