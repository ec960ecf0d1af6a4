import { existsSync, readFileSync } from "node:fs";
import type { ChatMessage } from "./conversation.ts";
import type { SdkApi } from "./routes.ts";

/** A row of each corpus. */
export interface CorpusRows {
  "coding-conversation": ChatMessage;
  "json-documents": { name: string; text: string };
  usage: { api: SdkApi | "gemini"; usage: object; expected: Record<string, number>; differsFromSource?: unknown };
  exchanges: {
    provider: string;
    path: string;
    request: Record<string, unknown>;
    status: number;
    contentType: string;
    response: string;
  };
}

/** The rows of `../shared/corpora/NAME.jsonl`, seen from the repository's root, or undefined where that is missing. */
export function corpus<Name extends keyof CorpusRows>(name: Name): CorpusRows[Name][] | undefined {
  const file = new URL(`../../../../shared/corpora/${name}.jsonl`, import.meta.url);
  if (!existsSync(file)) return undefined;
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.filter((line) => line !== "").map((line) => JSON.parse(line) as CorpusRows[Name]);
}

/**
 * A corpus for a test, which is skipped with a message where the corpus is missing.
 *
 * @example
 * test("reads real usage", (context) => {
 *   for (const row of corpusOrSkip(context, "usage")) check(row);
 * });
 */
export function corpusOrSkip<Name extends keyof CorpusRows>(
  context: { skip(note?: string): never },
  name: Name,
): CorpusRows[Name][] {
  return corpus(name) ?? context.skip(`../shared/corpora/${name}.jsonl is missing`);
}
