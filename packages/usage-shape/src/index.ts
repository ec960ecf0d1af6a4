export { fromAnthropicUsage, toAnthropicUsage, type AnthropicUsage, type AnthropicUsageLike } from "./anthropic.ts";
export {
  toChatCompletion,
  type ChatCompletion,
  type ChatCompletionMessage,
  type Completion,
  type FinishReason,
  type ToolCall,
} from "./chat-completion.ts";
export { fromGeminiUsage, type GeminiUsageLike } from "./gemini.ts";
export { fromOpenAIUsage, toOpenAIUsage, type OpenAIUsage, type OpenAIUsageLike } from "./openai.ts";
export { fromResponsesUsage, toResponsesUsage, type ResponsesUsage, type ResponsesUsageLike } from "./responses.ts";
export { mergeStreamUsage } from "./stream.ts";
export { addUsage, type Usage } from "./usage.ts";
