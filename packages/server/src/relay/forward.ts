import type { Buffer } from "node:buffer";
import { PROVIDERS } from "@reprise/apis";
import { canDecode, codingOf, createDecompressor, decodableOnly, type Decompressor } from "../http/compression.ts";
import { endToEnd, type Head } from "../http/headers.ts";
import { notFound, notLent } from "../http/http-error.ts";
import { MAX_ANSWER_BYTES, type ChunkSink, type UpstreamRequest } from "../network/upstream-client.ts";
import type { Call } from "../session/call.ts";
import { isSecret } from "../session/keys.ts";
import { KeyMask } from "./key-mask.ts";
import type { RoutedPath } from "./route.ts";

/** Whatever says who the agent is, or whose account pays. */
const CREDENTIAL_HEADERS = ["cookie", ...PROVIDERS.flatMap((provider) => provider.credentialHeaders)];

function withoutParameters(query: string, names: readonly string[] = []): string {
  const kept = query
    .slice(1)
    .split("&")
    .filter((pair) => !names.some((name) => new URLSearchParams(pair).has(name)));
  return kept.join("") === "" ? "" : `?${kept.join("&")}`;
}

/** The request that goes upstream for this one, but for its body. The origin is always the session's own upstream. */
export function upstreamRequest({ req }: Call, route: RoutedPath, path = route.path): Omit<UpstreamRequest, "body"> {
  const { provider, upstream, isKeyless } = route;
  if (!upstream) throw notFound(`This session has no ${provider.name} upstream to answer this path.`);
  const { base, apiKey } = upstream;
  const method = req.method!;
  if (apiKey !== undefined && !provider.lendable.test(`${method} ${route.normal}`)) {
    throw notLent("This session's key is lent only for model calls, counting and the model list.");
  }

  const headers = endToEnd(req.headers);
  if (headers["accept-encoding"]) headers["accept-encoding"] = decodableOnly(String(headers["accept-encoding"]));
  if (isKeyless) for (const name of CREDENTIAL_HEADERS) delete headers[name];
  if (apiKey !== undefined) {
    const [name, value] = provider.keyHeader(apiKey);
    headers[name] = value;
  }
  const query = isKeyless ? withoutParameters(route.query, provider.credentialParameters) : route.query;
  return { origin: base.origin, path: route.toUpstream(path, query), method, headers };
}

/** Where a redirect leads as the agent has to read it: through the session again, or else to the full address. */
function relocate({ root }: Call, route: RoutedPath, { origin, path }: UpstreamRequest, location: string): string {
  if (!URL.canParse(location, origin + path)) return location;
  const target = new URL(location, origin + path);
  const below = target.origin === origin ? route.fromUpstream(target.pathname) : undefined;
  if (below !== undefined) return root + below + target.search;
  return URL.canParse(location) ? location : target.href;
}

/** Sends a request upstream. Its answer reaches `onHead` with redirects made usable, and with a lent key hidden. */
export async function forward(
  call: Call,
  route: RoutedPath,
  request: UpstreamRequest,
  onHead: (head: Head) => ChunkSink,
): Promise<void> {
  const { apiKey = "" } = route.upstream!;
  const mask = isSecret(apiKey) ? new KeyMask(apiKey) : undefined;
  let decompressor: Decompressor | undefined;
  let sink!: ChunkSink;
  const pass = (bytes: Buffer): ReturnType<ChunkSink> => (bytes.length > 0 ? sink(bytes) : undefined);
  try {
    await call.shared.client.send(request, call.signal, (head) => {
      const { headers } = head;
      if (typeof headers.location === "string") headers.location = relocate(call, route, request, headers.location);
      if (!mask) return onHead(head);

      for (const [name, value = ""] of Object.entries(headers)) {
        headers[name] = Array.isArray(value) ? value.map((one) => mask.hide(one)) : mask.hide(value);
      }
      // A key cannot be found in compressed bytes.
      const coding = codingOf(headers["content-encoding"]);
      if (coding && canDecode(coding)) {
        decompressor = createDecompressor(coding, MAX_ANSWER_BYTES);
        delete headers["content-encoding"];
        delete headers["content-length"];
      }
      sink = onHead(head);
      return (chunk) =>
        decompressor ? decompressor.decode(chunk).then((plain) => pass(mask.push(plain))) : pass(mask.push(chunk));
    });
    if (mask) await pass(mask.flush());
  } finally {
    decompressor?.close();
  }
}
