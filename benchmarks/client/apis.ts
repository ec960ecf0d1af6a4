// The three APIs, each through its real SDK.
import Anthropic from "@anthropic-ai/sdk";
import { toAnthropicMessages, toResponsesInput, type SdkApi, type ChatMessage } from "@reprise/mock-provider";
import OpenAI from "openai";

export type Client = OpenAI | Anthropic;
export type Body = Record<string, unknown>;

export interface ApiDriver {
  /** The SDK and the API, for a table. */
  readonly title: string;
  readonly path: string;
  /** The body's field that holds the conversation. */
  readonly field: string;
  /** A client of the mock at this origin. */
  connect(origin: string): Client;
  convert(messages: readonly ChatMessage[]): object[];
  /** Resolves to the SDK's result. */
  create(
    client: Client,
    body: Body,
    headers?: Record<string, string>,
  ): Promise<unknown> & { asResponse(): Promise<Response> };
}

const connectOpenAI = (origin: string): OpenAI =>
  new OpenAI({ baseURL: `${origin}/v1`, apiKey: "none", maxRetries: 0 });

export const apis: Readonly<Record<SdkApi, ApiDriver>> = {
  chat: {
    title: "openai, Chat Completions",
    path: "/v1/chat/completions",
    field: "messages",
    connect: connectOpenAI,
    convert: (messages) => [...messages],
    create: (client, body, headers) => (client as OpenAI).chat.completions.create(body as never, { headers }),
  },
  responses: {
    title: "openai, Responses",
    path: "/v1/responses",
    field: "input",
    connect: connectOpenAI,
    convert: toResponsesInput,
    create: (client, body, headers) => (client as OpenAI).responses.create(body as never, { headers }),
  },
  anthropic: {
    title: "Anthropic, Messages",
    path: "/v1/messages",
    field: "messages",
    connect: (origin) => new Anthropic({ baseURL: origin, apiKey: "none", maxRetries: 0 }),
    convert: toAnthropicMessages,
    create: (client, body, headers) => (client as Anthropic).messages.create(body as never, { headers }),
  },
};

export function bodyOf(api: ApiDriver, messages: readonly unknown[], fields: Body = {}): Body {
  return { model: "mock", max_tokens: 1024, ...fields, [api.field]: messages };
}

/**
 * The bodies that an agent sends as the conversation grows: one before each of the model's messages, and one of the
 * whole. They share message objects, as an agent's requests do, and no string with an earlier call's result.
 */
export function growingBodies(api: ApiDriver, conversation: readonly ChatMessage[], fields?: Body): Body[] {
  const bodies: Body[] = [];
  const history: object[] = [];
  for (const [index, message] of conversation.entries()) {
    history.push(...(JSON.parse(JSON.stringify(api.convert([message]))) as object[]));
    const next = conversation[index + 1];
    if (next === undefined || next.role === "assistant") bodies.push(bodyOf(api, [...history], fields));
  }
  return bodies;
}
