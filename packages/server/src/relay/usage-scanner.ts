import type { Buffer } from "node:buffer";
import type { Api } from "@reprise/apis";
import { parseAnswer } from "@reprise/apis/json";
import type { Usage } from "@reprise/usage-shape";

/** No usage is longer than this. */
const MAX_USAGE_LENGTH = 8192;
/** Enough for a field's name and the white space after it. */
const NAME_LENGTH = 64;

/** Where the object that opens at `start` ends, or -1. The strings in a usage hold no braces. */
function endOfObject(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < Math.min(text.length, start + MAX_USAGE_LENGTH); at++) {
    if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) return at + 1;
  }
  return -1;
}

/**
 * Finds the last usage in JSON or in a stream of events while it passes, so that megabytes of embeddings or images are
 * neither held nor parsed. Text cannot be mistaken for the field's name, because its quotes are escaped.
 */
export class UsageScanner {
  usage: Usage | undefined;
  readonly #apis: readonly Api[];
  readonly #field: RegExp;
  #rest = "";

  constructor(apis: readonly Api[]) {
    this.#apis = apis;
    this.#field = new RegExp(`"(${apis.map((api) => api.usageField).join("|")})"\\s*:\\s*(?=\\{)`, "g");
  }

  push(chunk: Buffer): void {
    const text = this.#rest + chunk.toString("latin1");
    let restStart = text.length - NAME_LENGTH;
    for (const { 0: name, 1: field, index } of text.matchAll(this.#field)) {
      const end = endOfObject(text, index + name.length);
      if (end < 0 && text.length - index < MAX_USAGE_LENGTH) restStart = Math.min(restStart, index);
      if (end < 0) continue;
      const answer = { [field!]: parseAnswer(text.slice(index + name.length, end)) };
      const usages = this.#apis.map((api) => api.usage(answer));
      this.usage = usages.find((usage) => usage && usage.inputTokens + usage.outputTokens > 0) ?? this.usage;
    }
    this.#rest = text.slice(Math.max(0, restStart));
  }
}
