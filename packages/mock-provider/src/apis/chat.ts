import { deltas, type FullReply, type Renderer } from "../reply.ts";

function head(object: string, { model }: FullReply): object {
  return { id: "chatcmpl-mock", object, created: 1_700_000_000, model };
}

function finishReason(reply: FullReply): string {
  return reply.toolCalls.length > 0 ? "tool_calls" : "stop";
}

function usageOf({ usage }: FullReply): object | undefined {
  return (
    usage && {
      prompt_tokens: usage.inputTokens,
      completion_tokens: usage.outputTokens,
      total_tokens: usage.inputTokens + usage.outputTokens,
      prompt_tokens_details: { cached_tokens: usage.cachedInputTokens },
    }
  );
}

export const chat: Renderer = {
  whole(reply) {
    const calls = reply.toolCalls.map(({ id, ...called }) => ({ id, type: "function", function: called }));
    const message = {
      role: "assistant",
      content: reply.text === "" && calls.length > 0 ? null : reply.text,
      refusal: null,
      tool_calls: calls.length > 0 ? calls : undefined,
    };
    return {
      ...head("chat.completion", reply),
      choices: [{ index: 0, message, logprobs: null, finish_reason: finishReason(reply) }],
      usage: usageOf(reply),
    };
  },

  events(reply, usageAsked) {
    const chunk = (rest: object): string => JSON.stringify({ ...head("chat.completion.chunk", reply), ...rest });
    const delta = (change: object, finish: string | null = null): string =>
      chunk({ choices: [{ index: 0, delta: change, logprobs: null, finish_reason: finish }] });
    return [
      delta({ role: "assistant", content: reply.text === "" ? null : "", refusal: null }),
      ...deltas(reply.text).map((content) => delta({ content })),
      ...reply.toolCalls.flatMap(({ id, name, arguments: text }, index) => [
        delta({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] }),
        ...deltas(text).map((piece) => delta({ tool_calls: [{ index, function: { arguments: piece } }] })),
      ]),
      delta({}, finishReason(reply)),
      ...(usageAsked && reply.usage ? [chunk({ choices: [], usage: usageOf(reply) })] : []),
      "[DONE]",
    ].map((data) => `data: ${data}\n\n`);
  },
};
