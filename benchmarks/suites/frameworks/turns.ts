// Takes a conversation's turns through one framework. It needs a process of its own, since a class stays intercepted.
import assert from "node:assert/strict";
import { findPackageJSON } from "node:module";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { intercept, type Adaptable } from "@reprise/interceptor";
import { costPerCall } from "../../client/cost.ts";
import { textConversation, type TextMessage } from "../../client/text-conversation.ts";

type Ask = (messages: TextMessage[]) => Promise<unknown>;
type Connect = (origin: string, equip: <Target extends Adaptable>(target: Target) => Target) => Promise<Ask>;

/** The class that this library makes its clients from. */
async function classIn(library: string, sdk: string): Promise<Adaptable> {
  const manifest = findPackageJSON(sdk, import.meta.resolve(library))!;
  return (await import(new URL("index.mjs", pathToFileURL(manifest)).href)).default;
}

export const frameworks = {
  async LangChain(origin, equip) {
    const { ChatAnthropic } = await import("@langchain/anthropic");
    equip(await classIn("@langchain/anthropic", "@anthropic-ai/sdk"));
    const model = new ChatAnthropic({ model: "mock", apiKey: "none", anthropicApiUrl: origin });
    return async (messages) => (await model.invoke(messages.map(({ role, content }) => [role, content]))).text;
  },
  async Mastra(origin, equip) {
    const [{ Agent }, { models }] = [await import("@mastra/core/agent"), await import("../../client/ai-sdk.ts")];
    const agent = new Agent({ id: "a", name: "A", instructions: "Help.", model: equip(models.Anthropic(origin)) });
    return async (messages) => (await agent.generate(messages as never)).text;
  },
  async pi(origin, equip) {
    const { normalizeContext } = await import("@earendil-works/pi-ai");
    const { stream } = await import("@earendil-works/pi-ai/api/openai-completions");
    equip(await classIn("@earendil-works/pi-ai", "openai"));
    const source = { api: "openai-completions", provider: "mock" };
    const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
    const model = { ...source, id: "mock", baseUrl: `${origin}/v1`, input: ["text"], cost, contextWindow: 1e7 };
    const usage = { ...cost, totalTokens: 0, cost };
    const options = { apiKey: "none", headers: { "x-mock-stream": "5" } };
    return async (turns) => {
      const messages = turns.map(({ role, content }) => ({
        ...source,
        role,
        usage,
        content: [{ type: "text", text: content }],
      }));
      const answer = await stream(model as never, normalizeContext({ messages } as never), options).result();
      assert.equal(answer.errorMessage, undefined);
      return answer.content[0];
    };
  },
} satisfies Record<string, Connect>;

export interface FrameworkJob {
  framework: keyof typeof frameworks;
  origin: string;
  intercepted: boolean;
}

/** The mean CPU of a turn, in ms, after some turns that warm the code and the cache up. */
export default async function takeTurns({ framework, origin, intercepted }: FrameworkJob): Promise<number> {
  for (const name of Object.keys(process.env)) if (/^LANG(SMITH|CHAIN)_/.test(name)) delete process.env[name];
  process.env.MASTRA_TELEMETRY_DISABLED = "1";
  let reused = 0;
  const ask = await frameworks[framework](origin, (target) =>
    intercepted ? intercept(target, { onRequest: (report) => (reused = report.reusedBytes) }) : target,
  );
  const messages = textConversation();
  const takeTurn = async (): Promise<void> => {
    messages.push({ role: "assistant", content: `Step ${messages.length}.` }, { role: "user", content: "Go on." });
    assert.ok(await ask(messages));
  };
  await costPerCall(Array(30).fill(0), takeTurn);
  const { cpuMs } = await costPerCall(Array(40).fill(0), takeTurn);
  assert.equal(reused > 1e6, intercepted);
  return cpuMs;
}
