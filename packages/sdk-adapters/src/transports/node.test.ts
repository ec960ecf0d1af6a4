import { describe, expect, onTestFinished, test } from "vitest";
import { differential, failureOf, inTurn, status, wireOf } from "../testing/differential.ts";
import { runtime } from "../testing/runtime.ts";
import { chat, messages } from "../testing/targets.ts";

const undici = runtime === "node" ? await import("undici") : undefined;

function useGlobally(dispatcher) {
  const before = undici.getGlobalDispatcher();
  undici.setGlobalDispatcher(dispatcher);
  onTestFinished(() => undici.setGlobalDispatcher(before));
}

describe.runIf(undici).for([chat, messages])("on Node, $name", (target) => {
  /** An agent that signs what passes through it, so that a request which goes around it shows on the wire. */
  const signing = (name) =>
    new undici.Agent().compose(
      (dispatch) => (options, handler) =>
        dispatch({ ...options, headers: Object.assign({ "x-via": name }, options.headers) }, handler),
    );

  test("uses the request's dispatcher, else the client's, else the global one", async () => {
    useGlobally(signing("global"));
    const { requests } = await differential(target, { sent: "bytes" }, async ({ client, send, warm }) => {
      const body = await warm();
      await send(body);
      client.fetchOptions = { dispatcher: signing("client") };
      await send(body);
      await send(body, { fetchOptions: { dispatcher: signing("request") } });
      await send(body, { fetchOptions: { dispatcher: undefined } });
    });
    expect(requests.map((request) => request.headers["x-via"])).toEqual(["global", "client", "request", "global"]);
  });

  test("gives an interceptor that reads the body all of it", async () => {
    const read = [];
    async function* tap(body) {
      for await (const chunk of body) yield (read.push(Buffer.from(chunk)), chunk);
    }
    const dispatcher = new undici.Agent().compose(
      (dispatch) => (options, handler) => dispatch({ ...options, body: tap(options.body) }, handler),
    );
    const { result, requests } = await differential(target, { sent: "bytes" }, async ({ send, warm }) => {
      await send(await warm(), { fetchOptions: { dispatcher } });
      return Buffer.concat(read.splice(0)).toString();
    });
    expect(result).toBe(requests[0].body.toString());
  });

  test("behaves the same under a RetryAgent", async () => {
    const dispatcher = new undici.RetryAgent(new undici.Agent(), { methods: ["POST"], minTimeout: 1, maxRetries: 1 });
    // It can't repeat a body that came through `fetch`. It fails, and an empty request arrives some time later.
    const wire = (requests) => requests.filter(({ body }) => body.length > 0).map(wireOf);
    await differential(target, { sent: "bytes", client: { maxRetries: 0 }, wire }, async ({ mock, send, warm }) => {
      const body = await warm();
      mock.respond = inTurn(status(503));
      return failureOf(send(body, { fetchOptions: { dispatcher } }));
    });
  });

  test.for(["global", "given"])("lets a %s MockAgent match on the body", async (place) => {
    const setup = { sent: "string: MockAgent matches on the string" };
    const agent = new undici.MockAgent();
    if (place === "global") useGlobally(agent);
    const client = place === "given" ? { fetchOptions: { dispatcher: agent } } : {};
    const { result, requests } = await differential(target, { ...setup, client }, async ({ mock, send, warm }) => {
      agent.enableNetConnect(new URL(mock.url).host);
      const body = await warm();
      agent
        .get(mock.url)
        .intercept({ path: () => true, method: "POST", body: JSON.stringify(body) })
        .reply(200, { id: "matched" }, { headers: { "content-type": "application/json" } });
      return send(body);
    });
    expect(result.id).toBe("matched");
    expect(requests).toEqual([]);
  });

  test("fails as fetch does for something that is no dispatcher", async () => {
    await differential(target, { sent: "string: unknown dispatcher" }, async ({ send, warm }) =>
      failureOf(send(await warm(), { maxRetries: 0, fetchOptions: { dispatcher: {} } })),
    );
  });

  test("gives the undici package's fetch the string", async () => {
    const setup = { sent: "string: fetch is not the runtime's own", client: { fetch: undici.fetch } };
    await differential(target, setup, async ({ send, warm }) => send(await warm()));
  });
});
