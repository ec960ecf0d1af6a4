import { hashString, mixHash } from "@reprise/message-snapshot/internal";
import type { Store } from "./store.ts";

export type Body = Readonly<Record<string, unknown>>;

/** One key by which a list can be recognized. It is only a hint: comparing the items decides what is reused. */
export interface Sample {
  readonly hash: number;
  /** About how many bytes of the list it stands for. */
  readonly size: number;
  /** Whether it is of one of the newest items, which are found again wherever they move. */
  readonly isRecent: boolean;
}

export interface SampledField {
  readonly key: string;
  readonly samples: Sample[];
  readonly count: number;
  /** Whether it holds an object that an earlier request held, so that the caller seems to keep its messages. */
  isKept: boolean;
  /** About how many bytes it has, and how many of those are numbers. */
  size: number;
  numberSize: number;
}

/** What looking at some of one item's values has found. */
type Glance = Pick<SampledField, "size" | "numberSize"> & { hash: number; valuesLeft: number };

/** Below this size, finding a list's bytes costs more than making them. */
export const MIN_LIST_SIZE = 256;

/** The newest six items are sampled, and every third of the newest 30. So the next request meets two of them again. */
const NEWEST_ITEMS = 6;
const RECENT_ITEMS = 30;
/** In a shorter list than this, looking at more than the newest six costs more than it may save. */
const LONG_LIST_SIZE = 64_000;
const LONG_LIST_ITEMS = 80;
/** How many values of one item are looked at. */
const VALUES_PER_ITEM = 10;

/** A value counts for this many characters in `roomLeft`, which bounds how many it looks at. */
const VALUE_SIZE = 24;

/** Stands for what a getter would give. No getter is run here, since the SDK may yet be the one to read the body. */
const HIDDEN = Symbol();

function peek(holder: object, key: string | number): unknown {
  const property = Object.getOwnPropertyDescriptor(holder, key);
  return property?.get ? HIDDEN : property?.value;
}

/** Takes a value's size from `room`, and stops once none is left. What a getter or a `toJSON` hides may be of any size. */
export function roomLeft(value: unknown, room: number): number {
  room -= VALUE_SIZE;
  if (typeof value === "string") return room - value.length;
  if (typeof value !== "object" || value === null) return value === HIDDEN ? -1 : room;
  if (Array.isArray(value)) {
    room -= value.length * VALUE_SIZE;
    for (let index = 0; index < value.length && room >= 0; index++) room = roomLeft(peek(value, index), room);
    return room;
  }
  if ("toJSON" in value || ArrayBuffer.isView(value)) return -1;
  for (const key in value) {
    if (room < 0) break;
    room = roomLeft(peek(value, key), room);
  }
  return room;
}

/** What was found in the items at a list's fixed places. One that is edited in place keeps its old key, which still serves. */
const glances = new WeakMap<object, Glance>();

function glanceAt(item: unknown): Glance {
  const glance = { hash: 0, size: 0, numberSize: 0, valuesLeft: VALUES_PER_ITEM };
  look(glance, item);
  return glance;
}

/**
 * Looks at a few items of a field, which takes microseconds for any body. Items 0 to 4, 8, 16, 32 and so on give a key
 * for themselves and the samples before them, which a longer list repeats. The newest items give a key for themselves
 * alone, which survives an edit or a cut near the top.
 */
export function sampleField(body: Body, key: string, scope: number, store: Store): SampledField | undefined {
  const value = peek(body, key);
  if (typeof value === "string" ? value.length < MIN_LIST_SIZE : typeof value !== "object") return undefined;
  const items = Array.isArray(value) ? value : [value];
  const count = items.length;
  const samples: Sample[] = [];
  const field: SampledField = { key, samples, count, isKept: false, size: 0, numberSize: 0 };
  const seed = hashString(scope, key, Infinity);
  const firstNewest = count - NEWEST_ITEMS;
  const newest = Array.from({ length: Math.min(count, NEWEST_ITEMS) }, (_, at) =>
    glanceAt(peek(items, count - 1 - at)),
  );
  // The fixed places are all even, and so tend to be of one role. The very last item is often a large one-off.
  const usualSize = newest.slice(1, 5).reduce((sum, { size }) => sum + size / 4, 0);
  let knownKeys = 0;
  for (let index = 0, path = ~seed, next; index < count; index = next) {
    const isLandmark = index < 4 || (index & (index - 1)) === 0;
    const isRecent = index >= firstNewest;
    next = isRecent || index < 4 ? index + 1 : Math.min(2 * index, firstNewest);
    const item = isLandmark && peek(items, index);
    const earlier = glances.get(item as object);
    // Even a caller that parses its conversations anew may keep the first few messages.
    field.isKept ||= earlier !== undefined && 4 * (index + 1) > count;
    const glance = newest[count - 1 - index] ?? earlier ?? glanceAt(item);
    if (glance !== earlier && Object(item) === item) glances.set(item as object, glance);
    const hash = mixHash(seed, glance.hash);
    const size = glance.size + (next - index - 1) * (0.25 * glance.size + 0.75 * usualSize);
    field.size += size;
    field.numberSize += (size * glance.numberSize) / glance.size;
    const share = isLandmark && isRecent ? size / 2 : size;
    if (isLandmark) samples.push({ hash: (path = mixHash(path, hash)), size: share, isRecent: false });
    if (isRecent) samples.push({ hash, size: share, isRecent });
    if (isRecent && knownKeys < 2 && store.knows(hash)) knownKeys++;
  }
  // The older ones are needed only where a turn has added more than four items, so that too few of the newest are known.
  if (knownKeys >= 2 || (field.size < LONG_LIST_SIZE && count < LONG_LIST_ITEMS)) return field;
  // They stand for no bytes, or a fork of the same length would seem more alike than the conversation's own last request.
  for (let index = count - RECENT_ITEMS; index < firstNewest; index += 3) {
    if (index < 0) continue;
    samples.unshift({ hash: mixHash(seed, glanceAt(peek(items, index)).hash), size: 1, isRecent: true });
  }
  return field;
}

function look(glance: Glance, value: unknown): void {
  glance.size += 8;
  if (typeof value === "string") {
    glance.hash = hashString(glance.hash, value, 12);
    glance.size += value.length;
  } else if (typeof value === "number") {
    glance.hash = mixHash(glance.hash, value * 1024);
    glance.numberSize += 8;
  } else if (Array.isArray(value)) {
    glance.hash = mixHash(glance.hash, value.length);
    const { size, numberSize } = glance;
    let seen = 0;
    while (seen < value.length && --glance.valuesLeft >= 0) look(glance, peek(value, seen++));
    // The items that were not looked at are taken to be like those that were.
    glance.size += seen && ((glance.size - size) * (value.length - seen)) / seen;
    glance.numberSize += seen && ((glance.numberSize - numberSize) * (value.length - seen)) / seen;
  } else if (typeof value === "object") {
    for (const key in value) {
      if (--glance.valuesLeft < 0) break;
      look(glance, peek(value, key));
    }
  }
}
