import type { ChatMessage, ChatToolCall } from "./conversation.ts";
import type { SdkApi } from "./routes.ts";

export interface AnthropicMessage {
  role: "user" | "assistant";
  content: (
    | { type: "text"; text: string }
    | { type: "tool_use"; id: string; name: string; input: unknown }
    | { type: "tool_result"; tool_use_id: string; content: string }
  )[];
}

export type ResponsesItem =
  | { role: "user" | "assistant"; content: string }
  | { type: "function_call"; call_id: string; name: string; arguments: string }
  | { type: "function_call_output"; call_id: string; output: string };

/** A real conversation may also hold calls of other kinds. */
function functionCallsOf(message: ChatMessage): ChatToolCall[] {
  const calls = "tool_calls" in message ? message.tool_calls : undefined;
  return Array.isArray(calls) ? calls.filter((call) => call?.function) : [];
}

/** Models don't always write valid JSON. */
function parseArguments(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return { text };
  }
}

/** One message for each, so that indexes agree. The API joins neighbours of one role by itself. */
export function toAnthropicMessages(messages: readonly ChatMessage[]): AnthropicMessage[] {
  return messages.map((message): AnthropicMessage => {
    if (message.role === "tool") {
      const { tool_call_id: tool_use_id, content } = message;
      return { role: "user", content: [{ type: "tool_result", tool_use_id, content }] };
    }
    const content: AnthropicMessage["content"] = message.content ? [{ type: "text", text: message.content }] : [];
    for (const { id, function: called } of functionCallsOf(message)) {
      content.push({ type: "tool_use", id, name: called.name, input: parseArguments(called.arguments) });
    }
    return { role: message.role, content };
  });
}

/** One item for each text, tool call and tool result. */
export function toResponsesInput(messages: readonly ChatMessage[]): ResponsesItem[] {
  return messages.flatMap((message): ResponsesItem[] => {
    if (message.role === "tool") {
      return [{ type: "function_call_output", call_id: message.tool_call_id, output: message.content }];
    }
    const items: ResponsesItem[] = message.content ? [{ role: message.role, content: message.content }] : [];
    for (const { id, function: called } of functionCallsOf(message)) {
      items.push({ type: "function_call", call_id: id, ...called });
    }
    return items;
  });
}

type Schema = { type: "object"; properties: Record<string, object>; required: string[] };
type Described = { name: string; description: string };

/** The same tools in each API's form. */
export interface SampleTools extends Record<SdkApi, unknown> {
  chat: { type: "function"; function: Described & { parameters: Schema } }[];
  responses: (Described & { type: "function"; parameters: Schema; strict: false })[];
  anthropic: (Described & { input_schema: Schema })[];
}

/** `count` tools of about 600 bytes each. The first is `read`, which the sample conversations call. */
export function sampleTools(count: number): SampleTools {
  const tools = Array.from({ length: count }, (_, index) => {
    const name = index === 0 ? "read" : `tool_${index}`;
    const description = `${name} works on one file of the project. Give a path relative to the root, and for a long file a range of lines. The result is cut after ${1000 + index} lines.`;
    const properties = {
      path: { type: "string", description: `The file that ${name} works on.` },
      offset: { type: "integer", minimum: 1, description: "The first line, counted from 1." },
      limit: { type: "integer", minimum: 1, description: "How many lines to take." },
      encoding: { type: "string", enum: ["utf8", "latin1", "base64"] },
    };
    return { name, description, parameters: { type: "object", properties, required: ["path"] } };
  });
  const forms = {
    chat: tools.map((tool) => ({ type: "function", function: tool })),
    responses: tools.map((tool) => ({ type: "function", ...tool, strict: false })),
    anthropic: tools.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })),
  };
  return JSON.parse(JSON.stringify(forms)) as SampleTools;
}
