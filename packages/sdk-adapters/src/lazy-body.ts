import { ATTEMPT, STAND_IN, type TaggedInit } from "./tagged-init.ts";

// A request that nobody is expected to read has no string. But anybody may call `buildRequest`, and a hook may be added
// while a request is on its way. So the request's `body` is a getter, which makes the true string for whoever asks. The
// stand-in shows only in the last step, in which the SDK's own code hands the request to `fetch` with no pause.

/** The requests whose `body` has been neither read nor set. */
const unread = new WeakSet<TaggedInit>();

function settle(request: TaggedInit, body: unknown): unknown {
  unread.delete(request);
  Reflect.defineProperty(request, "body", { value: body, writable: true, enumerable: true, configurable: true });
  return body;
}

const LAZY_BODY: PropertyDescriptor & ThisType<TaggedInit> = {
  get() {
    return settle(this, this[ATTEMPT]!.text());
  },
  set(body: unknown) {
    settle(this, body);
  },
};

export function hideStandIn(request: TaggedInit): void {
  if (request.body === STAND_IN) unread.add(Object.defineProperty(request, "body", LAZY_BODY));
}

/** Puts the stand-in back, unless the body has been read or set, or a reader has come since it was built. */
export function showStandIn(request: TaggedInit | undefined, hasReader: () => boolean): void {
  if (unread.has(request!) && !hasReader()) settle(request!, STAND_IN);
}
