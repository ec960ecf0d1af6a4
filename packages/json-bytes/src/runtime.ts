// All that differs between runtimes.
const host = globalThis as { Buffer?: typeof Buffer; process?: { versions?: Record<string, string | undefined> } };
const { bun, deno, v8 = "" } = host.process?.versions ?? {};

/** From V8 13.8 on, as in Bun, `JSON.stringify` searches strings with vector instructions, and is harder to beat. */
const slowNativeStrings = !bun && parseFloat(v8) < 13.8;

/** From this length on, `toJsonChunks` escapes a string itself, and not by the native encoder. */
export const LONG_STRING = slowNativeStrings ? 2048 : 16_384;

/** How many characters a string must have for writing it directly to make up for one more value. */
export const COST_OF_A_VALUE = slowNativeStrings ? 64 : 256;

/** How many characters of gain it takes for the direct path to pay. */
export const DIRECT_FROM = bun ? 8_388_608 : slowNativeStrings ? 32_768 : 4_194_304;

/** Bun lists a wide object's keys several times slower than it writes them, so only completions are sampled there. */
export const SAMPLES_ANY_VALUE = !bun;

/** Used where it exists: on Node 24 it writes ASCII 15 times faster than `TextEncoder`. */
export const NodeBuffer = host.Buffer;

/** Bun's `Buffer` has no pool, and needs none. */
export const BUFFER_IS_POOLED = !bun;

/** Deno's `Buffer` is written in JavaScript, on top of `TextEncoder`. */
export const BUFFER_IS_NATIVE = !deno;

/** Whether `Response` copies a byte array that it is given, so that a large one is better handed over in a stream. */
export const RESPONSE_COPIES_BYTES = !bun;
