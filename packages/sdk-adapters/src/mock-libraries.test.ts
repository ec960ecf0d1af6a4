import process from "node:process";
import { createBodyCache } from "@reprise/body-cache";
import { renderReply } from "@reprise/mock-provider";
import { generateText } from "ai";
import { afterEach, describe, expect, onTestFinished, test } from "vitest";
import { adaptClient, directFetch, installDirectFetch, postJson } from "./index.ts";
import { modelMessages, version7 } from "./testing/ai-sdk.ts";
import { startMock } from "./testing/differential.ts";
import { runtime } from "./testing/runtime.ts";
import { chat } from "./testing/targets.ts";

const own = fetch;
afterEach(() => void (globalThis.fetch = own));

const PATH = "/v1/chat/completions";
const [ANSWER] = renderReply({ api: "chat", url: PATH, body: Buffer.from("{}") }, { text: "Mocked." }).pieces;

/** Each library starts to answer for this origin, and gives `seen` each body. */
const libraries = {
  async msw(origin, seen) {
    const [{ http, HttpResponse }, { setupServer }] = await Promise.all([import("msw"), import("msw/node")]);
    const server = setupServer(
      http.post(origin + PATH, async ({ request }) => {
        seen.push(await request.text());
        return HttpResponse.json(JSON.parse(ANSWER));
      }),
    );
    server.listen();
    onTestFinished(() => server.close());
  },
  async nock(origin, seen) {
    const { default: nock } = await import("nock");
    if (!nock.isActive()) nock.activate();
    nock(origin)
      .persist()
      .post(PATH)
      .reply(200, async (request) => (seen.push(await request.text()), JSON.parse(ANSWER)));
    onTestFinished(() => (nock.cleanAll(), nock.restore()));
  },
};

/** Each way in. It gives a function that sends one conversation. */
const ways = {
  "a client": (url, options) => sender(adaptClient(chat.connect(url), options)),
  "a client with directFetch": (url, options) =>
    sender(adaptClient(chat.connect(url, { fetch: directFetch }), options)),
  "directFetch alone": (url) => sender(chat.connect(url, { fetch: directFetch })),
  postJson: (url, options) => async () => (await postJson(url + PATH, chat.body(), options)).json(),
  "the AI SDK"(url, options) {
    const model = adaptClient(version7[0].model(version7[0].provider(url)), options);
    return async () => (await generateText({ model, messages: modelMessages() })).text;
  },
};
const sender = (client) => () => chat.create(client, chat.body());

// Both libraries need Node 22 or later.
describe.skipIf(runtime !== "node" || process.versions.node.startsWith("20.")).for(Object.keys(libraries))(
  "%s answers, and sees the whole body",
  (library) => {
    describe.for([false, true])("with directFetch installed: %s", (isInstalled) => {
      test.for(Object.keys(ways))("of %s", async (way) => {
        const [real, seen] = [await startMock(), []];
        if (isInstalled) expect(installDirectFetch()).toBe(true);
        await libraries[library](real.url, seen);
        const send = ways[way](real.url, { cache: createBodyCache() });
        for (let count = 0; count < 3; count++) expect(JSON.stringify(await send())).toContain("Mocked.");
        expect(real.requests).toEqual([]);
        expect(seen).toEqual(Array(3).fill(seen[0]));
        expect(JSON.parse(seen[0]).messages.length).toBeGreaterThan(10);
      });
    });
  },
);
