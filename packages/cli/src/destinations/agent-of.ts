import { basename } from "node:path";
import { KNOWN_AGENTS, type KnownAgent } from "@reprise/apis";

/** Programs whose first argument names the real one. */
const LAUNCHER = /^(npx|bunx|pnpx|pnpm|yarn|dlx|exec|env|node|-.*|\w+=.*)$/;

/** The known agent that a command starts, if any. */
export function agentOf(command: readonly string[]): KnownAgent | undefined {
  const program = command.find((word) => !LAUNCHER.test(word) && !LAUNCHER.test(basename(word))) ?? "";
  const name = basename(program).replace(/@.*|\.(exe|cmd|js)$/, "");
  return KNOWN_AGENTS.find((agent) => agent.name.test(name));
}
