import { describe, expect, test } from "vitest";
import { APIS, saysOverflow } from "./index.ts";

function assemble(api, events) {
  const assembler = APIS[api].assembler();
  for (const event of events) assembler.add(JSON.stringify(event));
  return assembler.response();
}

const chunk = (delta, beside) => ({ choices: [{ index: 0, delta, ...beside }] });

describe("a chat stream", () => {
  const piece = (index, id, name, text) => chunk({ tool_calls: [{ index, id, function: { name, arguments: text } }] });
  const none = undefined;

  test.for([
    [
      "one index",
      [
        [0, "a", "f", "{}"],
        [0, "b", "f", '{"x":1}'],
      ],
      ["f{}", 'f{"x":1}'],
    ],
    [
      "one index, in pieces",
      [
        [0, "a", "f", "{"],
        [0, none, none, "}"],
        [0, "b", "f", ""],
        [0, none, none, "{}"],
      ],
      ["f{}", "f{}"],
    ],
    [
      "one index and no ids",
      [
        [0, "", "f", "{}"],
        [0, "", "f", "{}"],
      ],
      ["f{}", "f{}"],
    ],
    [
      "one index and no arguments",
      [
        [0, "a", "f", ""],
        [0, "b", "g", ""],
      ],
      ["f", "g"],
    ],
    [
      "one index, taking turns",
      [
        [0, "a", "f", "{"],
        [0, "b", "g", "{"],
        [0, "a", none, "}"],
        [0, "b", none, "}"],
      ],
      ["f{}", "g{}"],
    ],
    [
      "one id",
      [
        [0, "a", "f", "{"],
        [1, "a", "f", "{"],
        [0, "a", none, "}"],
        [1, "a", none, "}"],
      ],
      ["f{}", "f{}"],
    ],
    [
      "no index",
      [
        [none, "a", "f", "{"],
        [none, none, none, "}"],
        [none, "b", "f", "{}"],
      ],
      ["f{}", "f{}"],
    ],
    [
      "a new id for each piece",
      [
        [0, "a", "f", ""],
        [0, "b", "f", '{"x":{}'],
        [0, "c", "f", "}"],
      ],
      ['f{"x":{}}'],
    ],
    [
      "the name again at the end",
      [
        [0, "a", "f", "{}"],
        [0, "a", "f", ""],
      ],
      ["f{}"],
    ],
  ])("tells apart tool calls with %s", ([, pieces, expected]) => {
    const { tool_calls } = assemble(
      "chat",
      pieces.map((fields) => piece(...fields)),
    ).choices[0].message;
    expect(tool_calls.map((call) => call.function.name + call.function.arguments)).toEqual(expected);
  });

  test("joins the lists that each chunk has a share of, and keeps once those that repeat", () => {
    const events = [1, 2].map((id) => ({
      ...chunk(
        { content: "a" },
        { token_ids: [id], prompt_token_ids: [7], provider_specific_fields: { token_ids: [id] } },
      ),
      citations: ["a source"],
    }));
    expect(assemble("chat", events)).toMatchObject({
      citations: ["a source"],
      choices: [{ token_ids: [1, 2], prompt_token_ids: [7], provider_specific_fields: { token_ids: [1, 2] } }],
    });
  });

  test("keeps what a later chunk blanks", () => {
    const head = { id: "c", model: "m", created: 5, citations: ["a source"] };
    const blank = { id: "", model: "", created: 0, citations: [], ...chunk({}, { finish_reason: "" }) };
    const events = [blank, { ...head, ...chunk({ content: "Hi" }, { finish_reason: "stop" }) }, blank];
    expect(assemble("chat", events)).toMatchObject({ ...head, choices: [{ finish_reason: "stop" }] });
  });

  const usage = { prompt_tokens: 9, completion_tokens: 2 };
  test.for([
    ["in Groq's field", [{ x_groq: { usage } }]],
    ["in a choice", [chunk({}, { usage })]],
    ["before zeros", [{ usage }, { usage: { prompt_tokens: 0, completion_tokens: 0 } }]],
    ["among llama.cpp's timings", [{ timings: { prompt_n: 4, cache_n: 5, predicted_n: 2 } }]],
  ])("has its usage read %s", ([, events]) => {
    expect(APIS.chat.usage(assemble("chat", events))).toMatchObject({ inputTokens: 9, outputTokens: 2 });
  });

  test("joins Mistral's thinking, and OpenRouter's details of reasoning", () => {
    const thinking = (text) => ({ type: "thinking", thinking: [{ type: "text", text }] });
    const detail = (text) => ({ type: "reasoning.text", index: 0, text });
    const events = [
      ...["H", "m"].map((text) => chunk({ content: [thinking(text)], reasoning_details: [detail(text)] })),
      chunk({ content: "Hi", reasoning_details: [{ type: "reasoning.encrypted", index: 0, data: "x" }] }),
    ];
    expect(assemble("chat", events).choices[0].message).toMatchObject({
      content: [thinking("Hm"), { type: "text", text: "Hi" }],
      reasoning_details: [detail("Hm"), { data: "x" }],
    });
  });
});

