import Anthropic from "@anthropic-ai/sdk";
import {
  sampleConversation,
  toAnthropicMessages,
  toResponsesInput,
  type SdkApi,
  type ChatMessage,
} from "@reprise/mock-provider";
import Anthropic060 from "anthropic-0.60";
import OpenAI, { AzureOpenAI } from "openai";
import * as openai5 from "openai-5";
import * as openai6 from "openai-6";
import type { SdkClient } from "../sdk.ts";

export type Fields = Record<string, unknown>;

interface Resource {
  create(body: unknown, options?: Fields): Promise<unknown>;
}

/** One API of one version of an SDK. */
export interface Target {
  readonly name: string;
  readonly api: SdkApi;
  /** The body's field that holds the conversation. */
  readonly list: "messages" | "input";
  connect(url: string, options?: Fields): SdkClient;
  /** The result, or all events of a stream. */
  create(client: SdkClient, body: unknown, options?: Fields): Promise<unknown>;
  /** A new body, which shares no object with the messages. By default it is about 48 KB. */
  body(fields?: Fields, messages?: readonly ChatMessage[]): Fields;
}

const forms = { chat: structuredClone, responses: toResponsesInput, anthropic: toAnthropicMessages };

function target<Client extends SdkClient>(
  name: string,
  api: SdkApi,
  Client: new (options: never) => Client,
  defaults: (url: string) => Fields,
  resourceOf: (client: Client) => unknown,
): Target {
  const list = api === "responses" ? "input" : "messages";
  return {
    name,
    api,
    list,
    connect: (url, options) => new Client({ apiKey: "made-up", ...defaults(url), ...options } as never),
    async create(client, body, options) {
      const result = await (resourceOf(client as Client) as Resource).create(body, options);
      return Symbol.asyncIterator in Object(result) ? collect(result as AsyncIterable<unknown>) : result;
    },
    body: (fields, messages = sampleConversation({ messages: 12, bytes: 48_000 })) => ({
      model: "mock",
      max_tokens: 100,
      [list]: (forms[api] as (messages: readonly ChatMessage[]) => unknown)(messages),
      ...fields,
    }),
  };
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  // The SDKs' helpers go on to change the objects that they have handed out.
  for await (const item of items) all.push(structuredClone(item));
  return all;
}

function openaiTargets(version: string, sdk: { OpenAI: unknown; AzureOpenAI: unknown }): [Target, Target, Target] {
  const [Client, Azure] = [sdk.OpenAI, sdk.AzureOpenAI] as [typeof OpenAI, typeof AzureOpenAI];
  const defaults = (url: string): Fields => ({ baseURL: `${url}/v1` });
  const azure = (url: string): Fields => ({ baseURL: `${url}/openai`, apiVersion: "2025-01-01" });
  return [
    target(`openai ${version} chat`, "chat", Client, defaults, (client) => client.chat.completions),
    target(`openai ${version} responses`, "responses", Client, defaults, (client) => client.responses),
    target(`openai ${version} Azure`, "chat", Azure, azure, (client) => client.chat.completions),
  ];
}

function anthropicTargets(version: string, sdk: unknown): [Target, Target] {
  const Client = sdk as typeof Anthropic;
  const defaults = (url: string): Fields => ({ baseURL: url, authToken: null });
  return [
    target(`anthropic ${version} messages`, "anthropic", Client, defaults, (client) => client.messages),
    target(`anthropic ${version} beta`, "anthropic", Client, defaults, (client) => client.beta.messages),
  ];
}

export const [chat, responses, azure] = openaiTargets("7", { OpenAI, AzureOpenAI });
export const [messages, betaMessages] = anthropicTargets("1", Anthropic);
export const older = [
  ...openaiTargets("5", openai5),
  ...openaiTargets("6", openai6),
  ...anthropicTargets("0.60", Anthropic060),
];

/** Each API in the newest SDKs. */
export const newest = [chat, responses, azure, messages];
export const everyTarget = [...newest, betaMessages, ...older];
