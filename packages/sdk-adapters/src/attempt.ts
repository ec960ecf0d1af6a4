import {
  insideOf,
  isBody,
  whyNotSurvey,
  type Body,
  type CacheInside,
  type Owner,
  type Store,
  type WrittenBody,
} from "@reprise/body-cache/internal";
import { Untapeable } from "@reprise/json-bytes/internal";
import { BodyContext } from "./body-context.ts";
import type { Compression } from "./compress/report.ts";
import { choose, noteSize, whyNotLook, withCompression } from "./native.ts";
import { callQuietly, defaultCache, type AdapterOptions, type RequestReport } from "./options.ts";
import { STAND_IN } from "./tagged-init.ts";

/** Why a body is left to the SDK at a glance, if it is. This is quick, so that such a request pays for no other check. */
export function whyNotTry(body: unknown, { cache, compress, onRequest }: AdapterOptions): string | undefined {
  const reason = compress ? undefined : whyNotLook(insideOf(cache ?? defaultCache())!.store);
  // Only a report needs the better of two reasons.
  return reason && !onRequest ? reason : (whyNotSurvey(body) ?? reason);
}

/** One try at sending a request. Its state is private, so that a middleware which logs `init` shows none of it. */
export class Attempt {
  readonly #options: AdapterOptions;
  readonly #path: string;
  readonly #owner: Owner | undefined;
  /** The body that Reprise made, or why it made none. */
  #outcome: WrittenBody | string = "no body";
  #text: string | undefined;
  /** Whether its readers are known to only look, so that what they saw need not be what is sent. */
  #isOnlyLookedAt = false;
  #mayBeSigned = false;

  /** @param path It may end in a query, which is never shown. */
  constructor(options: AdapterOptions, path: string, owner: Owner | undefined) {
    this.#options = options;
    this.#path = path;
    this.#owner = owner;
  }

  /**
   * Makes the bytes of a body that `whyNotTry` has passed, and says whether it did. For a reader it does so only
   * where the cache saves work, and has the string ready too. It throws only what serializing the body would.
   *
   * @param mayBeSigned False if the reader only looks, as a log does. Its body can still be compressed.
   */
  write(body: Body, hasReader: boolean, mayBeSigned: boolean, hasReplacer: boolean = false): boolean {
    this.#mayBeSigned = mayBeSigned;
    this.#isOnlyLookedAt = hasReader && !mayBeSigned;
    // An SDK may wait between the glance and this call, and the body may change meanwhile.
    if (!isBody(body)) return this.decline("not a plain object");
    if (!this.#owner) return this.decline("session function failed");
    const { store, write } = this.#cache;
    const needsBytes = Boolean(this.#options.compress) && !mayBeSigned;
    const found = choose(store, body, this.#owner, { hasReader, needsBytes, hasReplacer });
    if (typeof found === "string") return this.decline(found);
    try {
      this.#outcome = write(body, found, { text: hasReader });
      return true;
    } catch (error) {
      // The SDK now throws the error that it always would.
      if (error instanceof Untapeable) return this.decline("encoding failed");
      throw error;
    }
  }

  /** Leaves the body to the SDK. */
  decline(reason: string): false {
    this.#outcome = reason;
    return false;
  }

  /** Counts a JSON body that has been serialized, by Reprise or else as `json`, and shows it to `onBody`. */
  serialized(body: Body, json: unknown): void {
    const { cache = defaultCache(), onBody } = this.#options;
    const written = typeof this.#outcome === "string" ? undefined : this.#outcome;
    if (!written && typeof json !== "string") return;
    // Counting the bytes of a long string would cost a tenth of sending it, so its characters stand for them.
    const size = written?.byteLength ?? ((json as string).length < 65_536 ? sizeOf(json) : (json as string).length);
    const { store } = this.#cache;
    store.count(size, written?.reusedBytes ?? 0);
    noteSize(store, size);
    const owner = this.#owner;
    if (onBody && owner)
      callQuietly(() => onBody(withoutQuery(this.#path), body, new BodyContext(cache, owner, written)));
  }

  /** The true string of a body that Reprise made. Whoever has seen it may send it again, so its bytes then stay valid. */
  text(): string {
    return (this.#text ??= (this.#outcome as WrittenBody).detach().text());
  }

  /** Reprise's bytes, if they are those of this body. Comparing a string with itself reads none of its characters. */
  writtenAs(body: unknown): WrittenBody | undefined {
    const isSame = body === STAND_IN || (body !== undefined && Object.is(body, this.#text));
    return isSame && typeof this.#outcome !== "string" ? this.#outcome : undefined;
  }

  /** If this body may be compressed, the store that is charged for the pieces. */
  storeForGzip(body: unknown): Store | undefined {
    return this.#options.compress && (body === STAND_IN || this.#isOnlyLookedAt) ? this.#cache.store : undefined;
  }

  get #cache(): CacheInside {
    return insideOf(this.#options.cache ?? defaultCache())!;
  }

  /** Whether the last hop has anything to do for it. */
  get matters(): boolean {
    return typeof this.#outcome !== "string" || this.#options.onRequest !== undefined;
  }

  /** @param obstacle What keeps Reprise's bytes from the socket, if anything does. */
  report(body: unknown, obstacle: string | undefined, compression?: Compression): void {
    const { onRequest, compress } = this.#options;
    if (!onRequest) return;
    const written = this.writtenAs(body);
    const isStock = typeof this.#outcome === "string";
    const reason = written ? obstacle : isStock ? (this.#outcome as string) : "body changed after it was built";
    const byteLength = written?.byteLength ?? sizeOf(body);
    const session = this.#owner?.session;
    const report: RequestReport = {
      path: withoutQuery(this.#path),
      sent: isStock ? "stock" : reason ? "string" : "bytes",
      ...(reason && { reason }),
      byteLength,
      reusedBytes: written?.reusedBytes ?? 0,
      ...(session !== undefined && { session }),
      wireBytes: byteLength,
    };
    callQuietly(() => onRequest(compress ? withCompression(report, compression, this.#mayBeSigned) : report));
  }
}

function sizeOf(body: unknown): number {
  if (typeof body === "string") return globalThis.Buffer?.byteLength(body) ?? new Blob([body]).size;
  return body instanceof Blob ? body.size : ((body as Partial<ArrayBuffer> | undefined)?.byteLength ?? 0);
}

function withoutQuery(path: string): string {
  return path.split("?", 1)[0]!;
}
