import { hasSource } from "../wrap-method.ts";

/** undici opens its sockets with a queue of this size. */
const SOCKET_QUEUE_BYTES = 64 * 1024;

const UNDICI_DISPATCH = /^dispatch\s*\([^)]*\)\s*{\s*if[^]*handler must be an object/;

const plainAgents = new WeakMap<object, boolean>();

/**
 * undici's own `Agent` writes each part of a body to the socket, keeps none, and asks for the next only while less than a
 * queue's worth is unsent. For such an agent this gives the size of that queue. It gives nothing for any other dispatcher,
 * nor while a diagnostics channel hands the parts to somebody else.
 */
export function flushedAfter(dispatcher: { dispatch: unknown }): number | undefined {
  if (!plainAgents.has(dispatcher)) plainAgents.set(dispatcher, isPlainAgent(dispatcher));
  if (!plainAgents.get(dispatcher) || !hasSource(dispatcher.dispatch, UNDICI_DISPATCH)) return undefined;
  const channels = process.getBuiltinModule?.("node:diagnostics_channel");
  if (!channels || channels.hasSubscribers("undici:request:bodyChunkSent")) return undefined;
  // TLS sockets and HTTP/2 streams have the queue of any stream.
  return Math.max(SOCKET_QUEUE_BYTES, process.getBuiltinModule("node:stream").getDefaultHighWaterMark(false));
}

/** A factory, an interceptor or a connector of the caller's would be handed the parts too. */
function isPlainAgent(agent: object): boolean {
  const inner = (name: string): unknown =>
    Reflect.get(agent, Object.getOwnPropertySymbols(agent).find(({ description }) => description === name) ?? name);
  const options = inner("options") as { interceptors?: unknown; connect?: { highWaterMark?: number } } | undefined;
  return (
    agent.constructor?.name === "Agent" &&
    (inner("factory") as { name?: string } | undefined)?.name === "defaultFactory" &&
    options !== undefined &&
    !options.interceptors &&
    typeof options.connect !== "function" &&
    options.connect?.highWaterMark === undefined
  );
}
