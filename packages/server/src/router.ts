import type { IncomingMessage, ServerResponse } from "node:http";
import { cut, end, JSON_TYPE, jsonAnswer, sendAnswer } from "./answer.ts";
import type { Provider } from "./apis/api.ts";
import { providers } from "./apis/index.ts";
import { openai } from "./apis/openai.ts";
import type { Call, Shared } from "./call.ts";
import { serveModelCall } from "./model-call.ts";
import type { OpenSession } from "./open-session.ts";
import { notFound, Refusal, unknownSession } from "./refusal.ts";
import { relayOther } from "./relay.ts";
import { parseOrRefuse, plainBody, withBody } from "./request-body.ts";
import { findRoute, upstreamRequest } from "./route.ts";

/** The secret, the first segment below it, the rest of the path, and the query. */
const TARGET = /^\/s\/([^/?]+)\/*([^/?]*)([^?]*)(.*)$/;

/** Answers one request to the server. */
export function serve(
  req: IncomingMessage,
  res: ServerResponse,
  sessions: ReadonlyMap<string, OpenSession>,
  shared: Shared,
): void {
  const [, secret = "", section = "", path = "", query = ""] = TARGET.exec(req.url ?? "") ?? [];
  const provider = providers.find(({ name }) => name === section);
  const session = sessions.get(secret);
  if (!session) return refuse(res, provider, unknownSession());

  const controller = new AbortController();
  const call: Call = { req, res, session, shared, signal: controller.signal };
  let isServed = false;
  res.on("close", () => isServed || res.writableFinished || controller.abort());
  const serving = provider ? serveProvider(call, provider, path, query) : serveShared(call, section + path);
  const served = serving.then(
    () => void (isServed = true),
    (error: unknown) => {
      isServed = true;
      if (error instanceof Refusal) return refuse(res, provider, error);
      if (call.signal.aborted || req.socket.destroyed) return cut(res);
      session.error = error;
      refuse(res, provider, new Refusal(500, "internal_error", "Reprise could not serve this request."));
    },
  );
  session.track(controller, served);
}

async function serveProvider(call: Call, provider: Provider, path: string, query: string): Promise<void> {
  // Clients that try a WebSocket first fall back at once only on this status.
  if (/websocket/i.test(call.req.headers.upgrade ?? "")) {
    throw new Refusal(426, "websocket_unsupported", "Reprise serves no WebSocket. Send the request over HTTP.");
  }
  const route = findRoute(provider, call.req.method, path, query);
  if (route.api) return serveModelCall(call, route, route.api);
  const request = upstreamRequest(call, route);
  return withBody(call, (body) => relayOther(call, { ...request, body: [body] }));
}

/** The JSON that a session shares with its tools. */
async function serveShared(call: Call, path: string): Promise<void> {
  const { view, settings } = call.session;
  switch (`${call.req.method} ${path}`) {
    case "GET task":
      return sendAnswer(call, jsonAnswer(settings.task ?? null));
    case "GET state":
      // Written at once, since a callback may change the state while a long one is sent.
      return sendAnswer(call, jsonAnswer(JSON.parse(JSON.stringify(view.state ?? null))));
    case "PUT state":
      return withBody(call, async (sent) => {
        const text = new TextDecoder().decode(await plainBody(call, sent));
        view.state = parseOrRefuse((): unknown => JSON.parse(text));
        call.res.writeHead(204);
        await end(call);
      });
    default:
      throw notFound("A session serves /openai, /anthropic, GET and PUT /state, and GET /task.");
  }
}

function refuse(res: ServerResponse, provider: Provider | undefined, refusal: Refusal): void {
  if (res.headersSent) return cut(res);
  res.statusCode = refusal.status;
  res.setHeader("content-type", JSON_TYPE);
  // Only an upstream's failure may pass. Retrying a callback's would pay for its turn again.
  if (refusal.status !== 502) res.setHeader("x-should-retry", "false");
  res.end(JSON.stringify((provider ?? openai).errorBody(refusal)));
}
