import { Buffer } from "node:buffer";
import { anthropic } from "./apis/anthropic.ts";
import { chat } from "./apis/chat.ts";
import { gemini } from "./apis/gemini.ts";
import { responses } from "./apis/responses.ts";
import type { Renderer } from "./reply.ts";

/** The APIs that the `openai` and `@anthropic-ai/sdk` packages call. */
export type SdkApi = "chat" | "responses" | "anthropic";

/** The APIs that the mock speaks. */
export type MockApi = SdkApi | "gemini";

/** The model calls, by how their path ends, so that any base URL works, and Azure's deployment paths. */
export const modelRoutes: { api: MockApi; suffix: string; renderer: Renderer }[] = [
  { api: "chat", suffix: "/chat/completions", renderer: chat },
  { api: "responses", suffix: "/responses", renderer: responses },
  { api: "anthropic", suffix: "/messages", renderer: anthropic },
  { api: "gemini", suffix: ":generateContent", renderer: gemini },
  { api: "gemini", suffix: ":streamGenerateContent", renderer: gemini },
];

/** The answer to a request that is no model call. */
export function plainAnswer(path: string, body: Record<string, unknown>): object {
  if (path.endsWith("/count_tokens")) return { input_tokens: 10 };
  if (path.endsWith(":countTokens")) return { totalTokens: 10 };
  if (path.endsWith("/input_tokens")) return { object: "response.input_tokens", input_tokens: 10 };
  if (path.endsWith("/models")) {
    const model = { id: "mock", object: "model", type: "model", created: 1_700_000_000, owned_by: "mock" };
    return { object: "list", data: [model], has_more: false, first_id: "mock", last_id: "mock" };
  }
  if (path.endsWith("/embeddings")) {
    const vector = [0.25, -0.5, 1];
    const embedding =
      body.encoding_format === "base64" ? Buffer.from(new Float32Array(vector).buffer).toString("base64") : vector;
    const data = [body.input].flat().map((_, index) => ({ object: "embedding", index, embedding }));
    return { object: "list", data, model: body.model, usage: { prompt_tokens: 10, total_tokens: 10 } };
  }
  return { id: "mock", object: "mock" };
}
