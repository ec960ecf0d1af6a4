import { type JsonObject, objectOf, objectsOf, textOf } from "../json.ts";
import type { StreamAgain, TypedEvent } from "../stream-again.ts";

/** For each type of item or part that is streamed: the field that its deltas fill, and the name of their events. */
const STREAMED = new Map<unknown, [field: string, name: string]>([
  ["output_text", ["text", "output_text"]],
  ["refusal", ["refusal", "refusal"]],
  ["reasoning_text", ["text", "reasoning_text"]],
  ["summary_text", ["text", "reasoning_summary_text"]],
  ["function_call", ["arguments", "function_call_arguments"]],
  ["mcp_call", ["arguments", "mcp_call_arguments"]],
  ["custom_tool_call", ["input", "custom_tool_call_input"]],
  ["code_interpreter_call", ["code", "code_interpreter_call_code"]],
]);

/** An item's lists of parts, each with the name of the events that open and close a part. */
const LISTS = { summary: "reasoning_summary_part", content: "content_part" };

const UNFINISHED = ["queued", "in_progress", "cancelled"];

/** An item or a part as it is before its deltas. */
function emptied(whole: JsonObject): JsonObject {
  const [field] = STREAMED.get(whole.type) ?? [];
  const empty = field && typeof whole[field] === "string" ? { ...whole, [field]: "" } : { ...whole };
  for (const list of ["summary", "content", "annotations", "logprobs"])
    if (Array.isArray(whole[list])) empty[list] = [];
  return empty;
}

function* deltasOf(whole: JsonObject, place: JsonObject): Generator<TypedEvent> {
  const [field = "", name] = STREAMED.get(whole.type) ?? [];
  if (!name || typeof whole[field] !== "string") return;
  const logprobs = name === "output_text" ? (whole.logprobs ?? []) : undefined;
  yield { type: `response.${name}.delta`, ...place, delta: whole[field], logprobs };
  for (const [annotation_index, annotation] of objectsOf(whole.annotations).entries()) {
    yield { type: "response.output_text.annotation.added", ...place, annotation_index, annotation };
  }
  yield { type: `response.${name}.done`, ...place, name: whole.name, [field]: whole[field], logprobs };
}

function* itemEvents(item: JsonObject, output_index: number): Generator<TypedEvent> {
  const opened = { ...emptied(item), ...(item.status ? { status: "in_progress" } : {}) };
  yield { type: "response.output_item.added", output_index, item: opened };
  for (const [list, name] of Object.entries(LISTS)) {
    for (const [index, part] of objectsOf(item[list]).entries()) {
      const place = { item_id: item.id, output_index, [`${list}_index`]: index };
      yield { type: `response.${name}.added`, ...place, part: emptied(part) };
      yield* deltasOf(part, place);
      yield { type: `response.${name}.done`, ...place, part };
    }
  }
  yield* deltasOf(item, { item_id: item.id, output_index });
  yield { type: "response.output_item.done", output_index, item };
}

function* eventsOf(response: JsonObject): Generator<TypedEvent> {
  const begun = { ...response, status: "in_progress", output: [], usage: null, error: null, incomplete_details: null };
  yield { type: "response.created", response: begun };
  yield { type: "response.in_progress", response: begun };
  for (const [index, item] of objectsOf(response.output).entries()) yield* itemEvents(item, index);

  const status = textOf(response.status);
  if (status === "incomplete" || status === "failed") yield { type: `response.${status}`, response };
  else if (!UNFINISHED.includes(status)) yield { type: "response.completed", response };
  else if (response.error) yield { ...objectOf(response.error), type: "error", error: response.error };
}

export const streamAgain: StreamAgain = function* (response) {
  let sequence_number = 0;
  for (const data of eventsOf(response))
    yield { event: data.type, data: { ...data, sequence_number: sequence_number++ } };
};
