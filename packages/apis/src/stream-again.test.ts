import Anthropic from "@anthropic-ai/sdk";
import { corpusOrSkip } from "@reprise/mock-provider";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { APIS } from "./index.ts";
import { apiOfPath } from "./prompt-cache/index.ts";

const ASKS_FOR_USAGE = { stream_options: { include_usage: true } };

function streamOf(api, answer, request = ASKS_FOR_USAGE) {
  const line = ({ event, data }) =>
    `${event ? `event: ${event}\n` : ""}data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`;
  return Array.from(APIS[api].streamAgain(answer, request), line).join("");
}

function assembled(api, stream) {
  const assembler = APIS[api].assembler();
  for (const [, data] of stream.matchAll(/^data: ?(.*)$/gm)) assembler.add(data);
  return JSON.parse(JSON.stringify(assembler.response()));
}

/** Runs the SDK's own stream helper on a stream. Gives its result, and the text that its events announced. */
async function helped(api, stream) {
  const options = {
    apiKey: "made-up",
    baseURL: "http://127.0.0.1:9",
    fetch: async () => new Response(stream, { headers: { "content-type": "text/event-stream" } }),
  };
  const request = { model: "m", messages: [], max_tokens: 1 };
  let text = "";
  const result = await {
    chat: () =>
      new OpenAI(options).chat.completions
        .stream(request)
        .on("content", (delta) => (text += delta))
        .finalChatCompletion(),
    responses: () =>
      new OpenAI(options).responses
        .stream({ model: "m", input: "" })
        .on("response.output_text.delta", ({ delta }) => (text += delta))
        .finalResponse(),
    anthropic: () =>
      new Anthropic(options).beta.messages
        .stream(request)
        .on("text", (delta) => (text += delta))
        .finalMessage(),
  }[api]();
  return { result: JSON.parse(JSON.stringify(result)), text };
}

function answersOf(context, type) {
  return corpusOrSkip(context, "exchanges")
    .map((row, number) => ({ ...row, api: apiOfPath(row.path.split("?")[0]), name: `${row.provider}, row ${number}` }))
    .filter(({ api, status, contentType }) => api && status === 200 && contentType.startsWith(type));
}

/**
 * Leaves out the members of a chat completion that the SDK's helper does not add up. It keeps only the last chunk's value
 * of each, so from the provider's stream it gives a fragment, and from ours the whole.
 */
function withoutFragments(api, helpedStream) {
  const isFragment = /^(reasoning(_content|_details)?|annotations|native_finish_reason)$/;
  return JSON.parse(
    JSON.stringify(helpedStream, (key, value) => (api === "chat" && isFragment.test(key) ? undefined : value)),
  );
}

/** Leaves out what says nothing, and what the helpers or a stream's own form add. */
function plain(answer) {
  const isAdded = /^(output_text|index)$/;
  return JSON.parse(
    JSON.stringify(answer, (key, value) =>
      value === null || value?.length === 0 || isAdded.test(key) || (key === "type" && value === "function")
        ? undefined
        : value,
    ),
  );
}

describe("real answers", () => {
  test("a stream that is put together and streamed again gives the SDK's helper the same result", async (context) => {
    const rows = answersOf(context, "text/event-stream");
    let compared = 0;
    for (const { api, request, response, name } of rows) {
      const answer = assembled(api, response);
      const again = streamOf(api, answer, request);
      expect(plain(assembled(api, streamOf(api, answer))), name).toEqual(plain(answer));
      const outcome = (stream) => helped(api, stream).catch(({ message }) => ({ message }));
      const [ours, theirs] = [await outcome(again), await outcome(response)];
      // The helper cannot read two providers' own streams: one has no role, and one has lists for content.
      if (theirs.message?.startsWith("missing role") || theirs.text?.includes("[object Object]")) continue;
      // A chunk after the usage makes the helper forget it.
      if (theirs.result?.usage === null) theirs.result.usage = answer.usage;
      expect(withoutFragments(api, ours), name).toEqual(withoutFragments(api, theirs));
      compared++;
    }
    expect(compared).toBe(rows.length - 2);
  });

  test("a whole answer that is streamed gives the SDK's helper that answer", async (context) => {
    for (const { api, response, name } of answersOf(context, "application/json")) {
      const answer = JSON.parse(response);
      if (answer.error || ["queued", "in_progress"].includes(answer.status)) continue;
      const stream = streamOf(api, answer);
      expect(plain(assembled(api, stream)), name).toEqual(plain(answer));
      if (answer.choices?.some(({ message }) => Array.isArray(message.content))) continue;
      expect(plain((await helped(api, stream)).result), name).toEqual(plain(answer));
    }
  });
});

