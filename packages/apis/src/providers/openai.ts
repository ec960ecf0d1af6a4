import type { Provider } from "./provider.ts";

export const openaiProvider: Provider<"openai"> = {
  name: "openai",
  label: "OpenAI",

  baseUrlVariable: "OPENAI_BASE_URL",
  defaultURL: "https://api.openai.com/v1",
  // LiteLLM and LangChain know the older name.
  aliases: ["OPENAI_API_BASE"],
  // AzureOpenAI prefers OPENAI_BASE_URL to an endpoint in the environment, and throws beside one in its options.
  rivals: ["AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN"],
  clash: "baseURL and endpoint are mutually exclusive",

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
