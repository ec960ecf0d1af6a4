import { ARRAY, END, OBJECT, RAW } from "@reprise/json-bytes/internal";
import { OPAQUE, type Snapshot } from "./snapshot.ts";

/**
 * The JSON of every value that matches the snapshot, or `undefined` if none can.
 *
 * Text that is stored beside a snapshot should come from here: reading the value a second time could give another.
 */
export function toJson(tokens: Snapshot): string | undefined {
  return tokens.includes(OPAQUE) ? undefined : jsonAt(tokens, 0);
}

/** The JSON of the value whose tokens start at `at`. */
export function jsonAt(tokens: Snapshot, at: number): string {
  let json = "";
  const write = (): void => {
    const token = tokens[at++];
    if (token !== OBJECT && token !== ARRAY) {
      json += token === RAW ? (tokens[at++] as string) : JSON.stringify(token);
      return;
    }
    json += token === OBJECT ? "{" : "[";
    for (let separator = ""; tokens[at] !== END; separator = ",") {
      json += token === OBJECT ? `${separator}${JSON.stringify(tokens[at++])}:` : separator;
      write();
    }
    at++;
    json += token === OBJECT ? "}" : "]";
  };
  write();
  return json;
}
