import type { Provider } from "./provider.ts";

const ERROR_TYPES: Record<number, string> = {
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
};

export const anthropicProvider: Provider<"anthropic"> = {
  name: "anthropic",
  label: "Anthropic",

  baseUrlVariable: "ANTHROPIC_BASE_URL",
  defaultURL: "https://api.anthropic.com",
  aliases: ["ANTHROPIC_API_BASE", "ANTHROPIC_API_URL"],
  configured({ env, home, join, textIn, jsonIn }) {
    const folder = env.ANTHROPIC_CONFIG_DIR || join(env.XDG_CONFIG_HOME || join(home, ".config"), "anthropic");
    const profile = env.ANTHROPIC_PROFILE || textIn(join(folder, "active_config")).trim() || "default";
    const file = join(folder, "configs", `${profile}.json`);
    return { file, url: jsonIn(file).base_url };
  },

  keyVariable: "ANTHROPIC_API_KEY",
  keyHeader: (apiKey) => ["x-api-key", apiKey],
  credentialHeaders: ["x-api-key", "authorization", "anthropic-workspace-id"],
  lendable: /^(POST \/messages(\/count_tokens)?|GET \/models(\/[\w.:@/-]+)?)$/,

  basePath: "",
  needsVersion: (route, count) => count > 0 || /^\/(messages|models|files)(\/|$)/.test(route),
  errorBody: ({ status, message }) => ({
    type: "error",
    error: { type: ERROR_TYPES[status] ?? (status >= 500 ? "api_error" : "invalid_request_error"), message },
  }),
};
