import { fromOpenAIUsage, type Usage } from "@reprise/usage-shape";
import { objectOf, type JsonObject } from "../json.ts";

/** A chat stream states its usage only if the request asks for it. */
export function asksForUsage(request: JsonObject): boolean {
  return objectOf(request.stream_options).include_usage === true;
}

/** The usage of a completion or a chunk. Groq has a field of its own for it, and Moonshot puts it in the choice. */
export function usageIn({ usage, x_groq, choices }: JsonObject): unknown {
  return usage ?? (x_groq as JsonObject | undefined)?.usage ?? (choices as JsonObject[] | undefined)?.[0]?.usage;
}

/** llama.cpp states its counts among its timings, also where it states no usage. */
export function usageOfTimings({ timings }: JsonObject): Usage | undefined {
  const { prompt_n, cache_n, predicted_n } = objectOf(timings) as Record<string, number | undefined>;
  if (prompt_n === undefined) return undefined;
  return fromOpenAIUsage({
    prompt_tokens: prompt_n + (cache_n ?? 0),
    cached_tokens: cache_n,
    completion_tokens: predicted_n,
  });
}
