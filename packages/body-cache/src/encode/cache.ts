import { write as writeDirectly } from "@reprise/json-bytes/internal";
import { checkSession, limitsOf, sessionOf, type BodyCacheOptions, type SessionOptions } from "../options.ts";
import { survey, surveyForText, type Survey } from "./admit.ts";
import type { Owner } from "./conversation.ts";
import { encode, type Write } from "./encoder.ts";
import type { Wishes } from "./keep.ts";
import { isBody, whyNotSurvey, type Body, type SkipReason } from "./sample.ts";
import { Store } from "./store.ts";
import { WrittenBody } from "./written.ts";

/** A request body, exactly as `JSON.stringify` gives it. */
export interface EncodedBody {
  /** The body's UTF-8, in order. Some are views of the cache's own memory: never write to one or transfer it. */
  readonly parts: Uint8Array<ArrayBuffer>[];
  readonly byteLength: number;
  /** How many of the bytes came from the cache. */
  readonly reusedBytes: number;
  /** The body as a string. */
  text(): string;
}

/** What a cache holds now, and what it has done since it was created. */
export interface BodyCacheStats {
  /** An estimate of all memory that the cache keeps alive. */
  bytes: number;
  /** How many conversations were dropped for room or for being idle. */
  evictions: number;
  /** How many JSON bodies were encoded, or sent by a client that uses this cache. */
  requests: number;
  /** The size of those bodies, and how much of that came from the cache. */
  sentBytes: number;
  reusedBytes: number;
}

/** A bounded cache of conversations' bytes. */
export interface BodyCache {
  /**
   * The body as `JSON.stringify` gives it, serializing only the items of its top-level arrays, and the long top-level
   * strings, that the cache doesn't hold. Throws a `TypeError` for a cycle, a BigInt, or a value with no JSON form.
   */
  encode(body: unknown, options?: SessionOptions): EncodedBody;
  /**
   * As `encode`, for a caller that needs the text and has a serializer of its own: where the cache would gain nothing,
   * it says why instead. It takes a conversation in on its second request.
   */
  tryEncode(body: unknown, options?: SessionOptions): EncodedBody | SkipReason;
  /** Forgets a session's entries. */
  drop(session: string): void;
  /** Forgets everything. */
  clear(): void;
  stats(): BodyCacheStats;
}

/** Something that keeps memory on a cache's behalf, and is erased with it. */
export interface Attachment {
  bytes(): number;
  drop(session: string): void;
  clear(): void;
}

/** Where a cache keeps what only Reprise's own packages use. A second copy of this package finds it too. */
const INSIDE: unique symbol = Symbol.for("@reprise/body-cache");

/** The side of a cache that the adapters use. */
export interface CacheInside {
  /** Some of the result's parts lie in borrowed buffers. It is not counted in `stats`. */
  readonly write: (body: Body, survey: Survey, wishes: Wishes) => WrittenBody;
  readonly store: Store;
  readonly attachments: Attachment[];
}

/** Absent for anything that `createBodyCache` did not make. */
export function insideOf(cache: BodyCache): CacheInside | undefined {
  return (cache as { [INSIDE]?: CacheInside } | null)?.[INSIDE];
}

/** Gives an eighth of a cache's budget to an attachment, and returns how many bytes that is. */
export function attach(cache: BodyCache, attachment: Attachment): number {
  const { store, attachments } = insideOf(cache)!;
  const share = store.limit / 8;
  attachments.push(attachment);
  store.limit *= 7 / 8;
  return share;
}

/** Who sends a request. Requests share nothing unless both their session and their account are equal. */
export function ownerOf(session: string | undefined, account: string = ""): Owner {
  return { session, scope: `${session?.length}:${session}${account}` };
}

/**
 * Creates a cache that finds conversations by their content.
 *
 * @example
 * const cache = createBodyCache();
 * cache.encode({ model, messages });
 * messages.push(answer, question);
 * const { parts, reusedBytes } = cache.encode({ model, messages }); // serializes two messages
 */
export function createBodyCache(options?: BodyCacheOptions): BodyCache {
  return createCache(writeDirectly, options);
}

export function createCache(writeJson: Write, options?: BodyCacheOptions): BodyCache {
  const { maxBytes, idleMs } = limitsOf(options);
  const store = new Store(maxBytes, idleMs);
  const attachments: Attachment[] = [];
  const write: CacheInside["write"] = (body, found, wishes) => encode(writeJson, store, body, found, wishes);

  function handOut(written: WrittenBody): EncodedBody {
    const { parts, byteLength, reusedBytes } = written.detach();
    store.count(byteLength, reusedBytes);
    return { parts, byteLength, reusedBytes, text: () => written.text() };
  }

  const cache: BodyCache = {
    encode(body, options) {
      const owner = ownerOf(sessionOf(options));
      return handOut(isBody(body) ? write(body, survey(store, body, owner), { isEager: true }) : writeWhole(body));
    },
    tryEncode(body, options) {
      const owner = ownerOf(sessionOf(options));
      const found = whyNotSurvey(body) ?? surveyForText(store, body as Body, owner);
      return typeof found === "string" ? found : handOut(write(body as Body, found, { text: true }));
    },
    drop(session) {
      checkSession(session);
      for (const holder of [store, ...attachments]) holder.drop(session);
    },
    clear() {
      for (const holder of [store, ...attachments]) holder.clear();
    },
    stats() {
      store.expire();
      const bytes = attachments.reduce((sum, attachment) => sum + attachment.bytes(), store.bytes);
      return { bytes, ...store.totals };
    },
  };
  return Object.defineProperty(cache, INSIDE, { value: { write, store, attachments } });
}

function writeWhole(body: unknown): WrittenBody {
  const json = JSON.stringify(body) as string | undefined;
  if (json === undefined) throw new TypeError(`Expected a body that has a JSON form, got ${typeof body}`);
  return new WrittenBody([new TextEncoder().encode(json)], 0, [], []);
}
