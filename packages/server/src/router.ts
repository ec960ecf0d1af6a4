import type { IncomingMessage, ServerResponse } from "node:http";
import { APIS, PROVIDERS, type Provider } from "@reprise/apis";
import { checkJsonLimits } from "@reprise/body-cache/decode";
import { toJsonBytes } from "@reprise/json-bytes";
import { serveModelCall } from "./call/model-call.ts";
import { cut, end, JSON_TYPE, jsonAnswer, sendAnswer } from "./http/answer.ts";
import { HttpError, notFound, unknownSession } from "./http/http-error.ts";
import { parseOrRefuse, withBody, withPlainBody } from "./http/request-body.ts";
import { relayOtherCall } from "./relay/relay-other-call.ts";
import { findRoute, providerNamed, type RoutedPath } from "./relay/route.ts";
import type { Call, Shared } from "./session/call.ts";
import type { OpenSession } from "./session/open-session.ts";

/** The secret, the first segment below it, the rest of the path, and the query. */
const TARGET = /^\/s\/([^/?]+)\/*([^/?]*)([^?]*)(.*)$/;

/** What the router needs of its server. */
export interface Site {
  /** Each open session, by both of its secrets. */
  readonly sessions: ReadonlyMap<string, OpenSession>;
  readonly shared: Shared;
  /** The path of the server's public URL, which a proxy in front may or may not have taken off. */
  readonly prefix: string;
  readonly onRequest: ((req: IncomingMessage, res: ServerResponse) => void) | undefined;
}

/** Answers one request to the server. */
export function serve(req: IncomingMessage, res: ServerResponse, { sessions, shared, prefix, onRequest }: Site): void {
  if (req.url!.startsWith(`${prefix}/s/`)) req.url = req.url!.slice(prefix.length);
  const [, secret, section = "", path = "", query = ""] = TARGET.exec(req.url!) ?? [];
  if (secret === undefined && onRequest) return onRequest(req, res);
  let provider = providerNamed(section);
  const session = sessions.get(secret ?? "");
  if (!session) return refuse(req, res, provider, unknownSession());

  const controller = new AbortController();
  const call: Call = { req, res, session, shared, root: `${prefix}/s/${secret}`, signal: controller.signal };
  // `writableFinished` will not do: it is also true of an answer that was ended after its connection broke.
  let isFinished = false;
  res.on("finish", () => (isFinished = true)).on("close", () => isFinished || controller.abort());

  const answer = async (): Promise<void> => {
    const route = findRoute(session.settings, req.method, section, path, query);
    provider = route?.provider;
    if (route) return serveRoute(call, route);
    if (secret === session.secret) return serveShared(call, section + path);
    throw new HttpError(403, "models_only", "The URLs in a session's env lead only to the models.");
  };
  const served = answer().catch((error: unknown) => {
    if (error instanceof HttpError) return refuse(req, res, provider, error);
    if (call.signal.aborted || req.socket.destroyed) return cut(res);
    session.error = error;
    refuse(req, res, provider, new HttpError(500, "internal_error", "Reprise could not serve this request."));
  });
  session.track(controller, served);
}

function serveRoute(call: Call, route: RoutedPath): Promise<void> {
  // Clients that try a WebSocket first fall back at once only on this status.
  if (/websocket/i.test(call.req.headers.upgrade ?? "")) {
    throw new HttpError(426, "websocket_unsupported", "Reprise serves no WebSocket. Send the request over HTTP.");
  }
  call.session.keys.learn(call.req.headers, route.query);
  return route.api ? serveModelCall(call, route, route.api) : relayOtherCall(call, route);
}

/** The JSON that a session shares with its tools. */
async function serveShared(call: Call, path: string): Promise<void> {
  const { view, settings } = call.session;
  switch (`${call.req.method} ${path}`) {
    case "GET task":
      return sendAnswer(call, jsonAnswer(settings.task ?? null));
    case "GET state": {
      // Written at once, since a callback may change the state while a long one is sent.
      const bytes = toJsonBytes(view.state ?? null);
      return sendAnswer(call, { status: 200, headers: { "content-type": JSON_TYPE }, pieces: () => [bytes] });
    }
    case "PUT state":
      return withBody(call, (sent) =>
        withPlainBody(call, sent, async (plain) => {
          // The check reads JSON only, and the decoder skips a byte-order mark before it.
          parseOrRefuse(() => checkJsonLimits(plain.subarray(plain[0] === 0xef ? 3 : 0)));
          view.state = parseOrRefuse((): unknown => JSON.parse(new TextDecoder().decode(plain)));
          call.res.writeHead(204);
          await end(call);
        }),
      );
    default:
      throw notFound(
        `A session serves ${PROVIDERS.map(({ name }) => `/${name}`).join(", ")}, GET and PUT /state, and GET /task.`,
      );
  }
}

function refuse(req: IncomingMessage, res: ServerResponse, provider: Provider | undefined, refusal: HttpError): void {
  if (res.headersSent) return cut(res);
  const body = toJsonBytes((provider ?? APIS.chat.provider).errorBody(refusal));
  res.writeHead(refusal.status, {
    "content-type": JSON_TYPE,
    "content-length": body.length,
    // Only an upstream's failure may pass. Retrying a callback's would pay for its turn again.
    ...(refusal.status !== 502 && { "x-should-retry": "false" }),
  });
  if (req.complete) return void res.end(body);
  // The answer goes at once, but ends only when the rest of the request has been read and dropped. Ending it may close
  // the connection, and a client that is still sending would see that in place of the answer.
  res.write(body);
  req.on("end", () => res.end()).resume();
}
