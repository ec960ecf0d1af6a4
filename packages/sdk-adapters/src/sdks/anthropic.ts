import type { Attempt } from "../attempt.ts";
import { ATTEMPT, type TaggedInit } from "../tagged-init.ts";
import type { Sdk } from "../sdk.ts";
import { wrapMethod } from "../wrap-method.ts";

interface HasMiddleware {
  middleware?: readonly unknown[];
  __middleware?: readonly unknown[];
}

/** Middleware runs inside the first of these methods, and the second runs inside all middleware. */
interface MiddlewareHost extends HasMiddleware {
  fetchWithTimeout?: (
    url: unknown,
    init: TaggedInit | undefined,
    ms: number,
    controller: unknown,
    options?: HasMiddleware,
  ) => Promise<Response>;
  prepareRequest?: (init: TaggedInit, context: { options: HasMiddleware }) => Promise<void>;
}

/** The attempts that are inside middleware, by their request's options. */
const inMiddleware = new WeakMap<HasMiddleware, Attempt>();

/** `@anthropic-ai/sdk` from 0.60. Its encoder is a bare `JSON.stringify`, which nothing watches. */
export const anthropic: Sdk = {
  name: "@anthropic-ai/sdk",
  errorName: "AnthropicError",
  versions: /\/JS (1|0\.([6-9]\d|\d{3}))\./,
  prepare: (client) => carryAttempts(client as MiddlewareHost),
  hasReader: (client, options) => hasMiddleware(client as HasMiddleware) || hasMiddleware(options as HasMiddleware),
  rehearse: (_options, _body, build) => build({}),
};

function hasMiddleware({ middleware, __middleware }: HasMiddleware): boolean {
  return Boolean(middleware?.length || __middleware?.length);
}

/** A middleware that builds its request anew drops the attempt, so it is put back behind the last one. */
function carryAttempts(client: MiddlewareHost): void {
  if (!client.middleware) return;
  wrapMethod(client, "fetchWithTimeout", (self, fetchWithTimeout, args) => {
    const { 1: init, 4: options } = args;
    const attempt = init?.[ATTEMPT];
    if (!attempt || !options || !(hasMiddleware(self) || hasMiddleware(options))) {
      return fetchWithTimeout.apply(self, args);
    }
    inMiddleware.set(options, attempt);
    return fetchWithTimeout.apply(self, args).finally(() => inMiddleware.delete(options));
  });
  wrapMethod(client, "prepareRequest", (self, prepareRequest, args) => {
    const [init, { options }] = args;
    const attempt = inMiddleware.get(options);
    if (attempt) init[ATTEMPT] = attempt;
    return prepareRequest.apply(self, args);
  });
}
