import { deltas, namedEvent, type FullReply, type Renderer } from "../reply.ts";

function textPart(text: string): object {
  return { type: "output_text", text, annotations: [], logprobs: [] };
}

function messageItem(text: string): object {
  return { id: "msg_mock", type: "message", role: "assistant", status: "completed", content: [textPart(text)] };
}

function callItem({ id, ...called }: FullReply["toolCalls"][number]): object {
  return { id: `fc_${id}`, type: "function_call", status: "completed", call_id: id, ...called };
}

function whole({ model, text, toolCalls, usage }: FullReply): object {
  return {
    id: "resp_mock",
    object: "response",
    created_at: 1_700_000_000,
    status: "completed",
    error: null,
    incomplete_details: null,
    model,
    output: [...(text === "" ? [] : [messageItem(text)]), ...toolCalls.map(callItem)],
    usage: usage && {
      input_tokens: usage.inputTokens,
      input_tokens_details: { cached_tokens: usage.cachedInputTokens },
      output_tokens: usage.outputTokens,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: usage.inputTokens + usage.outputTokens,
    },
  };
}

function events(reply: FullReply): string[] {
  const written: string[] = [];
  const add = (type: string, fields: object): void => {
    const event = { type: `response.${type}`, sequence_number: written.length, ...fields };
    written.push(namedEvent(event));
  };
  const { text, toolCalls } = reply;
  add("created", { response: { ...whole(reply), status: "in_progress", output: [], usage: null } });
  if (text !== "") {
    const item = messageItem(text);
    const at = { item_id: "msg_mock", output_index: 0, content_index: 0 };
    add("output_item.added", { output_index: 0, item: { ...item, status: "in_progress", content: [] } });
    add("content_part.added", { ...at, part: textPart("") });
    for (const delta of deltas(text)) add("output_text.delta", { ...at, delta, logprobs: [] });
    add("output_text.done", { ...at, text, logprobs: [] });
    add("content_part.done", { ...at, part: textPart(text) });
    add("output_item.done", { output_index: 0, item });
  }
  for (const [index, call] of toolCalls.entries()) {
    const item = callItem(call);
    const output_index = text === "" ? index : index + 1;
    const at = { item_id: `fc_${call.id}`, output_index };
    add("output_item.added", { output_index, item: { ...item, status: "in_progress", arguments: "" } });
    for (const delta of deltas(call.arguments)) add("function_call_arguments.delta", { ...at, delta });
    add("function_call_arguments.done", { ...at, name: call.name, arguments: call.arguments });
    add("output_item.done", { output_index, item });
  }
  add("completed", { response: whole(reply) });
  return written;
}

export const responses: Renderer = { whole, events };
