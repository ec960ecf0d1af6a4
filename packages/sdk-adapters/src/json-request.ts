import type { Body } from "@reprise/body-cache/internal";
import { Attempt, whyNotTry } from "./attempt.ts";
import { ATTEMPT, STAND_IN, type TaggedInit } from "./tagged-init.ts";
import { takesBytes } from "./last-hop.ts";
import type { AdapterOptions } from "./options.ts";
import { credentialsIn, findOwner } from "./owner.ts";
import type { Fetch } from "./sdk.ts";

/** A request whose body Reprise has in hand as an object, with no SDK between it and `fetch`. */
export interface JsonRequest {
  /** The last hop that will get it. */
  readonly hop: Fetch;
  readonly url: string;
  readonly init: RequestInit;
  readonly body: unknown;
  /** Requests share cached content only if this and the keys in their headers are equal. */
  readonly account: string;
  /** Whether somebody besides `fetch` needs the body's string. */
  readonly isRead?: boolean;
}

/** The request's `init`, with its body in it. Only the request's own hop may get it, since the body may be the stand-in. */
export function withJsonBody(
  { hop, url, init, body, account, isRead }: JsonRequest,
  options: AdapterOptions,
): TaggedInit {
  const attempt = new Attempt(
    options,
    pathOf(url),
    findOwner(options.session, `${account}\n${credentialsIn(init.headers)}`),
  );
  const reason = whyNotTry(body, options);
  if (reason) attempt.decline(reason);
  const json = (!reason && write(attempt, body as Body, !takesBytes(hop, init), isRead)) || JSON.stringify(body);
  attempt.serialized(body as Body, json);
  const withBody: TaggedInit = { ...init, body: json };
  if (attempt.matters) withBody[ATTEMPT] = attempt;
  // Next.js encodes the whole body of a call that has no signal, only to find that a POST is not to be deduplicated.
  if ("__nextPatched" in hop && attempt.writtenAs(json)) withBody.signal ??= new AbortController().signal;
  return withBody;
}

/** The body that `fetch` is to get, if Reprise has written it. */
function write(attempt: Attempt, body: Body, mayBeSigned: boolean, isRead: boolean | undefined): string | false {
  const needsString = isRead || mayBeSigned;
  return attempt.write(body, needsString, mayBeSigned) && (needsString ? attempt.text() : STAND_IN);
}

/** A URL's path, from its version on if it has one, such as `/v1`. Gateways put accounts and secrets before that. */
export function pathOf(url: string): string {
  return url.replace(/^\w+:\/\/[^/?#]*|[?#].*/gs, "").replace(/^.*(?=\/v\d[a-z\d]{0,8}\/)/, "");
}
