import { basename, join } from "node:path";
import type { ProviderName } from "./providers.ts";
import { type Env, jsonIn } from "./settings.ts";

/** What is known of one agent. */
export interface Agent {
  /** Matches its program's or its package's name. */
  readonly name: RegExp;
  /** How to point it at Reprise. */
  readonly hint: string;
  /** Where it goes in place of the SDKs' default. */
  readonly defaults?: (env: Env, home: string) => Partial<Record<ProviderName, string>>;
}

const AGENTS: Agent[] = [
  {
    name: /^claude(-code)?$/,
    hint: `An ANTHROPIC_BASE_URL in Claude Code's settings.json wins over the environment. Give that URL to Reprise in the same variable, and add: --settings '{"env":{"ANTHROPIC_BASE_URL":"{anthropic}"}}'`,
  },
  {
    name: /^codex$/,
    hint: "Codex takes its base URL from a flag: reprise run -- codex -c openai_base_url={openai}",
    defaults(env, home) {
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
];

/** Programs whose first argument names the real one. */
const LAUNCHER = /^(npx|bunx|pnpx|pnpm|yarn|dlx|exec|env|node|-.*|\w+=.*)$/;

/** The known agent that a command starts, if any. */
export function agentOf(command: readonly string[]): Agent | undefined {
  const program = command.find((word) => !LAUNCHER.test(word) && !LAUNCHER.test(basename(word))) ?? "";
  const name = basename(program).replace(/@.*|\.(exe|cmd|js)$/, "");
  return AGENTS.find((agent) => agent.name.test(name));
}
