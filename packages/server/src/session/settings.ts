import { APIS, PROVIDERS, type JsonObject, type Provider } from "@reprise/apis";
import { isObject } from "@reprise/apis/json";
import { deepFreeze } from "@reprise/body-cache/decode";
import { LIMIT_KEYS } from "./ledger.ts";
import type { Limits, SessionOptions, Upstream } from "./session.ts";

/** An upstream, checked. */
export interface Destination {
  readonly base: URL;
  readonly apiKey: string | undefined;
}

/** A session's options, checked, and safe from later changes by the caller. */
export interface Settings extends Omit<SessionOptions, "upstream" | "via" | "state"> {
  readonly upstreams: ReadonlyMap<Provider, Destination>;
  readonly via: readonly (Destination & { readonly variable: string })[];
  /** The providers for which the agent needs no key, and whose credentials are dropped. */
  readonly keyless: ReadonlySet<Provider>;
  readonly overrides: JsonObject | undefined;
  readonly limits: Limits;
}

const CALLBACKS = ["respond", "generate", "stop", "user", "onTurn", "onCall"] as const;
const OPTIONS = [...CALLBACKS, "upstream", "via", "nonFinite", "overrides", "limits", "keepTurns", "task", "state"];

/** A misspelt limit would be no limit, so unknown keys are refused. */
function expectKeys(what: string, value: unknown, known: readonly string[]): void {
  if (!isObject(value)) throw new TypeError(`Expected ${what} to be an object`);
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new TypeError(`Expected only ${known.join(", ")} in ${what}, got "${unknown}"`);
}

// No message repeats the URL or the key: either may hold a secret.
function readBaseURL(what: string, url: string): URL {
  const base = URL.canParse(url) ? new URL(url) : undefined;
  if (!base || !/^https?:$/.test(base.protocol) || base.username || base.password) {
    throw new TypeError(`Expected ${what} to be an http or https URL with no user name or password`);
  }
  return base;
}

function readUpstream(what: string, upstream: Upstream): Destination {
  expectKeys(what, upstream, ["baseURL", "apiKey"]);
  const base = readBaseURL(`${what}.baseURL`, upstream.baseURL);
  const { apiKey } = upstream;
  if (apiKey !== undefined && (typeof apiKey !== "string" || !/^[ -~]+$/.test(apiKey.trim()))) {
    throw new TypeError(`Expected ${what}.apiKey to be one line of ASCII text, and not empty`);
  }
  return { base, apiKey: apiKey?.trim() };
}

function readVia(via: Record<string, string>): Settings["via"] {
  if (!isObject(via)) throw new TypeError("Expected via to be an object");
  return Object.entries(via).map(([variable, url]) => ({
    variable,
    base: readBaseURL(`via.${variable}`, url),
    apiKey: undefined,
  }));
}

function readOverrides(overrides: unknown): JsonObject | undefined {
  if (overrides === undefined) return undefined;
  if (!isObject(overrides)) throw new TypeError("Expected overrides to be an object");
  const copy = JSON.parse(JSON.stringify(overrides)) as JsonObject;
  if ("stream" in copy) throw new TypeError("Expected no stream in overrides: the agent could not read its answer");
  return Object.keys(copy).length > 0 ? deepFreeze(copy) : undefined;
}

export function readSettings(options: SessionOptions): Settings {
  expectKeys("the session's options", options, OPTIONS);
  const { upstream = {}, via = {}, limits = {}, state: _, ...rest } = options;
  for (const name of CALLBACKS) {
    if (rest[name] !== undefined && typeof rest[name] !== "function") {
      throw new TypeError(`Expected ${name} to be a function, got ${typeof rest[name]}`);
    }
  }
  if (![undefined, "null", "constants"].includes(rest.nonFinite)) {
    throw new TypeError(`Expected nonFinite to be "null" or "constants", got ${rest.nonFinite}`);
  }
  expectKeys("limits", limits, LIMIT_KEYS);
  for (const key of LIMIT_KEYS) {
    const limit = limits[key] ?? Infinity;
    if (!(limit >= 0 && (Number.isInteger(limit) || limit === Infinity))) {
      throw new RangeError(`Expected limits.${key} to be a whole number of at least 0, got ${limit}`);
    }
  }

  expectKeys(
    "upstream",
    upstream,
    PROVIDERS.map(({ name }) => name),
  );
  const upstreams = new Map(
    PROVIDERS.flatMap((provider) => {
      const given = upstream[provider.name];
      return given === undefined ? [] : [[provider, readUpstream(`upstream.${provider.name}`, given)] as const];
    }),
  );
  const keyless = new Set(
    PROVIDERS.filter((provider) => (upstreams.has(provider) ? upstreams.get(provider)!.apiKey : rest.respond)),
  );
  if (rest.generate) keyless.add(APIS.chat.provider);
  const settings = {
    ...rest,
    upstreams,
    via: readVia(via),
    keyless,
    limits: { ...limits },
    overrides: readOverrides(rest.overrides),
  };
  // With an empty `env`, the agent would call its provider directly, and nothing would stop it.
  const isLimited = rest.stop || LIMIT_KEYS.some((key) => limits[key] != null);
  if (isLimited && upstreams.size + keyless.size + settings.via.length === 0) {
    throw new TypeError("Expected upstream, via, respond or generate in a session that has limits or stop");
  }
  return settings;
}
