import { deltas, type FullReply, type Renderer } from "../reply.ts";

function callsOf({ toolCalls }: FullReply): object[] {
  return toolCalls.map(({ id, name, arguments: text }) => ({
    functionCall: { id, name, args: JSON.parse(text) as unknown },
  }));
}

function answer({ model, usage }: FullReply, parts: object[], isLast: boolean): object {
  const output = isLast ? usage?.outputTokens : undefined;
  return {
    candidates: [{ content: { parts, role: "model" }, finishReason: isLast ? "STOP" : undefined, index: 0 }],
    usageMetadata: usage && {
      promptTokenCount: usage.inputTokens,
      candidatesTokenCount: output,
      totalTokenCount: usage.inputTokens + (output ?? 0),
      cachedContentTokenCount: usage.cachedInputTokens || undefined,
    },
    modelVersion: model,
    responseId: "gemini-mock",
  };
}

export const gemini: Renderer = {
  whole: (reply) => answer(reply, [...(reply.text === "" ? [] : [{ text: reply.text }]), ...callsOf(reply)], true),

  events(reply) {
    const calls = callsOf(reply);
    return [
      ...deltas(reply.text).map((text) => answer(reply, [{ text }], false)),
      answer(reply, calls.length > 0 ? calls : [{ text: "" }], true),
    ].map((chunk) => `data: ${JSON.stringify(chunk)}\r\n\r\n`);
  },
};
