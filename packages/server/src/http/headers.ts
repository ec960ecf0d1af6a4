import type { IncomingMessage } from "node:http";

export type HeaderFields = Record<string, string | string[] | undefined>;

/** What precedes an answer's body. */
export interface Head {
  readonly status: number;
  readonly headers: HeaderFields;
}

/** Headers about one connection, which the next one sets anew. */
const HOP_BY_HOP = new Set([
  "connection",
  "keep-alive",
  "proxy-authenticate",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
  "expect",
  "host",
]);

/** A copy of the headers that a relay passes on. Their names are in lower case. */
export function endToEnd(headers: HeaderFields): HeaderFields {
  const named = String(headers.connection ?? "")
    .toLowerCase()
    .split(/\s*,\s*/);
  const kept: HeaderFields = {};
  for (const name in headers) {
    if (!HOP_BY_HOP.has(name) && !named.includes(name) && name !== "content-length") kept[name] = headers[name];
  }
  // Last, because Node refuses a `content-disposition` that is not ASCII if the length stands before it.
  if (headers["content-length"] !== undefined) kept["content-length"] = headers["content-length"];
  return kept;
}

/** Whether an SDK says that it has sent this request before. */
export function isMarkedRetry(req: IncomingMessage): boolean {
  return Number(req.headers["x-stainless-retry-count"]) > 0;
}