const citation = { type: "char_location", cited_text: "Ten past nine.", document_index: 0 };
const link = { type: "url_citation", url: "https://example.com/", start_index: 0, end_index: 3 };
const ANSWERS = {
  chat: {
    id: "chatcmpl-1",
    object: "chat.completion",
    model: "m",
    prompt_token_ids: [1, 2, 3],
    choices: [
      {
        index: 0,
        message: {
          role: "assistant",
          content: "At nine.",
          reasoning_content: "The timetable says so.",
          tool_calls: [
            { id: "a", type: "function", function: { name: "book", arguments: '{"line":1}' } },
            { id: "b", type: "function", function: { name: "book", arguments: '{"line":2}' } },
          ],
        },
        logprobs: { content: [{ token: "At", logprob: -0.5 }] },
        token_ids: [4, 5],
        finish_reason: "tool_calls",
      },
      { index: 1, message: { role: "assistant", refusal: "No." }, finish_reason: "stop" },
    ],
    usage: { prompt_tokens: 3, completion_tokens: 2, total_tokens: 5 },
  },
  responses: {
    id: "resp_1",
    object: "response",
    status: "completed",
    model: "m",
    output: [
      {
        type: "reasoning",
        id: "rs_1",
        summary: [{ type: "summary_text", text: "Look it up." }],
        encrypted_content: "x",
      },
      { type: "web_search_call", id: "ws_1", status: "completed", action: { type: "search", query: "ferry" } },
      {
        type: "message",
        id: "msg_1",
        role: "assistant",
        status: "completed",
        content: [
          { type: "output_text", text: "At nine.", annotations: [link] },
          { type: "refusal", refusal: "No." },
        ],
      },
      { type: "function_call", id: "fc_1", call_id: "a", name: "book", arguments: '{"line":1}' },
      { type: "custom_tool_call", id: "ct_1", call_id: "b", name: "patch", input: "+ a line" },
    ],
    usage: { input_tokens: 3, output_tokens: 2, total_tokens: 5 },
  },
  anthropic: {
    id: "msg_1",
    type: "message",
    role: "assistant",
    model: "m",
    content: [
      { type: "compaction", content: "We spoke of trains." },
      { type: "thinking", thinking: "Look it up.", signature: "sig" },
      { type: "redacted_thinking", data: "x" },
      { type: "server_tool_use", id: "s", name: "web_search", input: { query: "ferry" } },
      { type: "web_search_tool_result", tool_use_id: "s", content: [] },
      { type: "text", text: "At nine.", citations: [citation] },
      { type: "tool_use", id: "a", name: "book", input: { line: 1 } },
    ],
    stop_reason: "tool_use",
    stop_details: { type: "note" },
    container: { id: "c" },
    usage: { input_tokens: 3, output_tokens: 2, cache_read_input_tokens: 7 },
  },
  gemini: {
    candidates: [
      {
        content: {
          role: "model",
          parts: [{ text: "At nine." }, { functionCall: { name: "book", args: { line: 1 } } }],
        },
        finishReason: "STOP",
      },
    ],
    usageMetadata: { promptTokenCount: 3, candidatesTokenCount: 2 },
  },
};

test.for(Object.keys(ANSWERS))("an answer with every kind of part adds up to itself again: %s", async (api) => {
  const stream = streamOf(api, ANSWERS[api]);
  expect(plain(assembled(api, stream))).toEqual(plain(ANSWERS[api]));
  if (api === "gemini") return;
  const { result, text } = await helped(api, stream);
  expect(plain(result)).toEqual(plain(ANSWERS[api]));
  expect(text).toBe("At nine.");
});

test.for([
  ["responses", "response.function_call_arguments.delta", { delta: '{"line":1}', item_id: "fc_1" }],
  ["responses", "response.reasoning_summary_text.delta", { delta: "Look it up.", summary_index: 0 }],
  ["anthropic", "content_block_delta", { delta: { type: "input_json_delta", partial_json: '{"line":1}' } }],
  ["anthropic", "content_block_delta", { delta: { type: "signature_delta", signature: "sig" } }],
])("a client that reads only deltas gets the answer too: %s %s", ([api, event, data]) => {
  expect([...APIS[api].streamAgain(ANSWERS[api], {})]).toContainEqual({ event, data: expect.objectContaining(data) });
});

test("a chat stream that did not ask for usage has it only where the provider always states it", async () => {
  const usageOf = async (more) =>
    (await helped("chat", streamOf("chat", { ...ANSWERS.chat, ...more }, {}))).result.usage;
  expect(await usageOf({})).toBeUndefined();
  expect(await usageOf({ id: "gen-1" })).toEqual(ANSWERS.chat.usage);
  expect(await usageOf({ x_groq: { id: "req_1" } })).toEqual(ANSWERS.chat.usage);
});

test.for([
  ["chat", { choices: [{ message: { content: "At" } }] }],
  ["responses", { status: "in_progress" }],
  ["anthropic", { stop_reason: null }],
])("an answer that ended in an error does so again: %s", async ([api, cut]) => {
  const answer = { ...ANSWERS[api], ...cut, error: { type: "overloaded_error", message: "Try later." } };
  await expect(helped(api, streamOf(api, answer))).rejects.toThrow("Try later.");
});
