/** A JSON object that nobody may change. */
export type JsonObject = Readonly<Record<string, unknown>>;

/** A JSON object that is being built. */
export type Draft = Record<string, unknown>;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value if it is an object, else an empty one: providers and agents send anything. */
export function objectOf(value: unknown): Record<string, unknown> {
  return isObject(value) ? value : {};
}

/** The objects among the items, if the value is an array. */
export function objectsOf(value: unknown): Record<string, unknown>[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** Whether a value says nothing: providers fill the fields that they have nothing for with any of these. */
export function isBlank(value: unknown): boolean {
  return !value || (typeof value === "object" && (Array.isArray(value) ? value : Object.keys(value)).length === 0);
}

/** Copies the fields that say something: in a stream, a later blank never takes back a value. */
export function assignStated(target: Draft, source: JsonObject): void {
  for (const key in source) {
    if (key !== "__proto__" && (!isBlank(source[key]) || target[key] == null))
      target[key] = source[key] ?? target[key] ?? null;
  }
}

/** Deeper than this, `JSON.stringify` and `structuredClone` may soon overflow the stack. */
export const MAX_DEPTH = 512;
/** Enough for 40,000 tokens that each come with 20 alternatives and their log-probabilities. */
const MAX_VALUES = 8_000_000;

/** Whether parsing this text could take gigabytes. It counts the commas and brackets that announce values. */
export function hasTooManyValues(text: string): boolean {
  if (text.length <= MAX_VALUES) return false;
  let count = 0;
  for (const marks = /[,[{]/g; count <= MAX_VALUES && marks.test(text);) count++;
  return count > MAX_VALUES;
}

function prune(value: Draft, depth: number): void {
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (typeof value[key] !== "object" || value[key] === null) continue;
    if (depth < MAX_DEPTH) prune(value[key] as Draft, depth + 1);
    else value[key] = null;
  }
}

/**
 * Parses what a provider sent. `NaN` and `Infinity`, which Python writes, read as `null`, and so does whatever
 * is nested too deep. Gives undefined for anything but an object, and for one that has too many values.
 */
export function parseAnswer(text: string): Record<string, unknown> | undefined {
  if (hasTooManyValues(text)) return undefined;
  let value = tryParse(text);
  if (value === undefined && /NaN|Infinity/.test(text)) {
    let inString = false;
    const strict = text.replace(/\\.|"|NaN|-?Infinity/g, (token) => {
      if (token === '"') inString = !inString;
      return inString || token === '"' ? token : "null";
    });
    value = tryParse(strict);
  }
  if (!isObject(value)) return undefined;
  if (text.length > 2 * MAX_DEPTH) prune(value, 1);
  return value;
}

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
