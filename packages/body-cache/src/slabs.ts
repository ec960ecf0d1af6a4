import { Block, BLOCK_OVERHEAD, type Entry, type EntryIndex, type EntryList, type Run } from "./block.ts";
import type { Budget } from "./budget.ts";
import { MIN_PART_BYTES } from "./output.ts";

/** Bounds both the copy when a slab grows and what a single live entry keeps in memory. */
export const MAX_SLAB_BYTES = 1024 * 1024;

/** An entry this large is a part worth sending as it is. */
export const MAX_MOVED_BYTES = MAX_SLAB_BYTES / 4;

/** Only this many of a conversation's newest messages wait for a slab. */
export const MAX_WAITING = 16;

/** Short runs that touch are copied together for each request, until there are this many. Then they move for good. */
const MAX_FRAGMENTS = 16;

/** Lays a conversation's entries one behind the other, so that a request is a few large ranges. */
export class Slabs {
  readonly #budget: Budget;
  readonly #index: EntryIndex;

  constructor(budget: Budget, index: EntryIndex) {
    this.#budget = budget;
    this.#index = index;
  }

  /** Moves the entries that look like they will stay. `since` is as for `Budget.makeRoom`. */
  settle(list: EntryList, since: number): void {
    const { entries } = list;
    const { moving, listBytes } = pickMoves(list);
    for (let next = 0; next < moving.length;) {
      const start = moving[next]!;
      const first = entries[start]!;
      const slab = slabWithRoomBehind(entries[start - 1], first) ?? new Block(this.#index, first.block.session);
      let end = start;
      let needed = slab.used;
      for (; moving[next] === end && needed + entries[end]!.byteLength <= MAX_SLAB_BYTES; next++) {
        needed += entries[end++]!.byteLength;
      }
      // Spare room is for the growing end only. It stays within a sixteenth of the conversation, and a fork starts small.
      const spare = entries[end]?.block.isSlab ? 0 : Math.min(listBytes >> 4, 4 * needed, MAX_SLAB_BYTES - needed);
      const stretch = entries.slice(start, end);
      if (needed <= slab.bytes.length || this.#grow(slab, stretch, needed + spare, since)) {
        for (const entry of stretch) this.#append(slab, entry);
      }
    }
    for (const { to } of list.runs) this.#trim(entries[to - 1]!, entries[to]);
  }

  /** Takes back the spare room behind an entry whose successor will stay where it is. */
  #trim(last: Entry, next: Entry | undefined): void {
    const slab = last.block;
    const staysApart = next && (next.block.isSlab || next.byteLength >= MAX_MOVED_BYTES);
    const isLast = last.offset + last.byteLength === slab.used;
    if (staysApart && isLast && slab.bytes.length - slab.used > slab.used >> 3) this.#resize(slab, slab.used);
  }

  #resize(slab: Block, capacity: number): void {
    const bytes = new Uint8Array(capacity);
    bytes.set(slab.bytes.subarray(0, slab.used));
    this.#budget.charge(slab, capacity - slab.bytes.length);
    slab.bytes = bytes;
  }

  /** Gives the slab a larger buffer, if the budget has room for it once the stretch has moved in. */
  #grow(slab: Block, stretch: readonly Entry[], capacity: number, since: number): boolean {
    let extra = capacity - slab.bytes.length + (slab.kept ? 0 : BLOCK_OVERHEAD);
    for (const entry of stretch) if (!entry.block.isSlab) extra -= BLOCK_OVERHEAD + entry.byteLength;
    if (!this.#budget.makeRoom(extra, since)) return false;
    this.#resize(slab, capacity);
    slab.isSlab = true;
    if (!slab.kept) this.#budget.use(slab, stretch[0]!.block.proven);
    return true;
  }

  #append(slab: Block, entry: Entry): void {
    const { block, offset, byteLength, cost } = entry;
    slab.bytes.set(block.isSlab ? block.bytes.subarray(offset, offset + byteLength) : block.bytes, slab.used);
    entry.block = slab;
    entry.offset = slab.used;
    slab.used += byteLength;
    slab.entries.push(entry);
    slab.population++;
    slab.patience = Math.max(slab.patience, block.patience);
    this.#budget.charge(slab, cost);
    this.#budget.charge(block, -cost);
    if (--block.population === 0) this.#budget.remove(block);
  }
}

/** The positions of the entries to move, in order, and the size of the list up to the first entry that must wait. */
function pickMoves({ entries, runs }: EntryList): { moving: number[]; listBytes: number } {
  const moving: number[] = [];
  const fragments: Run[] = [];
  let listBytes = 0;
  let afterShortRun = false;
  for (const run of runs) {
    const { block, from } = run;
    const isLoose = block.kept && !block.isSlab;
    if (isLoose && block.uses < block.patience && entries.length - from <= MAX_WAITING) break;
    const bytes = run.end - run.start;
    listBytes += bytes;
    if (isLoose && bytes < MAX_MOVED_BYTES) moving.push(from);
    const isShortRun = block.kept && block.isSlab && bytes < MIN_PART_BYTES;
    if (isShortRun && afterShortRun) fragments.push(run);
    afterShortRun = isShortRun;
  }
  if (fragments.length > MAX_FRAGMENTS) {
    for (const { from, to } of fragments) for (let at = from; at < to; at++) moving.push(at);
    moving.sort((a, b) => a - b);
  }
  return { moving, listBytes };
}

/** The predecessor's slab, if the entry can go right behind it. */
function slabWithRoomBehind(previous: Entry | undefined, entry: Entry): Block | undefined {
  if (!previous?.block.isSlab || !previous.block.kept) return undefined;
  const slab = previous.block;
  const isLast = previous.offset + previous.byteLength === slab.used;
  return isLast && slab.used + entry.byteLength <= MAX_SLAB_BYTES ? slab : undefined;
}
