// A LangChain tool loop for both providers. LangChain makes its own clients, so their classes are intercepted. It needs no
// key and no network.
//
//   node --conditions=@reprise/source examples/langchain.ts
import assert from "node:assert/strict";
import Anthropic from "@anthropic-ai/sdk";
import { ChatAnthropic } from "@langchain/anthropic";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { HumanMessage, type BaseMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { ChatOpenAI } from "@langchain/openai";
import { intercept } from "@reprise/interceptor";
import OpenAI from "openai";
import { z } from "zod";
import { onRequest, printRun, readFile, startReadingModel, TASK } from "./reading-model.ts";

for (const name of ["LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"]) {
  process.env[name] = "false";
}

intercept(OpenAI, { onRequest });
intercept(Anthropic, { onRequest });

const mock = await startReadingModel();
const fields = { model: "mock", apiKey: "a tenant's key" };
const configuration = { baseURL: `${mock.url}/v1` };
const models = [
  new ChatOpenAI({ ...fields, configuration }),
  new ChatOpenAI({ ...fields, configuration, useResponsesApi: true }),
  new ChatAnthropic({ ...fields, anthropicApiUrl: mock.url }),
];

const read = tool(readFile, { name: "read", description: "Reads a file.", schema: z.object({ path: z.string() }) });

async function runAgent(model: BaseChatModel): Promise<string> {
  const withTools = model.bindTools!([read]);
  const messages: BaseMessage[] = [new HumanMessage(TASK)];
  for (;;) {
    const answer = await withTools.invoke(messages);
    if (!answer.tool_calls?.length) return answer.text;
    messages.push(answer, ...(await Promise.all(answer.tool_calls.map((call) => read.invoke(call)))));
  }
}

try {
  for (const model of models) printRun(model.getName(), await runAgent(model));
  // Each client is still LangChain's own, with the key and the base URL that its model was given.
  assert.ok(mock.requests.every(({ rawHeaders }) => rawHeaders.join().includes(fields.apiKey)));
} finally {
  await mock.close();
}
