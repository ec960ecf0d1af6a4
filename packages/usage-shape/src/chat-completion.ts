import { toOpenAIUsage, type OpenAIUsage } from "./openai.ts";
import type { Maybe, Usage } from "./usage.ts";

/** Why the model stopped. */
export type FinishReason = "stop" | "length" | "tool_calls" | "content_filter" | "function_call";

/** A call of a function tool. `arguments` is JSON text, as the model wrote it. */
export interface ToolCall {
  id: string;
  name: string;
  arguments: string;
}

/** What a model generated, in no provider's shape. */
export interface Completion {
  /** Default: a new `chatcmpl-…`. */
  id?: string;
  /** Seconds since 1970. Default: now. */
  created?: number;
  model: string;
  content: string | null;
  reasoning?: Maybe<string>;
  toolCalls?: Maybe<readonly ToolCall[]>;
  /** Default: `tool_calls` with tool calls, else `stop`. */
  finishReason?: Maybe<FinishReason>;
  usage?: Maybe<Usage>;
}

/** The message of a {@link ChatCompletion}. */
export interface ChatCompletionMessage {
  role: "assistant";
  content: string | null;
  refusal: null;
  reasoning_content?: string;
  tool_calls?: { id: string; type: "function"; function: { name: string; arguments: string } }[];
}

/** A `chat.completion` with one choice. It fits the openai SDK's type whenever it has usage. */
export interface ChatCompletion<StatedUsage extends OpenAIUsage | null = OpenAIUsage | null> {
  id: string;
  object: "chat.completion";
  created: number;
  model: string;
  choices: [{ index: 0; message: ChatCompletionMessage; logprobs: null; finish_reason: FinishReason }];
  usage: StatedUsage;
}

/**
 * Builds the `chat.completion` that carries what a model generated. No usage is `null`, never zeros.
 *
 * @example
 * toChatCompletion({ model: "my-model", content: "Hello", usage: { inputTokens: 9, outputTokens: 1 } });
 */
export function toChatCompletion(completion: Completion & { usage: Usage }): ChatCompletion<OpenAIUsage>;
export function toChatCompletion(completion: Completion): ChatCompletion;
export function toChatCompletion(completion: Completion): ChatCompletion {
  const { reasoning, toolCalls } = completion;
  const message: ChatCompletionMessage = { role: "assistant", content: completion.content ?? null, refusal: null };
  if (reasoning != null) message.reasoning_content = reasoning;
  if (toolCalls?.length) {
    message.tool_calls = toolCalls.map((call) => ({
      id: call.id,
      type: "function",
      function: { name: call.name, arguments: call.arguments },
    }));
  }
  const finish_reason = completion.finishReason ?? (message.tool_calls ? "tool_calls" : "stop");
  return {
    id: completion.id ?? `chatcmpl-${crypto.randomUUID()}`,
    object: "chat.completion",
    created: completion.created ?? Math.floor(Date.now() / 1000),
    model: completion.model,
    choices: [{ index: 0, message, logprobs: null, finish_reason }],
    usage: toOpenAIUsage(completion.usage),
  };
}
