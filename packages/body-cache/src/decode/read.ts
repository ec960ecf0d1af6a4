import type { Budget } from "./budget.ts";
import {
  checkJsonLimits,
  CLOSE_ARRAY,
  CLOSE_OBJECT,
  COLON,
  COMMA,
  isDelimited,
  JsonSource,
  OPEN_ARRAY,
  OPEN_OBJECT,
  QUOTE,
} from "./source.ts";
import { deepFreeze } from "./freeze.ts";
import { PieceReader, type PieceIndex } from "./pieces.ts";
import type { Sightings } from "../sightings.ts";

/** Where a top-level field's value lies in the bytes, for a caller that changes one field and keeps the rest. */
export interface FieldSpan {
  key: string;
  start: number;
  end: number;
  /** Where each item ends, if the value is an array that is empty or starts with an object, array or string. */
  itemEnds?: number[];
}

/** A parsed body. */
export interface DecodedBody {
  /** What `JSON.parse` gives, but deeply frozen, because results share their items. */
  body: unknown;
  /** How many of the bytes were compared, and not parsed. */
  reusedBytes: number;
  /** The fields in the order of the bytes, repeated keys included. Empty if the body is no object. */
  fields: FieldSpan[];
  /** Takes the body's new values into the cache, after `{ keep: false }`. Call it while the bytes are unchanged. */
  keep(): void;
}

/** Options of one `decode`. */
export interface DecodeOptions {
  /** Names entries for `drop`. Entries of different sessions are never shared. */
  session?: string | undefined;
  /** `false` leaves what is new out of the cache until the result's `keep` is called. Default: `true`. */
  keep?: boolean | undefined;
}

/** Each top-level field costs many times more than a value inside one. A real request has a few dozen. */
const MAX_FIELDS = 10_000;

function expect(wellFormed: boolean): void {
  if (!wellFormed) throw new SyntaxError();
}

/** Reads a list that opens at `start`. `readMember` gives where a member ends, and this gives where the list does. */
function readList(source: JsonSource, start: number, close: number, readMember: (at: number) => number): number {
  let at = source.skipSpace(start + 1);
  if (source.bytes[at] === close) return at + 1;
  for (;;) {
    at = source.skipSpace(readMember(at));
    if (source.bytes[at] === close) return at + 1;
    expect(source.bytes[at] === COMMA);
    at = source.skipSpace(at + 1);
  }
}

function readField(source: JsonSource, pieces: PieceReader, key: string, start: number): [unknown, FieldSpan] {
  const first = source.bytes[start] === OPEN_ARRAY ? source.bytes[source.skipSpace(start + 1)] : undefined;
  // An array of numbers is one piece.
  if (first !== CLOSE_ARRAY && !isDelimited(first)) return [pieces.read(start, 1), { key, start, end: pieces.end }];
  const items: unknown[] = [];
  const itemEnds: number[] = [];
  const end = readList(source, start, CLOSE_ARRAY, (at) => {
    items.push(pieces.read(at, 2));
    itemEnds.push(pieces.end);
    return pieces.end;
  });
  // The copy has no spare capacity, which counts for a caller that keeps every body.
  return [Object.freeze(items.slice()), { key, start, end, itemEnds }];
}

function readObject(source: JsonSource, pieces: PieceReader, start: number): Omit<DecodedBody, "keep"> {
  const entries: [string, unknown][] = [];
  const fields: FieldSpan[] = [];
  const end = readList(source, start, CLOSE_OBJECT, (at) => {
    if (fields.length === MAX_FIELDS) throw new RangeError(`Expected at most ${MAX_FIELDS} top-level fields, got more`);
    source.count(1);
    const keyEnd = source.endOfValue(at);
    const colon = source.skipSpace(keyEnd);
    expect(source.bytes[at] === QUOTE && source.bytes[colon] === COLON);
    const [value, span] = readField(source, pieces, source.parse(at, keyEnd) as string, source.skipSpace(colon + 1));
    entries.push([span.key, value]);
    fields.push(span);
    return span.end;
  });
  expect(source.skipSpace(end) === source.bytes.length);
  return { body: Object.freeze(Object.fromEntries(entries)), reusedBytes: pieces.reusedBytes, fields };
}

/** Makes a cache's `decode`. It copies what it keeps, so the caller may use `bytes` again afterwards. */
export function createDecoder(
  budget: Budget,
  sightings: Sightings,
  index: PieceIndex,
): (bytes: Uint8Array, options: DecodeOptions) => DecodedBody {
  return (bytes, { session, keep = true }) => {
    if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
      throw new TypeError("Expected the body as a Uint8Array");
    }
    budget.begin();
    sightings.expire();
    const source = new JsonSource(bytes);
    const start = source.skipSpace(0);
    if (bytes[start] === OPEN_OBJECT) {
      try {
        const pieces = new PieceReader(source, index, budget, session);
        const decoded = readObject(source, pieces, start);
        if (keep) pieces.keep(sightings);
        return { ...decoded, keep: keep ? () => {} : () => pieces.keep(sightings) };
      } catch (error) {
        // Parsing the whole throws the error that tells where in the body the fault is.
        if (!(error instanceof SyntaxError)) throw error;
      }
    }
    checkJsonLimits(bytes);
    return { body: deepFreeze(source.parse(0, bytes.length)), reusedBytes: 0, fields: [], keep() {} };
  };
}
