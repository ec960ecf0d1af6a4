import { notesOf, startOf, type Item, type WrittenBody, type WrittenField } from "@reprise/body-cache/internal";
import { BLOCK_BYTES, WINDOW_BYTES, type Deflated, type Stretch } from "./deflate.ts";

// A body is compressed in pieces, each of some neighbouring items of a list. A piece refers back to the 32 KB before it,
// but never beyond the start of its list. So it can be used again while its own items, and those 32 KB, are unchanged.

/** A compressed piece that is kept with the first of its items, and is forgotten with that. */
interface KeptPiece {
  readonly deflated: Deflated;
  /** The ids of all items that it depends on: `before` of them stand before it, and the rest are in it. */
  readonly ids: readonly number[];
  readonly before: number;
  /** Whether the first of those was the first of its list, which has no comma before it. */
  readonly fromTop: boolean;
  readonly cost: number;
}

/** One piece of a body. */
export interface Piece extends Stretch {
  /** Absent while it is yet to be compressed. */
  deflated?: Deflated;
  /** Keeps it for later requests, if the cache holds all that it depends on. */
  keep?: (deflated: Deflated) => void;
}

/** A list's last piece is made again with the next request's items until it has this size, so that pieces stay few. */
const MIN_KEPT_BYTES = 4096;
const PIECE_OVERHEAD = 500;

const kept = new WeakMap<Item, KeptPiece>();

/** Divides a whole body into pieces, of which those that were kept are compressed already. */
export function piecesOf({ fields, byteLength }: WrittenBody): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const field of fields) {
    if (!field.conversation) continue;
    pieces.push({ from: done, start: done, end: field.offset });
    addList(pieces, field);
    done = pieces.at(-1)!.end;
  }
  pieces.push({ from: done, start: done, end: byteLength });
  return pieces;
}

function addList(pieces: Piece[], field: WrittenField): void {
  const { offset, ends, items } = field;
  for (let first = 0, next; first < ends.length; first = next) {
    // A piece starts with the comma before its first item.
    const start = ends[first - 1] ?? 0;
    const known = keptAt(items, first);
    next = first + (known ? known.ids.length - known.before : 1);
    while (!known && next < ends.length && ends[next]! - start <= BLOCK_BYTES && !keptAt(items, next)) next++;
    const end = ends[next - 1]!;
    const piece: Piece = { from: offset, start: offset + start, end: offset + end, deflated: known?.deflated };
    if (!known && (end - start >= MIN_KEPT_BYTES || next < ends.length || ends.length === 1)) {
      piece.keep = (deflated) => keep(field, first, next, deflated);
    }
    pieces.push(piece);
  }
}

function itemId(item: Item | undefined): number | undefined {
  return item && notesOf(item).id;
}

function keptAt(items: WrittenField["items"], first: number): KeptPiece | undefined {
  const piece = kept.get(items[first]!);
  if (!piece) return undefined;
  const top = first - piece.before;
  if (piece.fromTop !== (top === 0)) return undefined;
  for (let at = 0; at < piece.ids.length; at++) if (itemId(items[top + at]) !== piece.ids[at]) return undefined;
  return piece;
}

function keep({ ends, items }: WrittenField, first: number, next: number, deflated: Deflated): void {
  let top = first;
  while (top > 0 && startOf(ends, first) - startOf(ends, top) < WINDOW_BYTES) top--;
  const ids = Array.from({ length: next - top }, (_, at) => itemId(items[top + at]));
  if (ids.includes(undefined)) return;
  let cost = PIECE_OVERHEAD + 8 * ids.length;
  for (const block of deflated.blocks) if (typeof block !== "number") cost += block.length;
  // The pieces that started among these items are outdated.
  for (const item of items.slice(first, next) as Item[]) {
    notesOf(item).cost -= kept.get(item)?.cost ?? 0;
    kept.delete(item);
  }
  notesOf(items[first]!).cost += cost;
  kept.set(items[first]!, { deflated, ids: ids as number[], before: first - top, fromTop: top === 0, cost });
}
