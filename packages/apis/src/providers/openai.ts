import type { Provider } from "./provider.ts";

export const openaiProvider: Provider<"openai"> = {
  name: "openai",
  label: "OpenAI",

  baseUrlVariable: "OPENAI_BASE_URL",
  defaultURL: "https://api.openai.com/v1",
  // AzureOpenAI prefers OPENAI_BASE_URL to its own endpoint. LiteLLM and LangChain know the older name.
  rivals: ["AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN", "OPENAI_API_BASE"],

  keyVariable: "OPENAI_API_KEY",
  keyHeader: (apiKey) => ["authorization", `Bearer ${apiKey}`],
  credentialHeaders: ["authorization", "api-key", "openai-organization", "openai-project"],
  lendable: /^(POST \/(chat\/completions|responses|responses\/input_tokens)|GET \/models(\/[\w.:@/-]+)?)$/,

  basePath: "/v1",
  // The first `/v1` is `basePath`, and stands for the end of the upstream's base URL.
  needsVersion: (_, count) => count > 1,
  errorBody: ({ status, code, message }) => ({
    error: { message, type: status >= 500 ? "server_error" : "invalid_request_error", param: null, code },
  }),
};
