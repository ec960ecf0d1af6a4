import { Budget } from "./budget.ts";
import { Encoder, type Refusal } from "./encoder.ts";
import { checkSession, limitsOf, sessionOf, type BodyCacheOptions, type SessionOptions } from "./options.ts";
import { assemble, type EncodedBody } from "./output.ts";
import { Sightings } from "./sightings.ts";

export interface BodyCacheStats {
  /** An estimate of all memory that the cache keeps alive. */
  bytes: number;
  /** How many pieces of conversations were dropped for room or for being idle. */
  evictions: number;
}

/** A bounded cache of conversations' bytes. */
export interface BodyCache {
  /**
   * The body as `JSON.stringify` gives it, serializing only the items of its top-level arrays, and the long top-level
   * strings, that the cache doesn't hold. Throws what `JSON.stringify` throws, and a `TypeError` if there is no JSON.
   */
  encode(body: unknown, options?: SessionOptions): EncodedBody;
  /**
   * As `encode`, for a caller with a serializer of its own: where the cache would gain nothing, it says why instead.
   * It takes a conversation in on its second request.
   */
  tryEncode(body: unknown, options?: SessionOptions): EncodedBody | Refusal;
  /** Forgets a session's entries. */
  drop(session: string): void;
  /** Forgets everything. */
  clear(): void;
  stats(): BodyCacheStats;
}

/** The share of the budget that remembers content which was seen and not kept. */
const SIGHTINGS_SHARE = 1 / 64;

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
  const { maxBytes, idleMs } = limitsOf(options);
  const budget = new Budget(maxBytes * (1 - SIGHTINGS_SHARE), idleMs);
  const sightings = new Sightings(maxBytes * SIGHTINGS_SHARE, idleMs);
  const encoder = new Encoder(budget, sightings);

  return {
    encode(body, options) {
      const encoded = encoder.encode(body, sessionOf(options), true);
      return typeof encoded === "string" ? encodeWhole(body) : encoded;
    },
    tryEncode: (body, options) => encoder.encode(body, sessionOf(options), false),
    drop(session) {
      checkSession(session);
      budget.removeWhere((resident) => resident.session === session);
    },
    clear() {
      budget.removeWhere(() => true);
      sightings.clear();
    },
    stats() {
      budget.begin();
      sightings.expire();
      return { bytes: budget.bytes + sightings.bytes, evictions: budget.evictions };
    },
  };
}

function encodeWhole(body: unknown): EncodedBody {
  const json = JSON.stringify(body) as string | undefined;
  if (json === undefined) throw new TypeError(`Expected a body that has a JSON form, got ${typeof body}`);
  return assemble([json], 0);
}
