import { count, createUsage, sum, type Maybe, type Usage } from "./usage.ts";

/** Gemini's `usageMetadata`. */
export interface GeminiUsageLike {
  promptTokenCount?: Maybe<number>;
  toolUsePromptTokenCount?: Maybe<number>;
  cachedContentTokenCount?: Maybe<number>;
  candidatesTokenCount?: Maybe<number>;
  thoughtsTokenCount?: Maybe<number>;
  totalTokenCount?: Maybe<number>;
}

/**
 * Reads Gemini's `usageMetadata`, which counts tool-use prompts apart from the prompt, and thoughts apart from the
 * answer. Gives `undefined` if it states no count.
 */
export function fromGeminiUsage(usage: Maybe<GeminiUsageLike>): Usage | undefined {
  if (usage == null) return undefined;
  const reasoning = count(usage.thoughtsTokenCount);
  const input = sum(usage.promptTokenCount, usage.toolUsePromptTokenCount);
  const output = sum(usage.candidatesTokenCount, reasoning);
  if ((input ?? output) === undefined) return undefined;
  return createUsage(input, output, count(usage.cachedContentTokenCount), undefined, reasoning);
}
