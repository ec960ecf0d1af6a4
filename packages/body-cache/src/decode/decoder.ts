import { Budget } from "./budget.ts";
import { checkSession, limitsOf, sessionOf, type BodyCacheOptions } from "../options.ts";
import { Sightings } from "../sightings.ts";
import { PieceIndex } from "./pieces.ts";
import { createDecoder, type DecodedBody, type DecodeOptions } from "./read.ts";

/** A bounded cache of parsed messages, for a server that receives conversations again and again. */
export interface BodyDecoder {
  /**
   * What `JSON.parse` makes of these UTF-8 bytes, deeply frozen, parsing only what the cache doesn't hold. Throws what
   * `JSON.parse` throws, and a `RangeError` for more than a million keys and values, 10,000 top-level fields or
   * 512 levels of nesting.
   */
  decode(bytes: Uint8Array, options?: DecodeOptions): DecodedBody;
  /** Forgets a session's entries. */
  drop(session: string): void;
  /** Forgets everything. */
  clear(): void;
  /** An estimate of the memory that it keeps alive, and how many entries went for room or for being idle. */
  stats(): { bytes: number; evictions: number };
}

/** The share of the budget that remembers content which was seen and not kept. */
const SIGHTINGS_SHARE = 1 / 64;

/**
 * Creates a parser that recognizes the messages which it has parsed before.
 *
 * @example
 * const decoder = createBodyDecoder();
 * const { body, reusedBytes } = decoder.decode(bytes);
 */
export function createBodyDecoder(options?: BodyCacheOptions): BodyDecoder {
  const { maxBytes, idleMs } = limitsOf(options);
  const budget = new Budget(maxBytes * (1 - SIGHTINGS_SHARE), idleMs);
  const sightings = new Sightings(maxBytes * SIGHTINGS_SHARE, idleMs);
  const index = new PieceIndex();
  const decode = createDecoder(budget, sightings, index);

  return {
    decode: (bytes, options) => decode(bytes, { ...options, session: sessionOf(options) }),
    drop(session) {
      checkSession(session);
      for (const piece of index.bySession.get(session) ?? []) budget.remove(piece);
    },
    clear() {
      budget.clear();
      sightings.clear();
    },
    stats() {
      budget.begin();
      sightings.expire();
      return { bytes: budget.bytes + sightings.bytes, evictions: budget.evictions };
    },
  };
}
