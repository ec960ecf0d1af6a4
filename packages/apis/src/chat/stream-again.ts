import { type JsonObject, objectOf, objectsOf, textOf } from "../json.ts";
import type { StreamAgain, StreamEvent } from "../stream-again.ts";
import { asksForUsage } from "./stream-usage.ts";

/**
 * Whether the provider of this answer states usage in a stream that did not ask for it. OpenAI does not, nor do the
 * servers that copy it down to the form of its ids. Groq and Cerebras copy that form too, but add fields of their own.
 */
function volunteersUsage({ id, x_groq, time_info }: JsonObject): boolean {
  return !textOf(id).startsWith("chatcmpl-") || Boolean(x_groq ?? time_info);
}

export const streamAgain: StreamAgain = function* ({ choices, usage, error, ...head }, request) {
  // Clients join the lists of all chunks, so a list such as vLLM's `prompt_token_ids` goes into the first one only.
  const repeated = Object.fromEntries(Object.entries(head).filter(([, value]) => !Array.isArray(value)));
  let fields = head;
  function chunk(rest: object): StreamEvent {
    const data = { ...fields, object: "chat.completion.chunk", ...rest };
    fields = repeated;
    return { data };
  }

  const isAsked = asksForUsage(request);
  const unasked = usage && !isAsked && volunteersUsage(head) ? { usage } : {};
  for (const [position, choice] of objectsOf(choices).entries()) {
    const { index = position, message, finish_reason, ...others } = choice;
    const { tool_calls, ...said } = objectOf(message);
    const calls = tool_calls
      ? objectsOf(tool_calls).map((call, at) => ({ type: "function", ...call, index: at }))
      : undefined;
    const delta = { role: "assistant", ...said, tool_calls: calls };
    yield chunk({ choices: [{ index, delta, ...others, finish_reason: null }] });
    if (finish_reason) yield chunk({ choices: [{ index, delta: {}, logprobs: null, finish_reason }], ...unasked });
  }
  if (usage && isAsked) yield chunk({ choices: [], usage });
  yield { data: error ? { error } : "[DONE]" };
};
