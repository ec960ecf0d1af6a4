import { APIS } from "@reprise/apis";
import type { Api, Provider } from "@reprise/apis";
import { CREDENTIALS, endToEnd } from "../http/headers.ts";
import { HttpError, notFound } from "../http/http-error.ts";
import type { UpstreamRequest } from "../network/upstream-client.ts";
import type { Call } from "../session/call.ts";

/** Where a request below a provider's mount leads. */
export interface RoutedPath {
  readonly provider: Provider;
  /** Set for a model call. */
  readonly api: Api | undefined;
  /** The path as it came, without its leading `/v1`, of which it had `versions`. */
  readonly path: string;
  readonly versions: number;
  /** The path as the most lenient upstream would read it, so that no spelling gets a model call past the limits. */
  readonly normal: string;
  readonly query: string;
}

export function findRoute(provider: Provider, method: string | undefined, rawPath: string, query: string): RoutedPath {
  const [prefix] = /^(\/+v1(?=\/|$))*/.exec(rawPath)!;
  const path = rawPath.slice(prefix.length);
  const segments = path
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .toLowerCase()
    .split(/[/\\]/)
    .map((segment) => segment.split(";")[0]!.trim())
    .filter((segment) => segment !== "");
  if (path.includes("#") || segments.some((segment) => /^(\.|%2e){1,2}$/.test(segment))) {
    throw new HttpError(400, "invalid_path", "The path holds a dot segment or a fragment.");
  }
  const normal = `/${segments.join("/")}`.replace(/^(\/v1(?=\/))+/, "");
  const api =
    method === "POST"
      ? Object.values(APIS).find((one) => one.provider === provider && one.route.test(normal))
      : undefined;
  return { provider, api, path, versions: prefix.split("v1").length - 1, normal, query };
}

/** The request that goes upstream for this one, but for its body. The origin is always the session's own upstream. */
export function upstreamRequest({ req, session }: Call, route: RoutedPath): Omit<UpstreamRequest, "body"> {
  const { provider } = route;
  const upstream = session.settings.upstreams.get(provider);
  if (!upstream) throw notFound(`This session has no ${provider.name} upstream to answer this path.`);
  const { base, apiKey } = upstream;
  const method = req.method!;
  if (apiKey !== undefined && !provider.lendable.test(`${method} ${route.normal}`)) {
    throw new HttpError(
      403,
      "not_lent",
      "This session's key is lent only for model calls, counting and the model list.",
    );
  }

  const headers = endToEnd(req.headers);
  if (session.settings.keyless.has(provider)) for (const name of CREDENTIALS) delete headers[name];
  if (apiKey !== undefined) {
    const [name, value] = provider.keyHeader(apiKey);
    headers[name] = value;
  }

  const basePath = base.pathname.replace(/\/+$/, "");
  const version = provider.needsVersion(route.normal, route.versions) && !basePath.endsWith("/v1") ? "/v1" : "";
  const query = base.search && route.query ? `${base.search}&${route.query.slice(1)}` : base.search + route.query;
  return { origin: base.origin, path: (basePath + version + route.path || "/") + query, method, headers };
}
