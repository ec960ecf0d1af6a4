import type { JsonObject } from "@reprise/apis";

/** Real requests have a few lists. This only stops made-up names from piling up. */
const MAX_FIELDS = 32;

const NONE: unknown[] = [];

/** How many items two lists share at their start. */
export function commonStart(a: readonly unknown[], b: readonly unknown[]): number {
  const most = Math.min(a.length, b.length);
  let count = 0;
  while (count < most && a[count] === b[count]) count++;
  return count;
}

/**
 * A frozen JSON value in which each string, keys included, is replaced by what `replace` gives for it. Only what holds a replaced
 * string is copied. Gives undefined if `replace` gave undefined for every string.
 */
export function mapStrings(value: unknown, replace: (text: string) => string | undefined): unknown {
  if (typeof value === "string") return replace(value);
  if (typeof value !== "object" || value === null) return undefined;
  if (Array.isArray(value)) {
    let copy: unknown[] | undefined;
    for (const [at, item] of value.entries()) {
      const replaced = mapStrings(item, replace);
      if (replaced !== undefined) (copy ??= [...value])[at] = replaced;
    }
    return copy && Object.freeze(copy);
  }
  // Listing the entries of a wide object takes several times as long as listing its keys.
  const keys = Object.keys(value);
  let entries: [string, unknown][] | undefined;
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at]!;
    const field = (value as JsonObject)[key];
    const [newKey, newField] = [replace(key), mapStrings(field, replace)];
    if (newKey !== undefined || newField !== undefined)
      (entries ??= Object.entries(value))[at] = [newKey ?? key, newField ?? field];
  }
  return entries && Object.freeze(Object.fromEntries(entries));
}

/**
 * Applies `mapStrings` to requests. A conversation's items are the same objects from one request to the next, so each
 * is read only once, and its replacement is the same object each time too.
 */
export function createRequestMapper(
  replace: (text: string) => string | undefined,
): (request: JsonObject) => JsonObject {
  const forms = new WeakMap<object, unknown>();
  /** Each field's last list. Most items stand where they stood in it, which is quicker to see than to look up. */
  const lastLists = new Map<string, WeakRef<{ given: unknown[]; mapped: unknown[] }>>();

  function formOf(item: unknown): unknown {
    if (typeof item !== "object" || item === null) return mapStrings(item, replace) ?? item;
    let form = forms.get(item);
    // Null stands for the item itself, which as an entry's value would make more work for the garbage collector.
    if (form === undefined) forms.set(item, (form = mapStrings(item, replace) ?? null));
    return form ?? item;
  }

  function listOf(field: string, frozen: readonly unknown[]): readonly unknown[] {
    // V8 reads a frozen array slowly.
    const given = [...frozen];
    const last = lastLists.get(field)?.deref() ?? { given: NONE, mapped: NONE };
    const same = commonStart(given, last.given);
    let mapped = last.mapped === last.given ? given : last.mapped.slice(0, same).concat(given.slice(same));
    for (let at = same; at < given.length; at++) {
      const item = given[at];
      const form = at < last.given.length && item === last.given[at] ? last.mapped[at] : formOf(item);
      // Two strings can be equal and yet take memory twice, so a list that has a string is always copied.
      if (form === item && typeof form !== "string") continue;
      if (mapped === given) mapped = given.slice();
      mapped[at] = form;
    }
    if (lastLists.size === MAX_FIELDS) lastLists.clear();
    lastLists.set(field, new WeakRef({ given, mapped }));
    return mapped === given ? frozen : Object.freeze(mapped.slice());
  }

  return (request) =>
    Object.freeze(
      Object.fromEntries(
        Object.entries(request).map(([key, value]) => [
          replace(key) ?? key,
          Array.isArray(value) ? listOf(key, value) : formOf(value),
        ]),
      ),
    );
}
