import { CommandError, EXIT } from "../exit.ts";
import { agentOf } from "./agents.ts";
import { type Provider, type ProviderName, PROVIDERS } from "./providers.ts";
import { dotenvFiles, type Env } from "./settings.ts";

/** What a command is started with. */
export interface Surroundings {
  command: readonly string[];
  env: Env;
  cwd: string;
  home: string;
}

/** Where one provider's calls are relayed to. */
export interface Route {
  provider: ProviderName;
  baseURL: string;
  /** False if only the command's placeholder may lead here, since SDKs mean another address. */
  setsVariable: boolean;
}

function rootOf(url: string): string {
  return url.trim().replace(/(\/v1)?\/*$/, "");
}

/** Names a setting that may send the command elsewhere than the default, and that Reprise's variable would override. */
function rivalOf(provider: Provider, { env, cwd, home }: Surroundings): string | undefined {
  const leadsElsewhere = (url: unknown): boolean =>
    typeof url === "string" && url.trim() !== "" && rootOf(url) !== rootOf(provider.defaultURL);
  for (const source of [{ file: "the environment", env }, ...dotenvFiles(cwd)]) {
    const name = [provider.variable, ...provider.rivals].find((variable) => leadsElsewhere(source.env[variable]));
    if (name) return `${name} in ${source.file}`;
  }
  const configured = provider.configured?.(env, home);
  return leadsElsewhere(configured?.url) ? `base_url in ${configured!.file}` : undefined;
}

/**
 * Decides where the command's calls would have gone without Reprise. Where that is in doubt, the provider gets no
 * route and a note says why: a guess could hand a key and prompts to a company that was never meant to have them.
 */
export function chooseRoutes(surroundings: Surroundings): { routes: Route[]; notes: string[] } {
  const { command, env, home } = surroundings;
  const routes: Route[] = [];
  const notes: string[] = [];
  for (const name of Object.keys(PROVIDERS) as ProviderName[]) {
    const provider = PROVIDERS[name];
    const { variable, label } = provider;
    const given = env[variable]?.trim();
    if (given) {
      // The value is not quoted, since it may hold a password.
      if (!/^https?:\/\/[^/@]+(\/|$)/i.test(given) || !URL.canParse(given)) {
        throw new CommandError(
          `Expected ${variable} to be an http or https URL with no user name or password.`,
          EXIT.notStarted,
        );
      }
      routes.push({ provider: name, baseURL: given, setsVariable: true });
      continue;
    }
    const hasPlaceholder = command.some((word) => word.includes(`{${name}}`));
    const own = hasPlaceholder ? agentOf(command)?.defaults?.(env, home)[name] : undefined;
    const rival = own ? undefined : rivalOf(provider, surroundings);
    if (!rival) {
      routes.push({ provider: name, baseURL: own ?? provider.defaultURL, setsVariable: !own });
      continue;
    }
    const advice = `${rival} may send them to another provider. Set ${variable} to where they should go.`;
    if (hasPlaceholder) throw new CommandError(`Cannot tell where calls to {${name}} go: ${advice}`, EXIT.notStarted);
    notes.push(`Calls to ${label}'s API were left alone and not counted: ${advice}`);
  }
  return { routes, notes };
}

/** The command and its environment, pointed at a session that has `routes` as its upstreams. */
export function pointAt(
  sessionEnv: Env,
  routes: readonly Route[],
  surroundings: Surroundings,
): { command: string[]; env: Env } {
  let command = [...surroundings.command];
  const env = { ...surroundings.env };
  for (const { provider, setsVariable } of routes) {
    const { variable } = PROVIDERS[provider];
    const url = sessionEnv[variable]!;
    command = command.map((word) => word.replaceAll(`{${provider}}`, url));
    if (setsVariable) env[variable] = url;
  }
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
