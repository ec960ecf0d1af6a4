import { objectOf, objectsOf } from "../json.ts";
import type { StreamAgain } from "../stream-again.ts";
import { asksForUsage } from "./stream-usage.ts";

export const streamAgain: StreamAgain = function* ({ choices, usage, ...head }, request) {
  const chunk = (rest: object): { data: object } => ({ data: { ...head, object: "chat.completion.chunk", ...rest } });
  for (const { index, message, logprobs, finish_reason } of objectsOf(choices)) {
    const { tool_calls, ...rest } = objectOf(message);
    const calls = tool_calls ? objectsOf(tool_calls).map((call, at) => ({ index: at, ...call })) : undefined;
    yield chunk({ choices: [{ index, delta: { ...rest, tool_calls: calls }, logprobs, finish_reason: null }] });
    yield chunk({ choices: [{ index, delta: {}, logprobs: null, finish_reason }] });
  }
  if (asksForUsage(request)) yield chunk({ choices: [], usage });
  yield { data: "[DONE]" };
};
