// A slice of a string keeps the whole of its parent alive, unseen by any budget. A copy is safe, but doubles the memory
// and makes every later comparison read both strings. Where an engine can cut the string itself loose, that is better.
import { flatCopy } from "@reprise/json-bytes/internal";

const keys = Object.create(null) as Record<string, 0>;
/** What is stored here cannot be optimized away. */
const scratch = { copy: "", found: false };

/** On JavaScriptCore this is four times faster. Reading a character makes it join the two strings. */
function copyOnJavaScriptCore(text: string): string {
  const longer = `${text} `;
  return longer.slice(0, longer.charCodeAt(text.length) - 33);
}

/** Most keys are this short. V8 makes no slice this short. */
export const SHARED_LENGTH = 12;
/** V8 hashes longer strings by their length alone, so a new key is compared with all others of its length. */
const V8_HASHED_BY_CONTENT = 16_383;

let longStringsToCopy = 0;

/** V8 gives a string that is used as a property key characters of its own. */
function ownOnV8(text: string): string {
  if (text.length <= SHARED_LENGTH) return text;
  const isLong = text.length > V8_HASHED_BY_CONTENT;
  if (isLong && longStringsToCopy > 0) {
    longStringsToCopy--;
    return flatCopy(text);
  }
  const start = isLong ? performance.now() : 0;
  scratch.found = text in keys;
  // Only the clock shows that V8's table is crowded with strings of this length. Back off while it is.
  if (isLong && performance.now() - start > 0.1 + text.length * 1e-6) longStringsToCopy = 16;
  return text;
}

/** JavaScriptCore would let a key share its parent. But where an equal key exists, the string takes that one's characters. */
function ownOnJavaScriptCore(text: string): string {
  // The copy must stay alive until the text has been looked up.
  const own = (scratch.copy = flatCopy(text));
  scratch.found = own in keys || text in keys;
  scratch.copy = "";
  return text;
}

const words = new Map<string, string>();

/** JavaScriptCore makes even short slices. Short strings recur, so each is made safe only once. */
function wordOnJavaScriptCore(text: string): string {
  if (words.size > 4096) words.clear();
  if (!words.has(text)) words.set(ownOnJavaScriptCore(text), text);
  return words.get(text)!;
}

// Bun claims a V8 version too.
const isBun = "Bun" in globalThis;
const isV8 = Boolean(globalThis.process?.versions?.v8);

/** An equal string that is safe to keep, and that shares its characters with `text` where the engine allows. */
export function ownString(text: string): string {
  if (isBun) return text.length <= SHARED_LENGTH ? wordOnJavaScriptCore(text) : ownOnJavaScriptCore(text);
  return isV8 ? ownOnV8(text) : flatCopy(text);
}

/** An equal string that is safe to keep. It takes a tenth of the time of `ownString`, and twice the memory. */
export function copyString(text: string): string {
  return text.length <= SHARED_LENGTH ? ownString(text) : isBun ? copyOnJavaScriptCore(text) : flatCopy(text);
}

/** About how much memory a string takes: a byte a character, or two once any of them is beyond Latin-1. */
export function stringBytes(text: string): number {
  // oxlint-disable-next-line no-control-regex -- In this form V8 knows without a scan that a one-byte string has none.
  const isWide = (!isBun || Buffer.byteLength(text) > text.length) && /[^\0-\xff]/.test(text);
  return 24 + (isWide ? 2 : 1) * text.length;
}
