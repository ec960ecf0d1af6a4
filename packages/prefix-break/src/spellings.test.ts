// What each API's provider takes for the same prompt, and what for another.
import { strippedText } from "@reprise/apis/prompt-cache";
import { expect, test } from "vitest";
import { createPrefixWatcher } from "./index.ts";

const SCHEMA = { type: "object", properties: { line: { type: "integer" }, day: { type: "string" } } };
const REORDERED = { type: "object", properties: { day: { type: "string" }, line: { type: "integer" } } };
const text = (turn) => `Step ${turn}: I read the timetable for the line, and noted every departure from the harbour.`;

const message = (role, content) => ({ role, content });
const APIS = {
  chat: ["messages", message],
  responses: ["input", message],
  anthropic: ["messages", message],
  gemini: ["contents", (role, words) => ({ role: role === "user" ? role : "model", parts: [{ text: words }] })],
};

/** The break between two turns. `first` and `second` are each one's fields, with `answer` for the model's first items. */
function between(api, first, second) {
  const [key, say] = APIS[api];
  const watcher = createPrefixWatcher();
  const body = ({ answer = [say("assistant", text(1))], ...fields }, more) => ({
    ...fields,
    [key]: [say("user", "When is the ferry?"), ...answer, say("user", "And on Sunday?"), ...more],
  });
  watcher.see(api, body(first, []));
  const found = watcher.explain(api, body(second, [say("assistant", text(2)), say("user", "Thanks.")]));
  expect(found.continues).toBe(1);
  return found.prefixBreak?.path;
}

const format = { type: "json_schema", schema: SCHEMA };
const called = (input) => ({ answer: [message("assistant", [{ type: "tool_use", id: "a", name: "find", input }])] });
const geminiCalled = (args) => ({ answer: [{ role: "model", parts: [{ functionCall: { name: "find", args } }] }] });
const thought = { type: "thinking", thinking: "Line 2 first.", signature: "sig" };

test.for([
  ["anthropic", "output_format", {}, { output_format: format }],
  ["anthropic", "output_format", { output_format: format }, {}],
  ["anthropic", "output_config.format", {}, { output_config: { format } }],
  ["anthropic", "output_config.effort", {}, { output_config: { effort: "low" } }],
  ["anthropic", "mcp_servers[0]", {}, { mcp_servers: [{ name: "rail" }] }],
  ["anthropic", "tool_choice", {}, { tool_choice: { type: "auto", disable_parallel_tool_use: true } }],
  ["anthropic", "messages[1].content[0].input.day", called({ line: 1, day: 2 }), called({ day: 2, line: 1 })],
  ["anthropic", "messages[1].content[0].input.day", called({ line: 1 }), called({ line: 1, day: null })],
  ["chat", "functions[0].name", { functions: [{ name: "a" }] }, { functions: [{ name: "b" }] }],
  [
    "chat",
    "chat_template_kwargs.thinking",
    ...[true, false].map((thinking) => ({ chat_template_kwargs: { thinking } })),
  ],
  ["chat", "reasoning.effort", { reasoning_effort: "low" }, { reasoning: { effort: "high" } }],
  ["chat", "thinking", {}, { thinking: { type: "disabled" } }],
  ["chat", "enable_thinking", {}, { enable_thinking: false }],
  [
    "chat",
    "tools[0].function.parameters.properties.day",
    ...[SCHEMA, REORDERED].map((parameters) => ({ tools: [{ function: { parameters } }] })),
  ],
  [
    "responses",
    "text.format.schema.properties.day",
    { text: { format } },
    { text: { format: { ...format, schema: REORDERED } } },
  ],
  ["responses", "input[1]", ...["msg_1", "msg_2"].map((id) => ({ answer: [{ type: "item_reference", id }] }))],
  [
    "gemini",
    "systemInstruction.parts[0].text",
    ...["a", "b"].map((words) => ({ systemInstruction: { parts: [{ text: words }] } })),
  ],
  ["gemini", "tools[0].googleSearch", { tools: [{ googleSearch: {} }] }, { tools: [{ urlContext: {} }] }],
  ["gemini", "tool_config", {}, { tool_config: { functionCallingConfig: { mode: "ANY" } } }],
  ["gemini", "cachedContent", { cachedContent: "cachedContents/a" }, { cachedContent: "cachedContents/b" }],
  [
    "gemini",
    "contents[1].parts[0].functionCall.args.day",
    geminiCalled({ line: 1, day: 2 }),
    geminiCalled({ day: 2, line: 1 }),
  ],
])("a break: %s %s", ([api, path, first, second]) => {
  expect(between(api, first, second)).toBe(path);
});

