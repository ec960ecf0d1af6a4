import type { BodyCache } from "@reprise/body-cache";
import type { Owner, WrittenBody } from "@reprise/body-cache/internal";

/** What prefix watching needs besides a body. Its state is private, so that logging it shows no key and no content. */
export class BodyContext {
  /** The cache that the request used. */
  readonly cache: BodyCache;
  readonly #owner: Owner;
  readonly #written: WrittenBody | undefined;

  constructor(cache: BodyCache, owner: Owner, written: WrittenBody | undefined) {
    this.cache = cache;
    this.#owner = owner;
    this.#written = written;
  }

  get session(): string | undefined {
    return this.#owner.session;
  }

  /** Equal only for requests of one session, key and base URL. It holds the key, so it must never be shown. */
  get scope(): string {
    return this.#owner.scope;
  }

  /** Absent where the SDK serialized the body. Its bytes are valid only during the callback. */
  get written(): Pick<WrittenBody, "list"> | undefined {
    return this.#written;
  }
}
