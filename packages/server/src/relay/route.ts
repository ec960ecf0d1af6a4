import { APIS, PROVIDERS, type Api, type Provider } from "@reprise/apis";
import { apiOfPath } from "@reprise/apis/prompt-cache";
import { HttpError } from "../http/http-error.ts";
import type { Destination, Settings } from "../session/settings.ts";

/** Where a request below a provider's part of a session's URL leads, or below one of `via`. */
export interface RoutedPath {
  /** The provider whose errors the agent understands. */
  readonly provider: Provider;
  /** The APIs that the upstream may speak. */
  readonly apis: readonly Api[];
  /** Set for a model call. */
  readonly api: Api | undefined;
  readonly upstream: Destination | undefined;
  /** Whether the agent's credentials are dropped. */
  readonly isKeyless: boolean;
  /** The path as it came, and with its escapes decoded. */
  readonly path: string;
  readonly decoded: string;
  /** The path as the most lenient upstream would read it, so that no spelling gets a model call past the limits. */
  readonly normal: string;
  readonly query: string;
  /** The upstream's path and query for a path and a query of the agent's. */
  toUpstream(path: string, query: string): string;
  /** The path below the session's URL that leads to this path of the upstream, if there is one. */
  fromUpstream(path: string): string | undefined;
}

const ALL_APIS: readonly Api[] = Object.values(APIS);
const VERSIONS = /^(\/+v1(?=\/|$))*/;

function decode(path: string): string {
  return path.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** The path in lower case, with single slashes, and without parameters or a leading `/v1`. */
function normalize(path: string): string {
  const segments = decode(path)
    .toLowerCase()
    .split(/[/\\]/)
    .map((segment) => segment.split(";")[0]!.trim())
    .filter((segment) => segment !== "");
  if (path.includes("#") || segments.some((segment) => /^(\.|%2e){1,2}$/.test(segment))) {
    throw new HttpError(400, "invalid_path", "The path holds a dot segment or a fragment.");
  }
  return `/${segments.join("/")}`.replace(/^(\/v1(?=\/))+/, "");
}

function basePathOf(upstream: Destination | undefined): string {
  return upstream?.base.pathname.replace(/\/+$/, "") ?? "";
}

function below(base: string, path: string): string | undefined {
  return `${path}/`.startsWith(`${base}/`) ? path.slice(base.length) : undefined;
}

function providerRoute(
  settings: Settings,
  provider: Provider,
  isPost: boolean,
  path: string,
  query: string,
): RoutedPath {
  const upstream = settings.upstreams.get(provider);
  const apis = ALL_APIS.filter((api) => api.provider === provider);
  const normal = normalize(path);
  const basePath = basePathOf(upstream);
  return {
    provider,
    apis,
    api: isPost ? apis.find(({ route }) => route.test(normal)) : undefined,
    upstream,
    isKeyless: settings.keyless.has(provider),
    path,
    decoded: decode(path),
    normal,
    query,
    toUpstream(given, own) {
      const [versions] = VERSIONS.exec(given)!;
      const needsVersion = provider.needsVersion(normal, versions.split("v1").length - 1) && !basePath.endsWith("/v1");
      const search = upstream!.base.search;
      const both = search && own ? `${search}&${own.slice(1)}` : search + own;
      return (basePath + (needsVersion ? "/v1" : "") + given.slice(versions.length) || "/") + both;
    },
    fromUpstream(given) {
      const rest = below(basePath, given);
      return rest === undefined ? undefined : `/${provider.name}${provider.basePath}${rest}`;
    },
  };
}

/** Below `via`, the agent's path is the upstream's own. Nothing says which API it speaks, except that path. */
function viaRoute(settings: Settings, isPost: boolean, rest: string, query: string): RoutedPath {
  const [, index = "", path = ""] = /^\/(\d+)(.*)$/.exec(rest) ?? [];
  const upstream = settings.via[Number.parseInt(index)];
  const normal = normalize(below(basePathOf(upstream), path) ?? path);
  const byEnd = apiOfPath(normalize(`/base/${path}`));
  const api = isPost ? ALL_APIS.find(({ name, route }) => name === byEnd || route.test(normal)) : undefined;
  return {
    provider: (api ?? APIS.chat).provider,
    apis: ALL_APIS,
    api,
    upstream,
    isKeyless: false,
    path,
    decoded: decode(path),
    normal,
    query,
    toUpstream: (given, own) => (given || "/") + own,
    fromUpstream: (given) => `/via/${index}${given}`,
  };
}

export function providerNamed(section: string): Provider | undefined {
  return PROVIDERS.find(({ name }) => name === section);
}

/** Undefined if `section`, the first segment below the session's URL, is neither a provider's name nor `via`. */
export function findRoute(
  settings: Settings,
  method: string | undefined,
  section: string,
  path: string,
  query: string,
): RoutedPath | undefined {
  if (section === "via") return viaRoute(settings, method === "POST", path, query);
  const provider = providerNamed(section);
  return provider && providerRoute(settings, provider, method === "POST", path, query);
}
