// The models of the Vercel AI SDK, and conversations in its form.
import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogle } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { ChatMessage } from "@reprise/mock-provider";
import { generateText, streamText, type LanguageModel, type ModelMessage } from "ai";
import { runtimeName, type Target } from "../harness/index.ts";

export type Model = Extract<LanguageModel, { specificationVersion: "v4" }>;

const settings = (origin: string): { baseURL: string; apiKey: string } => ({ baseURL: `${origin}/v1`, apiKey: "none" });

const providers = { createAnthropic, createOpenAI, createGoogle, createOpenAICompatible };

/** Each makes a model of the mock at this origin. */
type Models = Record<
  "Anthropic" | "OpenAI chat" | "OpenAI Responses" | "Google" | "compatible",
  (origin: string) => Model
>;

export function modelsOf(sdk: typeof providers): Models {
  return {
    Anthropic: (origin) => sdk.createAnthropic(settings(origin))("claude-sonnet-4-5"),
    "OpenAI chat": (origin) => sdk.createOpenAI(settings(origin)).chat("gpt-5"),
    "OpenAI Responses": (origin) => sdk.createOpenAI(settings(origin))("gpt-5"),
    Google: (origin) => sdk.createGoogle(settings(origin))("gemini-2.5-pro"),
    compatible: (origin) => sdk.createOpenAICompatible({ ...settings(origin), name: "mock" })("mock"),
  };
}

export const models = modelsOf(providers);

/** Each takes one step, and gives the answer's text. */
export const steps = {
  generateText: async (model, messages) => (await generateText({ model, messages })).text,
  streamText: async (model, messages) => streamText({ model, messages, headers: { "x-mock-stream": "5" } }).text,
} satisfies Record<string, (model: Model, messages: ModelMessage[]) => Promise<string>>;

export const NEVER_SLOWER: Target = { atMost: 1.05 };

/** How many times less CPU a step should take on Node 24. Elsewhere it should cost no more. */
export function targetOf(kind: string, model: string): Target {
  if (!runtimeName().startsWith("Node 24")) return NEVER_SLOWER;
  return { timesLess: kind === "real" ? 1.7 : model === "Anthropic" ? 7 : 6 };
}

/** What an agent has before each of the model's messages. The lists share their messages, as an agent's do. */
export function growingHistories(conversation: readonly ChatMessage[]): ModelMessage[][] {
  const toolNames = new Map<string, string>();
  // The SDK refuses a call that has no result, which an agent that was interrupted leaves behind.
  const answered = new Set(conversation.map((message) => message.role === "tool" && message.tool_call_id));
  const messages = structuredClone(conversation).map((message): ModelMessage => {
    if (message.role === "user") return message;
    if (message.role === "tool") {
      const { tool_call_id: toolCallId, content: value } = message;
      const toolName = toolNames.get(toolCallId)!;
      return {
        role: "tool",
        content: [{ type: "tool-result", toolCallId, toolName, output: { type: "text", value } }],
      };
    }
    const calls = (message.tool_calls ?? [])
      .filter(({ id }) => answered.has(id))
      .map(({ id, function: { name, arguments: input } }) => {
        toolNames.set(id, name);
        return { type: "tool-call" as const, toolCallId: id, toolName: name, input: JSON.parse(input) as unknown };
      });
    const text = message.content ? [{ type: "text" as const, text: message.content }] : [];
    return { role: "assistant", content: [...text, ...calls] };
  });
  return messages.flatMap(({ role }, at) => (role === "assistant" && at > 0 ? [messages.slice(0, at)] : []));
}