test.for([
  ["anthropic", "messages[1].content", [message("assistant", [thought, { type: "text", text: text(1) }])]],
  ["chat", "messages[1].reasoning_content", [{ ...message("assistant", text(1)), reasoning_content: "Line 2 first." }]],
  ["chat", "messages[1].content", [message("assistant", `<think>Line 2 first.</think>${text(1)}`)]],
  ["responses", "input[1].type", [{ type: "reasoning", encrypted_content: "x" }, message("assistant", text(1))]],
  [
    "gemini",
    "contents[1].parts[0].thoughtSignature",
    [{ role: "model", parts: [{ text: text(1), thoughtSignature: "x" }] }],
  ],
])("thinking that is taken out of the model's last message: %s %s", ([api, path, answer]) => {
  expect(between(api, { answer }, {})).toBe(path);
});

test.for([
  ["anthropic", "defaults", {}, { speed: "standard", tool_choice: { type: "auto" }, thinking: { type: "disabled" } }],
  ["anthropic", "a format's new name", { output_format: format }, { output_config: { format, effort: "high" } }],
  ["anthropic", "a tool's type", { tools: [{ name: "a" }] }, { tools: [{ type: "custom", name: "a" }] }],
  [
    "anthropic",
    "a server's new token",
    ...["a", "b"].map((token) => ({ mcp_servers: [{ name: "a", authorization_token: token }] })),
  ],
  ["anthropic", "a message's keys in another order", {}, { answer: [{ content: text(1), role: "assistant" }] }],
  [
    "chat",
    "defaults",
    {},
    { tools: [], parallel_tool_calls: true, response_format: { type: "text" }, service_tier: "auto" },
  ],
  ["chat", "an empty setting", {}, { chat_template_kwargs: {}, reasoning_effort: null }],
  ["chat", "an effort's other name", { reasoning_effort: "low" }, { reasoning: { effort: "low" } }],
  [
    "chat",
    "a tool's keys in another order",
    { tools: [{ name: "a", parameters: SCHEMA }] },
    { tools: [{ parameters: SCHEMA, name: "a" }] },
  ],
  [
    "chat",
    "what an SDK adds",
    {},
    { answer: [{ ...message("assistant", text(1)), refusal: null, annotations: [], parsed: { a: 1 } }] },
  ],
  ["responses", "defaults", {}, { text: { format: { type: "text" }, verbosity: "medium" }, parallel_tool_calls: true }],
  [
    "gemini",
    "defaults",
    {},
    { toolConfig: { functionCallingConfig: { mode: "AUTO" } }, generationConfig: { seed: 1 } },
  ],
  [
    "gemini",
    "snake case",
    { systemInstruction: { role: "user", parts: [{ text: "a" }] } },
    { system_instruction: { parts: [{ text: "a" }] } },
  ],
])("no break: %s, %s", ([api, , first, second]) => {
  expect(between(api, first, second)).toBeUndefined();
});

test("a change is named where it is, also when the keys around it have moved", () => {
  const second = { answer: [{ name: "b", content: text(1), role: "assistant" }] };
  expect(between("chat", { answer: [{ role: "assistant", content: text(1), name: "a" }] }, second)).toBe(
    "messages[1].name",
  );
});

test("the line that Anthropic strips can be read, for providers that leave it in", () => {
  const system = [{ text: "x-anthropic-billing-header: cch=1;" }, { text: "Be brief." }];
  expect(strippedText("anthropic", { system })).toEqual({ path: "system[0].text", text: system[0].text });
  expect(strippedText("anthropic", { system: system.slice(1) })).toBeUndefined();
});

test("a body with a cycle throws as JSON.stringify does", () => {
  const content = [];
  content.push(content);
  expect(() => createPrefixWatcher().see("chat", { messages: [{ content }] })).toThrow(TypeError);
});
