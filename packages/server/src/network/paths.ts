import { Buffer } from "node:buffer";
import { isIP } from "node:net";
import type { Dispatcher } from "undici";
// Bun has a stub under undici's bare name.
import undici from "undici/index.js";
import { trustedBy } from "./certificates.ts";
import { type ProxyChoice, proxyFor } from "./proxy-choice.ts";
import type { Env } from "./setting-error.ts";

/** How requests reach one upstream. */
export interface Path {
  readonly dispatcher: Dispatcher;
  /** The variable that named the proxy on the way, if there is one. */
  readonly proxyVariable?: string | undefined;
}

/** Gives the proxy each request with its whole URL. Many proxies allow tunnels to port 443 only. */
function forwardingTo(proxy: URL, headers: object, connect: object, upstream: URL): Dispatcher {
  // Without this, undici would check an https proxy's certificate against the upstream's name.
  const servername = isIP(proxy.hostname) ? undefined : proxy.hostname;
  const connector = undici.buildConnector(connect);
  return new undici.Pool(proxy.origin, {
    connect: (options, callback) => connector({ ...options, servername }, callback),
  }).compose((dispatch) => (request, handler) => {
    const withProxy = { ...(request.headers as Record<string, string>), ...headers, host: upstream.host };
    return dispatch({ ...request, path: upstream.origin + request.path, headers: withProxy }, handler);
  });
}

function through({ url, username, password }: ProxyChoice, connect: object, upstream: URL): Dispatcher {
  // undici's types leave `requestTls` out for SOCKS.
  if (url.protocol === "socks5:") return new undici.Socks5ProxyAgent(url, { requestTls: connect } as object);
  const login = Buffer.from(`${username}:${password}`).toString("base64");
  const headers = username || password ? { "proxy-authorization": `Basic ${login}` } : {};
  if (upstream.protocol === "http:") return forwardingTo(url, headers, connect, upstream);
  return new undici.ProxyAgent({ uri: url.origin, headers, requestTls: connect, proxyTls: connect, allowH2: false });
}

/** A pool of connections for each upstream, through the proxy and with the certificates that the environment names. */
export class Paths {
  readonly #env: Env;
  readonly #paths = new Map<string, Path>();
  #trust: object | undefined;

  constructor(env: Env) {
    this.#env = env;
  }

  to(origin: string): Path {
    let path = this.#paths.get(origin);
    if (!path) this.#paths.set(origin, (path = this.#open(new URL(origin))));
    return path;
  }

  #open(upstream: URL): Path {
    const proxy = proxyFor(upstream, this.#env);
    const usesTls = upstream.protocol === "https:" || proxy?.url.protocol === "https:";
    const connect = usesTls ? (this.#trust ??= { secureContext: trustedBy(this.#env) }) : {};
    if (proxy) return { dispatcher: through(proxy, connect, upstream), proxyVariable: proxy.variable };
    // Unlike a bare pool, an agent lets go of an upstream's pool once its last connection has closed.
    return { dispatcher: new undici.Agent({ connect, allowH2: false }) };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#paths.values()].map(({ dispatcher }) => dispatcher.destroy()));
  }
}
