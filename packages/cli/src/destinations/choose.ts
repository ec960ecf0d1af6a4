import { homedir } from "node:os";
import { KNOWN_AGENTS, type Provider, type ProviderName, PROVIDERS } from "@reprise/apis";
import { CommandError, EXIT } from "../exit.ts";
import { agentOf } from "./agent-of.ts";
import { dotenvFiles, type Env, foldersFrom, settingsReader, workingFolder } from "./settings.ts";

/** What a command is started with. */
export interface Surroundings {
  command: readonly string[];
  env: Env;
  cwd: string | undefined;
  home: string;
}

/** Where one provider's calls would have gone. */
export interface Destination {
  provider: Provider<ProviderName>;
  baseURL: string;
  /** False if only the command's placeholder may lead here, since SDKs mean another address. */
  setsVariable: boolean;
}

/** The calls that Reprise relays. */
export interface Plan {
  destinations: Destination[];
  /** Further variables that hold a base URL, each with its value. */
  via: Record<string, string>;
  /** Sentences on calls that may go past Reprise. */
  notes: string[];
}

/** The flags that bear on a plan. */
export interface PlanOptions {
  via?: readonly string[];
  leave?: readonly string[];
  /** No call is going to reach a provider, so there is no wrong one to fear. */
  isOffline?: boolean;
}

export function surroundingsOf(command: readonly string[]): Surroundings {
  return { command, env: process.env, cwd: workingFolder(), home: homedir() };
}

function isBaseURL(text: string): boolean {
  return /^https?:\/\/[^/@]+(\/|$)/i.test(text) && URL.canParse(text);
}

function baseURLIn(env: Env, variable: string): string {
  const url = env[variable]?.trim() ?? "";
  if (isBaseURL(url)) return url;
  // The value is not quoted, since it may hold a password.
  const found = url ? "with no user name or password" : "but it is not set";
  throw new CommandError(`Expected ${variable} to be an http or https URL${url ? "" : ","} ${found}.`, EXIT.notStarted);
}

function rootOf(url: string): string {
  return url.trim().replace(/(\/v1)?\/*$/, "");
}

/** Where a program may find variables: the environment first, then the dotenv files that it may load. */
function sourcesOf(provider: Provider, { env, cwd, home }: Surroundings): { file: string; env: Env }[] {
  const folders = foldersFrom(cwd);
  return [
    { file: "the environment", env },
    ...dotenvFiles(folders, [".env.local", ".env"]),
    ...dotenvFiles([...folders, home], provider.dotenvFiles ?? []),
  ];
}

/** Says why setting the provider's variable might change where calls go, or who pays for them. */
function doubtAbout(provider: Provider, surroundings: Surroundings): string | undefined {
  const { baseUrlVariable, aliases, rivals = [], defaultURL } = provider;
  const settings = settingsReader(surroundings.env, surroundings.home);
  const leadsElsewhere = (url: unknown): boolean =>
    typeof url === "string" && url.trim() !== "" && rootOf(url) !== rootOf(defaultURL);
  const advice = `may send them to another provider. Set ${baseUrlVariable} to where they should go.`;
  for (const { file, env } of sourcesOf(provider, surroundings)) {
    const name = [baseUrlVariable, ...rivals, ...aliases].find((variable) => leadsElsewhere(env[variable]));
    if (name) return `${name} in ${file} ${advice}`;
  }
  const configured = provider.configured?.(settings);
  if (leadsElsewhere(configured?.url)) return `the base URL in ${configured!.file} ${advice}`;
  const command = agentOf(surroundings.command);
  return KNOWN_AGENTS.map((agent) => agent.loginRisks?.(settings, agent === command)[provider.name]).find(Boolean);
}

/**
 * Some programs prefer an alias to the variable that Reprise sets. This adds each alias to `via`, so that its calls are
 * relayed to its own URL, and returns a note for each with which that cannot be done.
 */
function addAliases(via: Plan["via"], provider: Provider, surroundings: Surroundings): string[] {
  const sources = sourcesOf(provider, surroundings);
  const notes: string[] = [];
  for (const alias of provider.aliases) {
    const source = sources.find(({ env }) => env[alias]?.trim());
    const url = source?.env[alias]!.trim();
    if (!url) continue;
    if (source === sources[0] && isBaseURL(url)) via[alias] = url;
    else
      notes.push(
        `Calls that follow ${alias} in ${source!.file} are not counted. Export it, as a URL with no password.`,
      );
  }
  return notes;
}

/**
 * Decides where the command's calls would have gone without Reprise. Where that is in doubt, the provider gets no
 * destination and a note says why: a guess could hand a key and prompts to a company that was never meant to have them.
 */
export function choosePlan(surroundings: Surroundings, { via = [], leave = [], isOffline }: PlanOptions = {}): Plan {
  const { command, env, home } = surroundings;
  const plan: Plan = { destinations: [], via: {}, notes: [] };
  for (const variable of via) plan.via[variable] = baseURLIn(env, variable);

  for (const provider of PROVIDERS) {
    const { name, baseUrlVariable, defaultURL } = provider;
    const hasPlaceholder = command.some((word) => word.includes(`{${name}}`));
    if (leave.includes(name)) {
      if (hasPlaceholder) throw new CommandError(`Cannot fill in {${name}} with --leave ${name}.`, EXIT.usage);
      continue;
    }
    delete plan.via[baseUrlVariable];
    const aliasNotes = addAliases(plan.via, provider, surroundings);
    if (isOffline || env[baseUrlVariable]?.trim()) {
      const baseURL = isOffline ? defaultURL : baseURLIn(env, baseUrlVariable);
      plan.destinations.push({ provider, baseURL, setsVariable: true });
      plan.notes.push(...aliasNotes);
      continue;
    }
    const own = hasPlaceholder ? agentOf(command)?.defaults?.(settingsReader(env, home))[name] : undefined;
    const doubt = own ? undefined : doubtAbout(provider, surroundings);
    if (!doubt) {
      plan.destinations.push({ provider, baseURL: own ?? defaultURL, setsVariable: !own });
      plan.notes.push(...aliasNotes);
    } else if (hasPlaceholder)
      throw new CommandError(`Cannot tell where calls to {${name}} go: ${doubt}`, EXIT.notStarted);
    else {
      const relayed = [...provider.aliases, ...(provider.rivals ?? [])].filter((variable) => variable in plan.via);
      const except = relayed.length > 0 ? `, except through ${relayed.join(" and ")},` : "";
      plan.notes.push(`Calls to ${provider.label}'s API${except} are left alone and not counted: ${doubt}`);
    }
  }
  return plan;
}

/** The keys that an agent could print from its environment into a conversation. */
export function keysIn(env: Env): string[] {
  return Object.keys(env).flatMap((name) => (/(API_KEY|AUTH_TOKEN)$/i.test(name) ? [env[name] ?? ""] : []));
}
