// An `@openai/agents` agent through an intercepted client. It needs no key and no network.
//
//   node --conditions=@reprise/source examples/openai-agents.ts
import assert from "node:assert/strict";
import { Agent, run, setDefaultOpenAIClient, setTracingDisabled, tool } from "@openai/agents";
import { intercept, type RequestReport } from "@reprise/interceptor";
import OpenAI from "openai";
import { z } from "zod";
import { printReports, readFile, startReadingModel, TASK } from "./reading-model.ts";

setTracingDisabled(true);

const mock = await startReadingModel();
const reports: RequestReport[] = [];
const client = new OpenAI({ baseURL: `${mock.url}/v1`, apiKey: "made-up" });
setDefaultOpenAIClient(intercept(client, { onRequest: (report) => reports.push(report) }));

const read = tool({
  name: "read",
  description: "Reads a file.",
  parameters: z.object({ path: z.string() }),
  execute: readFile,
});
const agent = new Agent({ name: "Coder", model: "mock", instructions: "You are a coding agent.", tools: [read] });

try {
  const { finalOutput } = await run(agent, TASK);
  console.log(`${agent.name}: ${finalOutput}`);
  assert.equal(reports.at(-1)?.sent, "bytes");
  printReports(reports);
} finally {
  await mock.close();
}
