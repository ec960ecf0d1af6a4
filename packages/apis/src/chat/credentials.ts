import type { CredentialRules } from "../credentials.ts";

export const credentials: CredentialRules = {
  // Perplexity lists its sources beside `choices`. vLLM and llama.cpp put log-probabilities there, with a `token` in each.
  conversation: [
    "messages",
    "prediction",
    "choices",
    "citations",
    "search_results",
    "prompt_logprobs",
    "completion_probabilities",
  ],
  configurationInItems: ["tools"],
};
