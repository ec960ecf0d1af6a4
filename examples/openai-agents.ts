// An `@openai/agents` agent through an intercepted client. It needs no key and no network.
//
//   node --conditions=@reprise/source examples/openai-agents.ts
import { Agent, run, setDefaultOpenAIClient, setTracingDisabled, tool } from "@openai/agents";
import { intercept } from "@reprise/interceptor";
import OpenAI from "openai";
import { z } from "zod";
import { onRequest, printRun, readFile, startReadingModel, TASK } from "./reading-model.ts";

setTracingDisabled(true);

const mock = await startReadingModel();
const client = new OpenAI({ baseURL: `${mock.url}/v1`, apiKey: "made-up" });
setDefaultOpenAIClient(intercept(client, { onRequest }));

const read = tool({
  name: "read",
  description: "Reads a file.",
  parameters: z.object({ path: z.string() }),
  execute: readFile,
});
const agent = new Agent({ name: "Coder", model: "mock", instructions: "You are a coding agent.", tools: [read] });

try {
  printRun(agent.name, (await run(agent, TASK)).finalOutput);
} finally {
  await mock.close();
}
