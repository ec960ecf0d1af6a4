import { COST_OF_A_VALUE, DIRECT_FROM, SAMPLES_ANY_VALUE } from "./runtime.ts";

// A gain is counted in characters of strings. Writing directly is faster for each of those, and slower for each value.

const CONTAINERS_TO_SEE = 64;
const KEYS_TO_SEE = 64;
const SAMPLES_OF_AN_ARRAY = 3;
/** Listing this many keys takes longer than writing them, and the native encoder would list them again. */
const WIDE_OBJECT = 1024;

let containersLeft = 0;
let listedKeys: Map<object, string[]> | undefined;

/**
 * Guesses from a sample whether a value is written faster directly: seeing all of it would cost a large share of what the
 * native encoder takes. It looks behind no `toJSON`. A wrong guess costs time, and changes no byte.
 */
export function probe(value: unknown): { isFasterDirectly: boolean; listedKeys: typeof listedKeys } {
  containersLeft = CONTAINERS_TO_SEE;
  // All that can be large in a completion lies in its choices, and a small one has no time to spare for the rest.
  const completion = value as { object?: unknown; choices?: unknown } | null | undefined;
  const sampled = completion?.object === "chat.completion" ? completion.choices : SAMPLES_ANY_VALUE && value;
  const isFasterDirectly = gainOf(sampled, 0) > DIRECT_FROM || listedKeys !== undefined;
  const result = { isFasterDirectly, listedKeys };
  listedKeys = undefined;
  return result;
}

// Small enough to be inlined, so that only a container costs a call.
function gainOf(value: unknown, reserved: number): number {
  if (typeof value === "string") return value.length - COST_OF_A_VALUE;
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
  const keys = Object.keys(object);
  if (keys.length >= WIDE_OBJECT) (listedKeys ??= new Map()).set(object, keys);
  let gain = -COST_OF_A_VALUE;
  for (let at = 0; at < keys.length && at < KEYS_TO_SEE; at++) gain += gainOf(object[keys[at]!], reserved);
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
