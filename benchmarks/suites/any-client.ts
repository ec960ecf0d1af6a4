// CPU per request for code that holds no client to intercept: postJson, a library's own clients, and directFetch.
import assert from "node:assert/strict";
import { GoogleGenAI } from "@google/genai";
import { createBodyCache, directFetch, intercept, postJson } from "@reprise/interceptor";
import { longConversation, sampleConversation, spawnMockProvider, type ChatMessage } from "@reprise/mock-provider";
import OpenAI from "openai";
import { apis, growingBodies, type Body } from "../client/apis.ts";
import { costPerCall } from "../client/cost.ts";
import { cpuInPairs } from "../client/paired.ts";
import { realConversation } from "../harness/conversation.ts";
import { interleave, runtimeName, selected, toRow, type Context, type Row } from "../harness/index.ts";

export const everyRuntime = true;

/** Sends a request, and gives the answer's text. */
type Send = (body: Body) => Promise<unknown>;

interface Stack {
  /** Each makes a sender for the mock at this origin, with nothing cached. */
  plain(origin: string): Send;
  reprise(origin: string): Send;
  /** How many times less CPU on Node 24, by conversation. Everywhere else it must cost at most 5% more. */
  targets: Record<string, number>;
}

/** A library such as pi makes a client for each request. */
const withNewClients = (Client: typeof OpenAI, origin: string, fetch?: typeof directFetch): Send => {
  return async (body) => {
    const client = new Client({ baseURL: `${origin}/v1`, apiKey: "none", fetch });
    return (await client.chat.completions.create(body as never)).choices[0]!.message.content;
  };
};

function withGoogle(origin: string, fetch?: typeof directFetch): Send {
  const { models } = new GoogleGenAI({ apiKey: "none", vertexai: false, httpOptions: { baseUrl: origin, fetch } });
  return async ({ messages }) => {
    const contents = (messages as ChatMessage[]).map(({ role, content }) => ({
      role: role === "assistant" ? "model" : "user",
      parts: [{ text: content ?? "" }],
    }));
    return (await models.generateContent({ model: "mock", contents })).text;
  };
}

const headers = { "content-type": "application/json" };
const subclass = (): typeof OpenAI => class extends OpenAI {};

const stacks: Record<string, Stack> = {
  postJson: {
    plain: (origin) => async (body) =>
      (await fetch(origin + apis.chat.path, { method: "POST", headers, body: JSON.stringify(body) })).json(),
    reprise(origin) {
      const cache = createBodyCache();
      return async (body) => (await postJson(origin + apis.chat.path, body, { cache })).json();
    },
    targets: { real: 3.5, long: 12 },
  },
  "intercept(OpenAI), a new client for each request": {
    // Subclasses keep the two apart, since a class stays intercepted.
    plain: (origin) => withNewClients(subclass(), origin),
    reprise: (origin) => withNewClients(intercept(subclass(), { cache: createBodyCache() }), origin),
    targets: {},
  },
  "directFetch under @google/genai": {
    plain: (origin) => withGoogle(origin),
    reprise: (origin) => withGoogle(origin, directFetch),
    targets: { real: 1.2, long: 1.2 },
  },
  "directFetch under openai": {
    plain: (origin) => withNewClients(OpenAI, origin),
    reprise: (origin) => withNewClients(OpenAI, origin, directFetch),
    targets: { real: 1.2, long: 1.2 },
  },
};

export default async function anyClient(context: Context): Promise<Row[]> {
  const conversations = { real: realConversation(context), long: longConversation({ symbols: 0.04 }) };
  const [mock, hashing] = [await spawnMockProvider(), await spawnMockProvider({ digest: true })];
  const rows: Row[] = [];
  for (const [title, stack] of Object.entries(stacks)) {
    for (const [kind, conversation] of Object.entries(conversations)) {
      const name = `${kind}: ${title}`;
      if (!selected(context, name)) continue;
      const bodies = growingBodies(apis.chat, conversation);
      const [plain, reprise] = [stack.plain(hashing.url), stack.reprise(hashing.url)];
      for (const body of bodies.filter((_, at) => at % 40 === 0))
        assert.deepEqual(await reprise(body), await plain(body));
      const replay = async (send: Send): Promise<number> => (await costPerCall(bodies, send)).cpuMs;
      const samples = await interleave(
        { plain: () => replay(stack.plain(mock.url)), reprise: () => replay(stack.reprise(mock.url)) },
        kind === "real" ? { rounds: 5, warmupRounds: 2 } : { rounds: 3, warmupRounds: 0 },
      );
      const timesLess = runtimeName().startsWith("Node 24") && stack.targets[kind];
      const target = timesLess ? { timesLess } : { atMost: 1.05 };
      rows.push(toRow({ case: name, metric: "CPU", unit: "ms", target }, samples));
    }

    for (const bytes of [2000, 40_000]) {
      const name = `one-off requests of ${bytes / 1000} KB: ${title}`;
      if (!selected(context, name)) continue;
      const bodies = Array.from({ length: 1500 }, (_, seed) => ({
        model: "mock",
        messages: sampleConversation({ messages: 6, bytes, seed }),
      }));
      const samples = await cpuInPairs(bodies, { plain: stack.plain(mock.url), reprise: stack.reprise(mock.url) });
      rows.push(toRow({ case: name, metric: "CPU", unit: "ms", target: { atMost: 1.05 } }, samples));
    }
  }
  await Promise.all([mock.close(), hashing.close()]);
  return rows;
}
