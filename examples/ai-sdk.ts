// Tool loops of the Vercel AI SDK, through an intercepted model and an intercepted provider. It needs no key and no network.
//
//   node --conditions=@reprise/source examples/ai-sdk.ts
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { intercept } from "@reprise/interceptor";
import { generateText, stepCountIs, streamText, tool } from "ai";
import { z } from "zod";
import { onRequest, printRun, readFile, startReadingModel, TASK } from "./reading-model.ts";

const mock = await startReadingModel();
const settings = { baseURL: `${mock.url}/v1`, apiKey: "made-up" };

const claude = intercept(createAnthropic(settings)("claude-sonnet-4-5"), { onRequest });
const openai = intercept(createOpenAI(settings), { onRequest });

const read = tool({ description: "Reads a file.", inputSchema: z.object({ path: z.string() }), execute: readFile });
const job = { prompt: TASK, tools: { read }, stopWhen: stepCountIs(10) };

try {
  printRun("generateText", (await generateText({ model: claude, ...job })).text);
  printRun("streamText", await streamText({ model: openai("gpt-5"), ...job }).text);
} finally {
  await mock.close();
}
