import type { Plan, Surroundings } from "./choose.ts";
import type { Env } from "./settings.ts";

/** The command and its environment, pointed at a session that was opened for `plan`. */
export function pointAt(sessionEnv: Env, plan: Plan, surroundings: Surroundings): { command: string[]; env: Env } {
  let command = [...surroundings.command];
  const env = { ...surroundings.env };
  for (const { provider, setsVariable } of plan.destinations) {
    const url = sessionEnv[provider.baseUrlVariable]!;
    command = command.map((word) => word.replaceAll(`{${provider.name}}`, url));
    if (setsVariable) env[provider.baseUrlVariable] = url;
  }
  for (const variable of Object.keys(plan.via)) env[variable] = sessionEnv[variable];
  // A proxy elsewhere cannot reach this machine's loopback. The server takes the proxy in the command's place.
  if (Object.keys(env).some((name) => /^(https?|all)_proxy$/i.test(name) && env[name])) {
    for (const [name, twin] of [
      ["NO_PROXY", "no_proxy"],
      ["no_proxy", "NO_PROXY"],
    ] as const) {
      const hosts = surroundings.env[name] || surroundings.env[twin];
      env[name] = hosts === "*" ? hosts : hosts ? `${hosts},127.0.0.1` : "127.0.0.1";
    }
  }
  return { command, env };
}
