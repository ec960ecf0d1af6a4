import { createAnthropic } from "@ai-sdk/anthropic";
import { createAzure } from "@ai-sdk/azure";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { sampleConversation } from "@reprise/mock-provider";
import * as ai7 from "ai";
import * as ai6 from "ai-6";
import * as anthropic6 from "ai-6-anthropic";
import * as azure6 from "ai-6-azure";
import * as google6 from "ai-6-google";
import * as openai6 from "ai-6-openai";
import * as compatible6 from "ai-6-openai-compatible";
import type { AiSdkModel, AiSdkProvider } from "../ai-sdk/model.ts";
import type { Fields } from "./targets.ts";

type Provider = AiSdkProvider & ((id: string) => AiSdkModel) & { chat(id: string): AiSdkModel };

/** One kind of model in one version of the Vercel AI SDK. */
export interface ModelTarget {
  readonly name: string;
  readonly ai: unknown;
  provider(url: string, settings?: Fields): Provider;
  model(provider: Provider): AiSdkModel;
}

type Create = (settings: never) => unknown;

function targetsOf(version: number, ai: unknown, from: Record<string, Create>): ModelTarget[] {
  const target = (name: string, create: string, path: string, model: ModelTarget["model"]): ModelTarget => ({
    name: `ai ${version} ${name}`,
    ai,
    provider: (url, settings) =>
      from[create]!({
        baseURL: url + path,
        apiKey: "made-up",
        ...(name === "compatible" && { name: "mock", supportsStructuredOutputs: true }),
        ...settings,
      } as never) as Provider,
    model,
  });
  return [
    target("chat", "openai", "/v1", (provider) => provider.chat("gpt-5")),
    target("responses", "openai", "/v1", (provider) => provider("gpt-5")),
    target("Azure", "azure", "/openai/v1", (provider) => provider("gpt-5")),
    target("Anthropic", "anthropic", "/v1", (provider) => provider("claude-sonnet-4-5")),
    target("Google", "google", "/v1beta", (provider) => provider("gemini-2.5-pro")),
    target("compatible", "compatible", "/v1", (provider) => provider("mock")),
  ];
}

export const version7 = targetsOf(7, ai7, {
  openai: createOpenAI,
  azure: createAzure,
  anthropic: createAnthropic,
  google: createGoogleGenerativeAI,
  compatible: createOpenAICompatible,
});

export const version6 = targetsOf(6, ai6, {
  openai: openai6.createOpenAI,
  azure: azure6.createAzure,
  anthropic: anthropic6.createAnthropic,
  google: google6.createGoogleGenerativeAI,
  compatible: compatible6.createOpenAICompatible,
});

export const everyModel = [...version7, ...version6];

/** A new conversation of about 48 KB, in the form that `generateText` takes. It ends with the user. */
export function modelMessages(seed: number = 0): { role: "user" | "assistant"; content: string }[] {
  return sampleConversation({ messages: 11, bytes: 48_000, symbols: 0.3, seed }).map(({ content }, at) => ({
    role: at % 2 === 0 ? "user" : "assistant",
    content: content || "Go on.",
  }));
}
