// Checked by the compiler, and never run: results fit the SDKs' types, and the SDKs' values fit the readers.
import type Anthropic from "@anthropic-ai/sdk";
import type OpenAI from "openai";
import {
  fromAnthropicUsage,
  fromOpenAIUsage,
  fromResponsesUsage,
  toAnthropicUsage,
  toChatCompletion,
  toOpenAIUsage,
  toResponsesUsage,
  type Usage,
} from "./index.ts";

declare const usage: Usage;

fromOpenAIUsage(toOpenAIUsage(usage) satisfies OpenAI.CompletionUsage);
fromResponsesUsage(toResponsesUsage(usage) satisfies OpenAI.Responses.ResponseUsage);
fromAnthropicUsage(toAnthropicUsage(usage) satisfies Anthropic.Usage);
toChatCompletion({ model: "m", content: null, usage }) satisfies OpenAI.ChatCompletion;
toChatCompletion({ model: "m", content: null }) satisfies Omit<OpenAI.ChatCompletion, "usage">;

// @ts-expect-error Usage that may be missing gives a result that may be null.
toOpenAIUsage(usage as Usage | undefined) satisfies OpenAI.CompletionUsage;

declare const chat: OpenAI.ChatCompletion | OpenAI.ChatCompletionChunk;
declare const response: OpenAI.Responses.Response;
declare const message: Anthropic.Message | Anthropic.MessageDeltaEvent | Anthropic.Beta.BetaMessage;

fromOpenAIUsage(chat.usage);
fromResponsesUsage(response.usage);
fromAnthropicUsage(message.usage);
