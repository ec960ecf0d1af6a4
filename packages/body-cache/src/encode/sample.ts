import { hashString, isBoxed, isPlainObject, mixHash } from "@reprise/message-snapshot/internal";
import type { Store } from "./store.ts";

export type Body = Readonly<Record<string, unknown>>;

/** Why the cache left a body to its caller. */
export type SkipReason = "not a plain object" | "small body" | "mostly numbers" | "new content" | "cache is full";

/** One key by which a list can be recognized. It is only a hint: comparing the items decides what is reused. */
export interface Sample {
  readonly hash: number;
  /** About how many bytes of the list it stands for: its item's, and those of the items that were skipped behind it. */
  size: number;
  readonly skipped: number;
  /** Whether it is of one of the newest items, which are found again wherever they move. */
  readonly isRecent: boolean;
}

export interface SampledField {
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

/** Below this size, Reprise's own work is about what it would save. */
export const MIN_BODY_SIZE = 8192;
/** Below this size, finding a list's bytes costs more than making them. */
export const MIN_LIST_SIZE = 256;

/** The newest six items are sampled, and every third of the newest 30. So the next request meets two of them again. */
const NEWEST_ITEMS = 6;
const RECENT_ITEMS = 30;
/** In a shorter list than this, looking at more than the newest six costs more than it may save. */
const LONG_LIST_SIZE = 64_000;
const LONG_LIST_ITEMS = 80;
/** An image says nothing about the size of its neighbours. */
const MAX_USUAL_SIZE = 200_000;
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

export function isBody(value: unknown): value is Body {
  return isPlainObject(value) && !isBoxed(value);
}

/** Why a value is not worth a closer look, if it isn't. It runs no getter. */
export function whyNotSurvey(value: unknown): SkipReason | undefined {
  return !isBody(value) ? "not a plain object" : roomLeft(value, MIN_BODY_SIZE) >= 0 ? "small body" : undefined;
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

/** What was found in the items at a list's landmarks. One that is edited in place keeps its old key, which still serves. */
const glances = new WeakMap<object, Glance>();

function glanceAt(item: unknown): Glance {
  const glance = { hash: 0, size: 0, numberSize: 0, valuesLeft: VALUES_PER_ITEM };
  look(glance, item);
  return glance;
}

/**
 * Looks at a few items of a field, which takes microseconds for any body. Items 0 to 4, 9, 18, 37 and so on are
 * landmarks: each gives a key for itself and those before it, which a longer list repeats. The newest items give a key
 * for themselves alone, which survives an edit or a cut near the top.
 */
export function sampleField(body: Body, key: string, scope: number, store: Store): SampledField | undefined {
  const value = peek(body, key);
  if (typeof value === "string" ? value.length < MIN_LIST_SIZE : typeof value !== "object") return undefined;
  const items = Array.isArray(value) ? value : [value];
  const count = items.length;
  const samples: Sample[] = [];
  const field: SampledField = { samples, count, isKept: false, size: 0, numberSize: 0 };
  const seed = hashString(scope, key, Infinity);
  const firstNewest = count - NEWEST_ITEMS;
  let [knownKeys, looked, lookedSize, numberSize] = [0, 0, 0, 0];
  for (let index = 0, landmark = 0, path = ~seed, next; index < count; index = next, looked++) {
    const [isLandmark, isRecent] = [index === landmark, index >= firstNewest];
    // Odd and even places alternate, as the roles in a conversation do.
    if (isLandmark) landmark = index < 4 ? index + 1 : 2 * index + 1 - (index % 2);
    next = isRecent ? index + 1 : Math.min(landmark, firstNewest);
    const item = peek(items, index) as object;
    const earlier = isLandmark ? glances.get(item) : undefined;
    // Even a caller that parses its conversations anew may keep the first few messages.
    field.isKept ||= earlier !== undefined && 4 * (index + 1) > count;
    const glance = (!isRecent && earlier) || glanceAt(item);
    if (isLandmark && glance !== earlier && Object(item) === item) glances.set(item, glance);
    const hash = mixHash(seed, glance.hash);
    const size = isLandmark && isRecent ? glance.size / 2 : glance.size;
    if (isLandmark)
      samples.push({ hash: (path = mixHash(path, hash)), size, skipped: next - index - 1, isRecent: false });
    if (isRecent) samples.push({ hash, size, skipped: 0, isRecent });
    if (isRecent && knownKeys < 2 && store.knows(hash)) knownKeys++;
    numberSize += glance.numberSize;
    lookedSize += Math.min(glance.size, MAX_USUAL_SIZE);
  }
  for (const sample of samples) field.size += sample.size += (sample.skipped * lookedSize) / looked;
  if (numberSize > 0) field.numberSize = field.size * Math.min(1, numberSize / lookedSize);
  // The older ones are needed only where a turn has added more than four items, so that too few of the newest are known.
  if (knownKeys >= 2 || (field.size < LONG_LIST_SIZE && count < LONG_LIST_ITEMS)) return field;
  // They stand for no bytes, or a fork of the same length would seem more alike than the conversation's own last request.
  for (let index = count - RECENT_ITEMS; index < firstNewest; index += 3) {
    if (index < 0) continue;
    samples.unshift({ hash: mixHash(seed, glanceAt(peek(items, index)).hash), size: 1, skipped: 0, isRecent: true });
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
