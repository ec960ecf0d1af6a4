import type { Buffer } from "node:buffer";
import { APIS } from "@reprise/apis";
import { objectOf } from "@reprise/apis/json";
import { end, sendHead, write } from "../http/answer.ts";
import { canDecode, codingOf, createDecompressor, type Decompressor } from "../http/compression.ts";
import { sessionEnded } from "../http/http-error.ts";
import { withBody, withPlainBody } from "../http/request-body.ts";
import { MAX_ANSWER_BYTES, type UpstreamRequest } from "../network/upstream-client.ts";
import type { Call } from "../session/call.ts";
import { forward, upstreamRequest } from "./forward.ts";
import type { RoutedPath } from "./route.ts";
import { UsageScanner } from "./usage-scanner.ts";

/** Cancelling a response or labelling a stored completion gives back that earlier call's usage. */
const ECHOES_USAGE = /\/(cancel|completions\/[^/]+)$/;

/** Relays a request that is no model call, and counts the usage that its answer states. */
export function relayOtherCall(call: Call, route: RoutedPath): Promise<void> {
  const { req, session, signal } = call;
  const { apis, normal } = route;
  const request = upstreamRequest(call, route);
  const mayCost = req.method === "POST" && !ECHOES_USAGE.test(normal);
  const isPaid = mayCost && (session.paidRoutes.has(normal) || apis.some(({ paidRoute }) => paidRoute.test(normal)));
  return withBody(call, async (body) => {
    if (isPaid && !(await session.ledger.admitOther(signal))) throw sessionEnded();
    const model = mayCost ? await modelOf(call, route, body) : undefined;
    const startedAt = Date.now();
    const start = performance.now();
    // Providers also serve each other's APIs, so those are tried too, after their own.
    const scanner = mayCost ? new UsageScanner([...new Set([...apis, ...Object.values(APIS)])]) : undefined;
    const seen: { status?: number } = {};
    try {
      await relay(call, route, { ...request, body: [body] }, scanner, seen);
    } finally {
      const usage = scanner?.usage;
      if (usage) session.paidRoutes.add(normal);
      session.recordCall({
        path: route.path,
        status: seen.status,
        failed: false,
        model,
        upstream: request.origin,
        usage,
        unmetered: (isPaid && !usage && seen.status !== undefined && seen.status < 300) || undefined,
        startedAt,
        durationMs: performance.now() - start,
      });
    }
    await end(call);
  });
}

async function relay(
  call: Call,
  route: RoutedPath,
  request: UpstreamRequest,
  scanner: UsageScanner | undefined,
  seen: { status?: number },
): Promise<void> {
  let decompressor: Decompressor | undefined;
  try {
    await forward(call, route, request, (head) => {
      seen.status = head.status;
      sendHead(call.res, head);
      if (!scanner || /^(audio|image|video)\//.test(String(head.headers["content-type"])))
        return (chunk) => write(call, chunk);
      const coding = codingOf(head.headers["content-encoding"]);
      if (coding && canDecode(coding))
        decompressor = createDecompressor(coding, MAX_ANSWER_BYTES, (plain) => scanner.push(plain));
      return (chunk) => {
        if (decompressor) return decompressor.decode(chunk).then(() => write(call, chunk));
        scanner.push(chunk);
        return write(call, chunk);
      };
    });
  } finally {
    decompressor?.close();
  }
}

/** The model that a request names. A body that cannot be read is relayed all the same. */
async function modelOf(call: Call, { apis, decoded }: RoutedPath, body: Buffer): Promise<string | undefined> {
  const isJson = /json/i.test(call.req.headers["content-type"] ?? "");
  const read = async (plain: Buffer): Promise<unknown> => call.session.decode(plain).body;
  const request = objectOf(isJson && (await withPlainBody(call, body, read).catch(() => undefined)));
  return apis.map((api) => api.modelOf(request, decoded)).find(Boolean);
}
