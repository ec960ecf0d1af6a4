import { type JsonObject, objectOf, objectsOf } from "../json.ts";
import type { StreamAgain, TypedEvent } from "../stream-again.ts";

/** How a block starts, and the deltas that fill it. Many clients read text and a tool's input from deltas alone. */
function openingOf(block: JsonObject): [start: JsonObject, deltas: JsonObject[]] {
  switch (block.type) {
    case "text": {
      const citations = objectsOf(block.citations).map((citation) => ({ type: "citations_delta", citation }));
      const start = { ...block, text: "", ...(citations.length > 0 && { citations: [] }) };
      return [start, [...citations, { type: "text_delta", text: block.text }]];
    }
    case "thinking": {
      const { thinking, signature } = block;
      const deltas = [
        { type: "thinking_delta", thinking },
        ...(signature ? [{ type: "signature_delta", signature }] : []),
      ];
      return [{ ...block, thinking: "", ...(signature ? { signature: "" } : {}) }, deltas];
    }
    case "tool_use":
    case "server_tool_use":
    case "mcp_tool_use":
      return [{ ...block, input: {} }, [{ type: "input_json_delta", partial_json: JSON.stringify(block.input ?? {}) }]];
    case "compaction":
      return [{ ...block, content: null }, [{ ...block, type: "compaction_delta" }]];
    default:
      return [block, []];
  }
}

function* eventsOf(response: JsonObject): Generator<TypedEvent> {
  const { content, stop_reason, stop_sequence, stop_details, error, ...message } = response;
  const usage = objectOf(message.usage);
  yield {
    type: "message_start",
    message: { ...message, content: [], stop_reason: null, stop_sequence: null, usage: { ...usage, output_tokens: 0 } },
  };
  for (const [index, block] of objectsOf(content).entries()) {
    const [content_block, deltas] = openingOf(block);
    yield { type: "content_block_start", index, content_block };
    for (const delta of deltas) yield { type: "content_block_delta", index, delta };
    yield { type: "content_block_stop", index };
  }
  if (error) yield { type: "error", error };
  else if (stop_reason) {
    const { container, context_management } = message;
    const delta = { stop_reason, stop_sequence, stop_details, container };
    yield { type: "message_delta", delta, usage, context_management };
    yield { type: "message_stop" };
  }
}

export const streamAgain: StreamAgain = function* (response) {
  for (const data of eventsOf(response)) yield { event: data.type, data };
};
