import type { Attempt } from "./attempt.ts";

/** The key under which an attempt travels in the `init` of its `fetch`. The last hop takes it off again. */
export const ATTEMPT: unique symbol = Symbol("reprise");

/** Takes the place of a body that has no string. If it ever reached `fetch`, that would throw rather than send it. */
export const STAND_IN = Symbol("body") as unknown as string;

export type TaggedInit = RequestInit & { [ATTEMPT]?: Attempt };
