import type { EncodedBody } from "@reprise/body-cache";
import { callQuietly, type AdapterOptions, type RequestReport } from "./options.ts";

/** The key under which an attempt travels in the `init` of its `fetch`. The last hop takes it off again. */
export const ATTEMPT: unique symbol = Symbol("reprise");

export type TaggedInit = RequestInit & { [ATTEMPT]?: Attempt };

/** What `buildBody` tells the last hop. Its state is private, so that a middleware which logs `init` shows none of it. */
export class Attempt {
  readonly #path: string;
  readonly #outcome: EncodedBody | string;
  readonly #onRequest: AdapterOptions["onRequest"];

  /** @param outcome The cache's body, or why the SDK made its own. */
  constructor(path: string, outcome: EncodedBody | string, onRequest: AdapterOptions["onRequest"]) {
    this.#path = path;
    this.#outcome = outcome;
    this.#onRequest = onRequest;
  }

  /** The cache's body, if it is the one about to be sent. Comparing a string with itself doesn't flatten it. */
  encodedAs(body: unknown): EncodedBody | undefined {
    return typeof this.#outcome !== "string" && this.#outcome.text() === body ? this.#outcome : undefined;
  }

  /** @param obstacle What keeps the cache's bytes from the socket, if anything does. */
  report(body: unknown, obstacle: string | undefined): void {
    const onRequest = this.#onRequest;
    if (onRequest) callQuietly(() => onRequest(this.#describe(body, obstacle)));
  }

  #describe(body: unknown, obstacle: string | undefined): RequestReport {
    const path = this.#path;
    const encoded = this.encodedAs(body);
    if (encoded) {
      const { byteLength, reusedBytes } = encoded;
      if (obstacle === undefined) return { path, sent: "bytes", byteLength, reusedBytes };
      return { path, sent: "string", reason: obstacle, byteLength, reusedBytes };
    }
    const sizes = { byteLength: sizeOf(body), reusedBytes: 0 };
    if (typeof this.#outcome === "string") return { path, sent: "stock", reason: this.#outcome, ...sizes };
    return { path, sent: "string", reason: "body changed after it was built", ...sizes };
  }
}

function sizeOf(body: unknown): number {
  if (typeof body === "string") return globalThis.Buffer?.byteLength(body) ?? new Blob([body]).size;
  return body instanceof Blob ? body.size : ((body as Partial<ArrayBuffer> | undefined)?.byteLength ?? 0);
}
