import type { Fetch } from "../sdk.ts";
import { bun } from "./bun.ts";
import { deno } from "./deno.ts";
import { node } from "./node.ts";
import type { Transport } from "./transport.ts";

const known = new WeakMap<Fetch, Transport | undefined>();

/** The way to give bytes to this `fetch`. There is none for a wrapper, nor for a runtime that is not listed here. */
export function transportFor(fetch: Fetch): Transport | undefined {
  if (!known.has(fetch))
    known.set(
      fetch,
      [node, bun, deno].find((transport) => transport.owns(fetch)),
    );
  return known.get(fetch);
}
