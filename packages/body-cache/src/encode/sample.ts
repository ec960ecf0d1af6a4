import { hashString, mixHash } from "@reprise/message-snapshot/internal";
import type { Body } from "./read.ts";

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
  size: number;
}

/** Below this size, finding a list's bytes costs more than making them. */
export const MIN_LIST_SIZE = 256;

/** A turn rarely adds more items than this, so some of a request's newest are among the next request's newest. */
const RECENT_ITEMS = 6;
/** How many values of one item are looked at. */
const VALUES_PER_ITEM = 24;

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

/**
 * Looks at a few items of each field, which takes microseconds for any body. Items 0 to 4, 8, 16, 32 and so on give a key
 * for themselves and the samples before them, which a longer list repeats. The newest items give a key for themselves
 * alone, which survives an edit or a cut near the top.
 */
export function sampleFields(body: Body, scope: string): SampledField[] {
  const scopeHash = hashString(0, scope, Infinity);
  return Object.keys(body).flatMap((key) => {
    const value = peek(body, key);
    if (typeof value === "string" ? value.length < MIN_LIST_SIZE : typeof value !== "object") return [];
    const items = Array.isArray(value) ? value : [value];
    const field: SampledField = { key, samples: [], size: 0 };
    const seed = hashString(scopeHash, key, Infinity);
    const firstRecent = items.length - RECENT_ITEMS;
    for (let index = 0, path = ~seed, next; index < items.length; index = next) {
      const isLandmark = index < 4 || (index & (index - 1)) === 0;
      const isRecent = index >= firstRecent;
      next = isRecent || index < 4 ? index + 1 : Math.min(2 * index, firstRecent);
      const glance = { hash: seed, size: 0, valuesLeft: VALUES_PER_ITEM };
      look(glance, peek(items, index));
      field.size += glance.size *= next - index;
      const size = isLandmark && isRecent ? glance.size / 2 : glance.size;
      if (isLandmark) field.samples.push({ hash: (path = mixHash(path, glance.hash)), size, isRecent: false });
      if (isRecent) field.samples.push({ hash: glance.hash, size, isRecent });
    }
    return field;
  });
}

function look(glance: { hash: number; size: number; valuesLeft: number }, value: unknown): void {
  glance.size += 8;
  if (typeof value === "string") {
    glance.hash = hashString(glance.hash, value, 12);
    glance.size += value.length;
  } else if (typeof value === "number") {
    glance.hash = mixHash(glance.hash, value * 1024);
  } else if (Array.isArray(value)) {
    glance.hash = mixHash(glance.hash, value.length);
    for (let index = 0; index < value.length && --glance.valuesLeft >= 0; index++) look(glance, peek(value, index));
  } else if (typeof value === "object") {
    for (const key in value) {
      if (--glance.valuesLeft < 0) break;
      look(glance, peek(value, key));
    }
  }
}
