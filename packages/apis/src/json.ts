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

/** Copies the fields that say something: in a stream, a later `null` never takes back a value. */
export function assignStated(target: Record<string, unknown>, source: JsonObject): void {
  for (const key in source) {
    if (key !== "__proto__" && (source[key] !== null || !(key in target))) target[key] = source[key];
  }
}

/** Parses what a provider sent. `NaN` and `Infinity`, which Python writes, read as `null`. */
export function parseAnswer(text: string): Record<string, unknown> | undefined {
  let value = tryParse(text);
  if (value === undefined && /NaN|Infinity/.test(text)) {
    let inString = false;
    const strict = text.replace(/\\.|"|NaN|-?Infinity/g, (token) => {
      if (token === '"') inString = !inString;
      return inString || token === '"' ? token : "null";
    });
    value = tryParse(strict);
  }
  return isObject(value) ? value : undefined;
}

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
