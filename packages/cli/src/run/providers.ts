import { join } from "node:path";
import { type Env, jsonIn, textIn } from "./settings.ts";

export type ProviderName = "openai" | "anthropic";

/** How programs decide where one provider's calls go. */
export interface Provider {
  readonly label: string;
  /** The variable that its SDKs read, and where they go without it. */
  readonly variable: string;
  readonly defaultURL: string;
  /** Variables that send some programs elsewhere, unless `variable` is set. */
  readonly rivals: readonly string[];
  /** A base URL in the SDK's own files, which `variable` would override. */
  readonly configured?: (env: Env, home: string) => { file: string; url: unknown };
}

export const PROVIDERS: Record<ProviderName, Provider> = {
  openai: {
    label: "OpenAI",
    variable: "OPENAI_BASE_URL",
    defaultURL: "https://api.openai.com/v1",
    // AzureOpenAI prefers OPENAI_BASE_URL to its own endpoint. LiteLLM and LangChain know the older name.
    rivals: ["AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN", "OPENAI_API_BASE"],
  },
  anthropic: {
    label: "Anthropic",
    variable: "ANTHROPIC_BASE_URL",
    defaultURL: "https://api.anthropic.com",
    rivals: ["ANTHROPIC_API_BASE", "ANTHROPIC_API_URL"],
    configured(env, home) {
      const folder = env.ANTHROPIC_CONFIG_DIR || join(env.XDG_CONFIG_HOME || join(home, ".config"), "anthropic");
      const profile = env.ANTHROPIC_PROFILE || textIn(join(folder, "active_config")).trim() || "default";
      const file = join(folder, "configs", `${profile}.json`);
      return { file, url: jsonIn(file).base_url };
    },
  },
};
