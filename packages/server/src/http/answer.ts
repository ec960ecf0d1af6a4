import { Buffer } from "node:buffer";
import type { ServerResponse } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { toJsonChunks, type JsonOptions } from "@reprise/json-bytes";
import { unlessAborted } from "./abort.ts";
import type { Head } from "./headers.ts";
import type { Incoming } from "./incoming.ts";

/** An answer that is settled, and can be sent any number of times. */
export interface Answer extends Head {
  /** Each piece may take a moment to make. */
  pieces(): Iterable<Uint8Array>;
}

export const JSON_TYPE = "application/json; charset=utf-8";

/** An answer up to this size is sent in one write, with its length. Above it, other sessions run between the writes. */
const STEP_BYTES = 64 * 1024;

export function jsonAnswer(value: unknown, options?: JsonOptions): Answer {
  return { status: 200, headers: { "content-type": JSON_TYPE }, pieces: () => toJsonChunks(value, options) };
}

/** Sends an answer's head now, ahead of its body. */
export function sendHead(res: ServerResponse, { status, headers }: Head): void {
  // Alone, `flushHeaders` would encode a header's bytes above 127 a second time.
  res.writeHead(status, headers).write(Buffer.alloc(0));
  res.flushHeaders();
}

/** Writes to the agent. A promise comes back if the agent is behind, and resolves when it has caught up. */
export function write({ res, signal }: Incoming, bytes: Uint8Array): Promise<void> | undefined {
  if (bytes.length === 0 || res.write(bytes)) return undefined;
  return unlessAborted(signal, new Promise((resolve) => res.once("drain", resolve)));
}

/** Ends the answer, and resolves once the system has all of it. It rejects if the agent has gone before that. */
export function end({ res, req, signal }: Incoming, bytes?: Uint8Array): Promise<void> {
  // Node also calls back for an answer whose connection broke.
  const sent = new Promise<void>((resolve, reject) =>
    res.end(bytes, () => (req.socket.errored ? reject(req.socket.errored) : resolve())),
  );
  return unlessAborted(signal, sent);
}

/** Breaks the connection after what was written, so that the agent cannot take a part of an answer for the whole. */
export function cut(res: ServerResponse): void {
  const { socket } = res;
  // Writes are held until the next tick. An agent that has stopped reading gets no longer than that.
  setImmediate(() => (socket ?? res).destroy());
}

/** The one way by which a completion, or any other settled answer, reaches the agent. */
export async function sendAnswer(call: Incoming, answer: Answer): Promise<void> {
  const { res, signal } = call;
  signal.throwIfAborted();
  let held: Uint8Array[] = [];
  let size = 0;
  const take = (): Uint8Array => {
    const bytes = held.length === 1 ? held[0]! : Buffer.concat(held);
    held = [];
    size = 0;
    return bytes;
  };
  for (const piece of answer.pieces()) {
    if (size >= STEP_BYTES) {
      if (!res.headersSent) res.writeHead(answer.status, answer.headers);
      await write(call, take());
      await nextTurn();
      signal.throwIfAborted();
    }
    held.push(piece);
    size += piece.length;
  }
  if (!res.headersSent) res.writeHead(answer.status, { ...answer.headers, "content-length": size });
  await end(call, take());
}
