import { deltas, namedEvent, type FullReply, type Renderer } from "../reply.ts";

function stopReason(reply: FullReply): string {
  return reply.toolCalls.length > 0 ? "tool_use" : "end_turn";
}

function usageOf({ usage }: FullReply): object | undefined {
  return (
    usage && {
      input_tokens: usage.inputTokens - usage.cachedInputTokens,
      cache_creation_input_tokens: 0,
      cache_read_input_tokens: usage.cachedInputTokens,
      output_tokens: usage.outputTokens,
    }
  );
}

function whole(reply: FullReply): object {
  const calls = reply.toolCalls.map(({ id, name, arguments: text }) => ({
    type: "tool_use",
    id,
    name,
    input: JSON.parse(text) as unknown,
  }));
  return {
    id: "msg_mock",
    type: "message",
    role: "assistant",
    model: reply.model,
    content: [...(reply.text === "" ? [] : [{ type: "text", text: reply.text }]), ...calls],
    stop_reason: stopReason(reply),
    stop_sequence: null,
    usage: usageOf(reply),
  };
}

function events(reply: FullReply): string[] {
  const blocks = reply.toolCalls.map(({ id, name, arguments: text }): [start: object, changes: object[]] => [
    { type: "tool_use", id, name, input: {} },
    deltas(text).map((partial_json) => ({ type: "input_json_delta", partial_json })),
  ]);
  if (reply.text !== "") {
    blocks.unshift([{ type: "text", text: "" }, deltas(reply.text).map((text) => ({ type: "text_delta", text }))]);
  }
  // The SDK's stream helper needs both `usage` objects, even where they hold no count.
  const usage = reply.usage ? { ...usageOf(reply), output_tokens: 1 } : {};
  return [
    { type: "message_start", message: { ...whole(reply), content: [], stop_reason: null, usage } },
    ...blocks.flatMap(([content_block, changes], index) => [
      { type: "content_block_start", index, content_block },
      ...changes.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
    {
      type: "message_delta",
      delta: { stop_reason: stopReason(reply), stop_sequence: null },
      usage: { output_tokens: reply.usage?.outputTokens },
    },
    { type: "message_stop" },
  ].map(namedEvent);
}

export const anthropic: Renderer = { whole, events };
