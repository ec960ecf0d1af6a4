import { Buffer } from "node:buffer";
import { createHash, timingSafeEqual } from "node:crypto";
import { createReadStream, type ReadStream, statSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { isObject } from "@reprise/apis/json";
import { createReporter } from "@reprise/report";
import { readTrace } from "@reprise/trace";
import { linesOf } from "../export/command.ts";
import { RequestError } from "./request-error.ts";
import { FIELDS, type SessionFields, type Sessions } from "./sessions.ts";

/** Room for a task with images, and still too little to exhaust the memory when it is parsed. */
const MAX_BODY_BYTES = 16 * 1024 * 1024;
/** An id becomes part of a file's name, so it holds no dot and no slash. */
const TARGET = /^\/sessions(?:\/([\w-]{1,64})(\/trace|\/messages)?)?\/?(?:\?|$)/;

function isAuthorized({ headers }: IncomingMessage, token: string): boolean {
  const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(token));
}

async function readFields(req: IncomingMessage): Promise<SessionFields> {
  const chunks: Buffer[] = [];
  let length = 0;
  // The rest of a large body is read and dropped, since a client that is still sending would miss the answer.
  for await (const chunk of req as AsyncIterable<Buffer>) {
    if ((length += chunk.length) <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  if (length > MAX_BODY_BYTES) throw new RequestError(413, `Expected a body of at most ${MAX_BODY_BYTES} bytes.`);
  let fields: unknown;
  try {
    fields = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks)) || "{}");
  } catch (error) {
    throw new RequestError(400, `Expected the body to be JSON in UTF-8: ${(error as Error).message}.`);
  }
  if (!isObject(fields)) throw new RequestError(400, "Expected the body to be a JSON object.");
  const unknown = Object.keys(fields).find((name) => !(FIELDS as readonly string[]).includes(name));
  if (unknown === undefined) return fields;
  throw new RequestError(400, `Expected only ${FIELDS.join(", ")} in the body, got "${unknown}".`);
}

function sendJson(res: ServerResponse, status: number, value: unknown, headers?: object): void {
  const body = Buffer.from(JSON.stringify(value));
  res.writeHead(status, { "content-type": "application/json", "content-length": body.length, ...headers }).end(body);
}

/** A line is written in one step, so the size of a trace that is still growing always falls at a line's end. */
function traceSoFar(path: string): ReadStream {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (!size) throw new RequestError(404, "There is no trace with this id.");
  return createReadStream(path, { end: size - 1 });
}

function sendLines(res: ServerResponse, lines: Iterable<unknown> | AsyncIterable<unknown>): Promise<void> {
  return pipeline(lines, res.writeHead(200, { "content-type": "application/jsonl" }));
}

/** What `reprise export --format messages` writes, so that a driver needs neither a process nor a reader for it. */
async function messagesOf(trace: ReadStream): Promise<Iterable<unknown>> {
  const reporter = await createReporter({ keepConversations: true });
  for await (const turn of readTrace(trace)) reporter.add(turn);
  return linesOf(reporter.toMessages());
}

async function route(req: IncomingMessage, res: ServerResponse, sessions: Sessions): Promise<void> {
  // A balancer may or may not strip the path of the public URL.
  const prefix = new URL(sessions.url).pathname.replace(/\/$/, "");
  const path = req.url!.startsWith(`${prefix}/`) ? req.url!.slice(prefix.length) : req.url!;
  const [target, id = "", part = ""] = TARGET.exec(path) ?? [];
  switch (target && `${req.method} ${id && "ID"}${part}`) {
    case "POST ": {
      const opened = await sessions.open(await readFields(req));
      return sendJson(res, 201, opened, { location: `${sessions.url}/sessions/${opened.id}` });
    }
    case "GET ID":
      return sendJson(res, 200, sessions.status(id));
    case "DELETE ID":
      return sendJson(res, 200, await sessions.close(id));
    case "GET ID/trace":
      return sendLines(res, traceSoFar(sessions.tracePath(id)));
    case "GET ID/messages":
      return sendLines(res, await messagesOf(traceSoFar(sessions.tracePath(id))));
    default:
      throw new RequestError(
        target ? 405 : 404,
        "Expected POST /sessions, GET or DELETE /sessions/ID, or GET /sessions/ID/trace or /messages.",
      );
  }
}

/** Answers one request of a driver, which is the program that opens sessions and starts their agents. */
export async function answerRequest(
  req: IncomingMessage,
  res: ServerResponse,
  sessions: Sessions,
  token: string,
): Promise<void> {
  try {
    if (!isAuthorized(req, token)) throw new RequestError(401, "Expected the header Authorization: Bearer TOKEN.");
    await route(req, res, sessions);
  } catch (error) {
    if (res.headersSent) return void res.destroy();
    const status = error instanceof RequestError ? error.status : 500;
    const challenge = status === 401 ? { "www-authenticate": "Bearer" } : {};
    sendJson(res, status, { error: { message: (error as Error).message } }, challenge);
  }
}
