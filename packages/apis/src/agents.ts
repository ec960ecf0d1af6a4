import type { SettingsReader } from "./providers/provider.ts";

/** What `reprise run` has to know about one well-known agent. Providers are named as in `PROVIDERS`. */
export interface KnownAgent {
  /** Matches its program's or its package's name. */
  readonly name: RegExp;
  /** How to point it at Reprise. */
  readonly hint: string;
  /** Where it goes in place of the SDKs' default, for each provider. */
  readonly defaults?: (settings: SettingsReader) => Record<string, string>;
  /**
   * For each provider whose base URL variable would change the agent's login if it were set, a sentence that says so.
   * `isCommand` is false where the agent is not the command itself, which may yet be a script that starts it.
   */
  readonly loginRisks?: (settings: SettingsReader, isCommand: boolean) => Record<string, string>;
}

export const KNOWN_AGENTS: readonly KnownAgent[] = [
  {
    name: /^claude(-code)?$/,
    hint: `An ANTHROPIC_BASE_URL in Claude Code's settings.json wins over the environment. Give that URL to Reprise in the same variable, and add: --settings '{"env":{"ANTHROPIC_BASE_URL":"{anthropic}"}}'`,
  },
  {
    name: /^codex$/,
    hint: "Codex takes its base URL from a flag: reprise run -- codex -c openai_base_url={openai}",
    defaults({ env, home, join, jsonIn }): Record<string, string> {
      const login = jsonIn(join(env.CODEX_HOME || join(home, ".codex"), "auth.json"));
      const isChatGPT = login.auth_mode ? login.auth_mode === "chatgpt" : login.tokens && !login.OPENAI_API_KEY;
      return isChatGPT && !env.CODEX_API_KEY ? { openai: "https://chatgpt.com/backend-api/codex" } : {};
    },
  },
  {
    name: /^opencode(-ai)?$/,
    hint: "opencode comes through Reprise for its providers openai and anthropic, unless its config gives them a baseURL. Choose one with --model anthropic/NAME or --model openai/NAME.",
  },
  {
    name: /^pi(-coding-agent)?$/,
    hint: `pi takes its base URL from an extension. Save this as reprise.js, and add -e ./reprise.js: export default (pi) => pi.registerProvider("anthropic", { baseUrl: process.env.ANTHROPIC_BASE_URL });`,
  },
  {
    name: /^gemini(-cli)?$/,
    hint: "Gemini CLI comes through Reprise when its login is a Gemini API key. With a Google account or Vertex AI, it calls other APIs.",
    // Until a login is chosen in its settings, it picks one from the environment, where a base URL outranks a key.
    loginRisks({ env, home, join, textIn, isInstalled }, isCommand): Record<string, string> {
      const file = join(env.GEMINI_CLI_HOME || home, ".gemini", "settings.json");
      const system = env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || "/etc/gemini-cli/settings.json";
      const isChosen = (): boolean =>
        [env.GOOGLE_GENAI_USE_GCA, env.GOOGLE_GENAI_USE_VERTEXAI].includes("true") ||
        // The files may hold comments, so they are not parsed.
        [file, system].some((each) => /^(?!\s*\/\/).*"selectedType"\s*:\s*"\w/m.test(textIn(each)));
      const hasLogin = env.GEMINI_API_KEY || env.CLOUD_SHELL || env.GEMINI_CLI_USE_COMPUTE_ADC;
      if (!(isCommand || (hasLogin && isInstalled("gemini"))) || isChosen()) return {};
      return {
        gemini: `a base URL would change the login of Gemini CLI, which has none chosen yet. For a key, put {"security":{"auth":{"selectedType":"gemini-api-key"}}} in ${file}.`,
      };
    },
  },
];
