import type { Provider } from "./api.ts";
import { chat } from "./chat.ts";
import { responses } from "./responses.ts";

export const openai: Provider = {
  name: "openai",
  mount: "/openai/v1",
  baseUrlVariable: "OPENAI_BASE_URL",
  keyVariable: "OPENAI_API_KEY",
  lendable: /^(POST \/(chat\/completions|responses|responses\/input_tokens)|GET \/models(\/[\w.:@/-]+)?)$/,
  apis: [chat, responses],
  keyHeader: (apiKey) => ["authorization", `Bearer ${apiKey}`],
  // The first `/v1` is the mount's, and stands for the end of the upstream's base URL.
  needsVersion: (_, count) => count > 1,
  errorBody: ({ status, code, message }) => ({
    error: { message, type: status >= 500 ? "server_error" : "invalid_request_error", param: null, code },
  }),
};
