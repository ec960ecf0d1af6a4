import { DIRECT_FROM, LONG_STRING, SAMPLES_ANY_VALUE } from "./runtime.ts";

/** A gain is counted in characters of long strings. The direct path is faster for those, and slower for all else. */
const COST_OF_A_VALUE = 32;

const CONTAINERS_TO_SEE = 64;
const KEYS_TO_SEE = 64;
const SAMPLES_OF_AN_ARRAY = 3;
let containersLeft = 0;

/**
 * Guesses from a sample whether long strings make up most of a value: seeing all of it would cost a large share of what
 * the native encoder takes. It looks behind no `toJSON`. A wrong guess costs time, and changes no byte.
 */
export function isMostlyLongStrings(value: unknown): boolean {
  containersLeft = CONTAINERS_TO_SEE;
  // All that can be large in a completion lies in its choices, and a small one has no time to spare for the rest.
  const completion = value as { object?: unknown; choices?: unknown } | null | undefined;
  if (completion?.object === "chat.completion") return gainOf(completion.choices, 0) > DIRECT_FROM;
  return SAMPLES_ANY_VALUE && gainOf(value, 0) > DIRECT_FROM;
}

// Small enough to be inlined, so that only a container costs a call.
function gainOf(value: unknown, reserved: number): number {
  if (typeof value === "string") return value.length < LONG_STRING ? -COST_OF_A_VALUE - value.length : value.length;
  if (typeof value !== "object" || value === null) return -COST_OF_A_VALUE;
  return Array.isArray(value) ? gainOfArray(value, reserved) : gainOfObject(value as Record<string, unknown>, reserved);
}

/** A container leaves an eighth of the sample to those that follow it, so that `tools` cannot hide `messages`. */
function enter(reserved: number): number {
  return reserved + ((--containersLeft - reserved) >> 3);
}

function gainOfObject(object: Record<string, unknown>, reserved: number): number {
  // Listing a typed array's or a boxed string's keys would cost more than writing it.
  if (containersLeft <= reserved || object.constructor !== Object || object.toJSON !== undefined)
    return -COST_OF_A_VALUE;
  reserved = enter(reserved);
  let gain = 0;
  let seen = 0;
  for (const key in object) {
    gain += gainOf(object[key], reserved);
    if (++seen === KEYS_TO_SEE) break;
  }
  return gain;
}

/** The last item, often the newest and unlike the rest, stands for itself. Evenly spaced ones stand for the others. */
function gainOfArray(array: unknown[] & { toJSON?: unknown }, reserved: number): number {
  const others = array.length - 1;
  if (containersLeft <= reserved || others < 0 || array.toJSON !== undefined) return -COST_OF_A_VALUE;
  reserved = enter(reserved);
  const last = gainOf(array[others], reserved);
  if (others === 0) return last;
  const samples = Math.min(others, SAMPLES_OF_AN_ARRAY);
  let gain = 0;
  for (let i = 0; i < samples; i++) gain += gainOf(array[Math.floor(((i + 0.5) * others) / samples)], reserved);
  return last + Math.trunc((gain * others) / samples);
}
