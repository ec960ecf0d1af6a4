// A tool loop of pi's library, which makes a new `openai` client for each request. It needs no key and no network.
//
//   node --conditions=@reprise/source examples/pi.ts
import { findPackageJSON } from "node:module";
import { pathToFileURL } from "node:url";
import { normalizeContext, type Message, type Model } from "@earendil-works/pi-ai";
import { stream } from "@earendil-works/pi-ai/api/openai-completions";
import { intercept } from "@reprise/interceptor";
import { onRequest, printRun, readFile, startReadingModel, TASK } from "./reading-model.ts";

// pi pins one version of `openai`, so its copy is rarely the one that a program imports. This finds pi's.
const manifest = findPackageJSON("openai", import.meta.resolve("@earendil-works/pi-ai"))!;
const { OpenAI } = await import(new URL("index.mjs", pathToFileURL(manifest)).href);
intercept(OpenAI, { onRequest });

const mock = await startReadingModel();
const model: Model<"openai-completions"> = {
  id: "mock",
  name: "Mock",
  api: "openai-completions",
  provider: "mock",
  baseUrl: `${mock.url}/v1`,
  reasoning: false,
  input: ["text"],
  cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
  contextWindow: 1_000_000,
  maxTokens: 1000,
};
const parameters = { type: "object", properties: { path: { type: "string" } } } as const;
const tools = [{ name: "read", description: "Reads a file.", parameters }];

async function runAgent(): Promise<string> {
  const messages: Message[] = [{ role: "user", content: TASK, timestamp: Date.now() }];
  for (;;) {
    const answer = await stream(model, normalizeContext({ messages, tools }), { apiKey: "made-up" }).result();
    const call = answer.content.find((part) => part.type === "toolCall");
    if (!call) return answer.errorMessage ?? answer.content.find((part) => part.type === "text")!.text;
    messages.push(answer, {
      role: "toolResult",
      toolCallId: call.id,
      toolName: call.name,
      content: [{ type: "text", text: readFile(call.arguments as { path: string }) }],
      isError: false,
      timestamp: Date.now(),
    });
  }
}

try {
  printRun("pi", await runAgent());
} finally {
  await mock.close();
}
