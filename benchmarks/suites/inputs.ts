// Other kinds of conversation than source code, through all three APIs.
import { setDefaultCACertificates } from "node:tls";
import {
  sampleConversation,
  sampleTools,
  spawnMockProvider,
  type SdkApi,
  type ChatMessage,
} from "@reprise/mock-provider";
import { apis, bodyOf, type Body } from "../client/apis.ts";
import { checkSameBytes, compareCosts, contenders } from "../client/contenders.ts";
import { replayer, warmUp } from "../client/replay.ts";
import { selected, toRow, type Context, type Row } from "../harness/index.ts";

const TURNS = 22;

const imageBlocks: Record<SdkApi, (data: string) => object> = {
  chat: (data) => ({ type: "image_url", image_url: { url: `data:image/png;base64,${data}` } }),
  responses: (data) => ({ type: "input_image", image_url: `data:image/png;base64,${data}` }),
  anthropic: (data) => ({ type: "image", source: { type: "base64", media_type: "image/png", data } }),
};

/** The last requests of a conversation that grows by two messages a turn. */
function lastTurns(api: SdkApi, items: object[], fields?: Body): Body[] {
  return Array.from({ length: TURNS }, (_, turn) =>
    bodyOf(apis[api], items.slice(0, items.length - 2 * (TURNS - 1 - turn)), fields),
  );
}

const chatting =
  (messages: ChatMessage[]) =>
  (api: SdkApi): Body[] =>
    lastTurns(api, apis[api].convert(messages));

const inputs: Record<string, (api: SdkApi) => Body[]> = {
  "2 MB of non-Latin text": chatting(sampleConversation({ messages: 300, bytes: 2e6, nonLatin: true })),
  "5,000 tiny messages": chatting(
    Array.from({ length: 5000 }, (_, at) => ({ role: at % 2 ? "assistant" : "user", content: `Move ${at % 97}.` })),
  ),
  "200 tools, a short conversation": (api) =>
    lastTurns(api, apis[api].convert(sampleConversation({ messages: 50 })), { tools: sampleTools(200)[api] }),
  "a 200 KB screenshot each turn": (api) =>
    lastTurns(
      api,
      Array.from({ length: 30 }).flatMap((_, at) => [
        { role: "assistant", content: `I click button ${at}.` },
        { role: "user", content: [imageBlocks[api](Buffer.alloc(150_000, `${at} pixels`).toString("base64"))] },
      ]),
    ),
  "2 MB over TLS": chatting(sampleConversation({ messages: 300, bytes: 2e6, symbols: 0.04 })),
};

export default async function otherInputs(context: Context): Promise<Row[]> {
  const [plainMock, tlsMock] = [await spawnMockProvider(), await spawnMockProvider({ tls: true })];
  setDefaultCACertificates([tlsMock.ca!]);
  const rows: Row[] = [];
  for (const api of Object.keys(apis) as SdkApi[]) {
    const cases = Object.entries(inputs).filter(([input]) => selected(context, `${input}: ${apis[api].title}`));
    if (cases.length > 0) await warmUp(plainMock, apis[api], [contenders.plain, contenders.reprise]);
    for (const [input, make] of cases) {
      const bodies = make(api);
      await checkSameBytes(apis[api], bodies.slice(0, 5), [contenders.reprise]);
      const replay = replayer(input.endsWith("TLS") ? tlsMock : plainMock, apis[api], bodies, 2);
      const { cpu } = await compareCosts(
        { plain: replay(contenders.plain), reprise: replay(contenders.reprise) },
        { rounds: 3, warmupRounds: 1 },
      );
      rows.push(toRow({ case: `${input}: ${apis[api].title}`, metric: "CPU", unit: "ms" }, cpu));
    }
  }
  await Promise.all([plainMock.close(), tlsMock.close()]);
  return rows;
}
