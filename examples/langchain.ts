// A LangChain tool loop through an intercepted client, for both providers. It needs no key and no network.
//
//   node --conditions=@reprise/source examples/langchain.ts
import assert from "node:assert/strict";
import Anthropic from "@anthropic-ai/sdk";
import { ChatAnthropic } from "@langchain/anthropic";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { HumanMessage, type BaseMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { ChatOpenAI, ChatOpenAICompletions, ChatOpenAIResponses } from "@langchain/openai";
import { intercept, type RequestReport } from "@reprise/interceptor";
import OpenAI from "openai";
import { z } from "zod";
import { printReports, readFile, startReadingModel, TASK } from "./reading-model.ts";

for (const name of ["LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"]) {
  process.env[name] = "false";
}

const mock = await startReadingModel();
const reports: RequestReport[] = [];
const onRequest = (report: RequestReport): unknown => reports.push(report);
const fields = { model: "mock", apiKey: "made-up" };

// `bindTools` makes a new ChatOpenAI from the constructor's fields, so the client has to be in one of those.
const configuration = { baseURL: `${mock.url}/v1` };
const client = intercept(new OpenAI({ ...configuration, apiKey: fields.apiKey, maxRetries: 0 }), { onRequest });
const completions = Object.assign(new ChatOpenAICompletions({ ...fields, configuration }), { client });
const responses = Object.assign(new ChatOpenAIResponses({ ...fields, configuration }), { client });
const openai = { ...fields, configuration, completions, responses };

const anthropic = new ChatAnthropic({
  ...fields,
  anthropicApiUrl: mock.url,
  createClient: (options) => intercept(new Anthropic(options), { onRequest }),
});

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
  for (const model of [new ChatOpenAI(openai), new ChatOpenAI({ ...openai, useResponsesApi: true }), anthropic]) {
    console.log(`${model.getName()}: ${await runAgent(model)}`);
    assert.equal(reports.at(-1)?.sent, "bytes");
    printReports(reports.splice(0));
  }
} finally {
  await mock.close();
}
