export { awkwardValues } from "./awkward.ts";
export { loopbackCertificate, type Certificate } from "./certificate.ts";
export { ConversationFileError, readConversation } from "./conversation-file.ts";
export {
  codingConversation,
  longConversation,
  sampleConversation,
  type ChatMessage,
  type ConversationOptions,
} from "./conversation.ts";
export {
  sampleTools,
  toAnthropicMessages,
  toResponsesInput,
  type AnthropicMessage,
  type ResponsesItem,
} from "./convert.ts";
export { corpus, corpusOrSkip, type CorpusRows } from "./corpus.ts";
export { habitBodies, habits, interleavedBodies, type AgentBody } from "./habits.ts";
export {
  renderReply,
  startMockProvider,
  type MockAddress,
  type MockProvider,
  type MockProviderOptions,
  type MockRequest,
  type Respond,
} from "./provider.ts";
export type { Reply } from "./reply.ts";
export type { SdkApi, MockApi } from "./routes.ts";
export { spawnMockProvider, type SinkOptions } from "./sink.ts";
