import { transports } from "../native.ts";
import type { Fetch } from "../sdk.ts";
import type { Transport } from "./transport.ts";

const known = new WeakMap<Fetch, Transport | undefined>();

/** The way to give bytes to this `fetch`. There is none for a wrapper, nor for a runtime that is not listed here. */
export function transportFor(fetch: Fetch): Transport | undefined {
  if (!known.has(fetch))
    known.set(
      fetch,
      transports.find((transport) => transport.owns(fetch)),
    );
  return known.get(fetch);
}
