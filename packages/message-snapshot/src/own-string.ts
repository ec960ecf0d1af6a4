/** No engine keeps a string this short as a view into another. */
const NEVER_A_SLICE = 8;

/** V8 hashes longer strings by their length alone, so interning one compares it with all others of that length. */
const HASHED_BY_CONTENT = 16_383;

const table = Object.create(null) as Record<string, 0>;
let longStringsToSkip = 0;

/**
 * An equal string that is safe to keep: a slice would keep the whole of its parent alive, unseen by any budget.
 *
 * A bare copy would double the memory and make every later comparison read both strings. So the copy and then the
 * original are used as a property key, which makes V8 and JavaScriptCore point the original at the copy's characters.
 * On an engine that doesn't, the result is still a correct copy.
 */
export function ownString(text: string): string {
  if (text.length <= NEVER_A_SLICE) return text;
  const copy = [text.slice(0, 1), text.slice(1)].join("");
  if (text.length <= HASHED_BY_CONTENT) {
    intern(copy, text);
  } else if (longStringsToSkip > 0) {
    longStringsToSkip--;
  } else {
    // Only the clock shows that the engine's table is crowded with strings of this length. Back off while it is.
    const start = performance.now();
    intern(copy, text);
    if (performance.now() - start > 0.05 + text.length * 1e-6) longStringsToSkip = 16;
  }
  return copy;
}

function intern(copy: string, original: string): void {
  table[copy] = 0;
  delete table[original];
}
