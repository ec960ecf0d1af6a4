// Reads the proxy variables as curl and Python's HTTP clients do, since agents are built on those.
import { BlockList, isIP } from "node:net";
import { type Env, settingError } from "./setting-error.ts";

/** A proxy, and the variable that named it. */
export interface ProxyChoice {
  readonly variable: string;
  readonly url: URL;
  readonly username: string;
  readonly password: string;
}

/** The lower-case spelling wins, even when it is empty. */
function settingIn(env: Env, name: string): { variable: string; value: string } {
  const variable = env[name] === undefined ? name.toUpperCase() : name;
  return { variable, value: env[variable]?.trim() ?? "" };
}

/** `range` is an address, or an address and a number of bits, as in `10.0.0.0/8`. */
function isInRange(host: string, range: string): boolean {
  const [address = "", bits] = range.split("/");
  const version = isIP(address);
  const [family, allBits] = version === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  if (isIP(host) !== version || (bits !== undefined && !(/^\d+$/.test(bits) && Number(bits) <= allBits))) return false;
  const list = new BlockList();
  list.addSubnet(address, Number(bits ?? allBits), family);
  return list.check(host, family);
}

/** Whether one entry of `NO_PROXY` names the upstream. A name also stands for every name below it. */
function names(entry: string, upstream: URL): boolean {
  if (entry === "*") return true;
  const host = upstream.hostname.replace(/^\[|\]$|\.$/g, "");
  // An IPv6 address has colons of its own, and so needs brackets before a port.
  const [, name = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (port && port !== (upstream.port || (upstream.protocol === "https:" ? "443" : "80"))) return false;
  const bare = name.replace(/^\*?\.|[[\]]|\.$/g, "");
  if (isIP(bare.split("/")[0]!)) return isInRange(host, bare);
  return host === bare || (!isIP(host) && host.endsWith(`.${bare}`));
}

/** The proxy for an upstream, or `undefined` to go direct. Throws if one is asked for that cannot be used. */
export function proxyFor(upstream: URL, env: Env): ProxyChoice | undefined {
  const own = settingIn(env, `${upstream.protocol.slice(0, -1)}_proxy`);
  const { variable, value } = own.value ? own : settingIn(env, "all_proxy");
  const exceptions =
    settingIn(env, "no_proxy")
      .value.toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  if (!value || exceptions.some((entry) => names(entry, upstream))) return undefined;

  try {
    // The proxy resolves the upstream's name either way, which is what the `h` asks for.
    const url = new URL(value.includes("://") ? value.replace(/^socks(5h)?:/i, "socks5:") : `http://${value}`);
    if (/^(https?|socks5):$/.test(url.protocol) && url.hostname) {
      return { variable, url, username: decodeURIComponent(url.username), password: decodeURIComponent(url.password) };
    }
  } catch {
    // The error would quote the address, with its password.
  }
  throw settingError(`Expected ${variable} to be an http, https or socks5 URL. Reprise does not go around a proxy.`);
}