describe("Anthropic's stream", () => {
  const block = (content_block, ...deltas) => [
    { type: "content_block_start", index: 0, content_block },
    ...deltas.map((delta) => ({ type: "content_block_delta", index: 0, delta })),
  ];
  const input = (partial_json) => ({ type: "input_json_delta", partial_json });

  test("keeps every kind of block, also where they share an index, and the input of a call that was cut", () => {
    const events = [
      ...block(
        { type: "thinking" },
        { type: "thinking_delta", thinking: "Hm" },
        { type: "signature_delta", signature: "s" },
      ),
      ...block({ type: "server_tool_use", input: {} }, input('{"q"'), input(":1}")),
      ...block(
        { type: "text" },
        { type: "citations_delta", citation: { url: "u" } },
        { type: "text_delta", text: "Hi" },
      ),
      ...block({ type: "compaction" }, { type: "compaction_delta", content: "So far" }),
      ...block({ type: "tool_use", input: {} }, input('{"path":"a')),
    ];
    expect(assemble("anthropic", events).content).toEqual([
      { type: "thinking", thinking: "Hm", signature: "s" },
      { type: "server_tool_use", input: { q: 1 } },
      { type: "text", citations: [{ url: "u" }], text: "Hi" },
      { type: "compaction", content: "So far" },
      { type: "tool_use", input: {}, partial_json: '{"path":"a' },
    ]);
  });
});

test("a Responses stream whose last event leaves out the output keeps its items, also where they share an index", () => {
  const call = (call_id) => [
    { type: "response.output_item.added", output_index: 0, item: { call_id, arguments: "" } },
    { type: "response.function_call_arguments.delta", output_index: 0, delta: "{}" },
  ];
  const events = [
    { type: "response.created", response: { model: "m", status: "in_progress" } },
    ...call("a"),
    ...call("b"),
    { type: "response.completed", response: { model: "", status: "completed", output: [] } },
  ];
  const output = ["a", "b"].map((call_id) => ({ call_id, arguments: "{}" }));
  expect(assemble("responses", events)).toEqual({ model: "m", status: "completed", output });
});

test("Gemini's stream keeps thoughts, text, signatures and candidates apart, and joins log-probabilities", () => {
  const part = (fields, beside) => ({ candidates: [{ content: { role: "model", parts: [fields] }, ...beside }] });
  const logprobs = (token) => ({ logprobsResult: { chosenCandidates: [{ token }] } });
  const { candidates } = assemble("gemini", [
    part({ text: "Other" }, { index: 1 }),
    part({ text: "H", thought: true }),
    part({ text: "m", thought: true }),
    part({ text: "H" }, logprobs("H")),
    part({ text: "i" }, logprobs("i")),
    part({ text: "", thoughtSignature: "s" }),
    part({ text: "More" }),
    part({ functionCall: { name: "f" } }),
    part({ text: "" }, { finishReason: "STOP" }),
  ]);
  expect(candidates.map(({ content }) => content.parts)).toEqual([
    [
      { text: "Hm", thought: true },
      { text: "Hi", thoughtSignature: "s" },
      { text: "More" },
      { functionCall: { name: "f" } },
    ],
    [{ text: "Other" }],
  ]);
  expect(candidates[0].logprobsResult.chosenCandidates).toEqual([{ token: "H" }, { token: "i" }]);
});

test.for([
  ["The number of tokens to keep from the initial prompt is greater than the context length", true],
  ["prompt token count of 130000 exceeds the limit of 128000", true],
  ["invalid params, context window exceeds limit (2013)", true],
  ["Your request exceeded model token limit: 262144 (requested: 270000)", true],
  ["The image exceeds the limit of 5 MB", false],
  ["Too many tokens per minute", false],
])("%j says that the prompt does not fit: %s", ([message, expected]) => {
  expect(saysOverflow(message)).toBe(expected);
});
