import { gunzipSync } from "node:zlib";
import { createBodyCache } from "@reprise/body-cache";
import { describe, expect, test } from "vitest";
import { adaptAiSdk } from "../ai-sdk.ts";
import { adaptClient, directFetch, postJson } from "../index.ts";
import { everyModel, modelMessages } from "../testing/ai-sdk.ts";
import { failureOf, inTurn, startMock, status, wayOf } from "../testing/differential.ts";
import { chat, everyTarget, messages, responses } from "../testing/targets.ts";

const isGzip = (request) => request.headers["content-encoding"] === "gzip";

/** A provider that takes gzip. What is known of an origin lasts, so each test has another: ports are used again. */
const origins = new Set();
async function stage(answer) {
  let mock;
  do mock = await startMock();
  while (origins.has(mock.url));
  origins.add(mock.url);
  mock.respond = (request, res) => {
    request.wireBytes = request.body.length;
    if (isGzip(request) && request.body[0] === 0x1f) request.body = gunzipSync(request.body);
    return answer?.(request, res);
  };
  const reports = [];
  const options = { cache: createBodyCache(), compress: true, onRequest: (report) => reports.push(report) };
  const connect = (target, client) => adaptClient(target.connect(mock.url, { maxRetries: 0, ...client }), options);
  return { mock, reports, options, connect };
}

function expectCompressed({ mock, reports }, json) {
  for (const [at, request] of mock.requests
    .filter(({ url }) => url !== "/old")
    .slice(-reports.length)
    .entries()) {
    expect(isGzip(request)).toBe(true);
    expect(request.body.toString()).toBe(json);
    expect(request.wireBytes).toBeLessThan(request.body.length / 2);
    expect(reports[at]).toMatchObject({ sent: "bytes", byteLength: request.body.length, wireBytes: request.wireBytes });
    expect(reports[at].reason).toBeUndefined();
  }
  expect(reports).toHaveLength(3);
}

test.for(everyTarget)("$name sends gzip from its first request on, and gets the same result", async (target) => {
  const on = await stage();
  const expected = await target.create(target.connect(on.mock.url), target.body());
  const client = on.connect(target);
  for (let count = 0; count < 3; count++) expect(await target.create(client, target.body())).toEqual(expected);
  expectCompressed(on, JSON.stringify(target.body()));
});

test.for(everyModel)("$name sends gzip", async (target) => {
  const on = await stage();
  const call = (model) => target.ai.generateText({ model, messages: modelMessages() });
  await call(target.model(target.provider(on.mock.url)));
  const model = adaptAiSdk(target.model(target.provider(on.mock.url)), on.options);
  for (let count = 0; count < 3; count++) await call(model);
  expectCompressed(on, on.mock.requests[0].body.toString());
});

test("postJson sends gzip, also after a redirect", async () => {
  const on = await stage((request, res) =>
    request.url === "/old" ? status(307, { location: "/new" })(request, res) : undefined,
  );
  for (let count = 0; count < 3; count++) await (await postJson(`${on.mock.url}/old`, chat.body(), on.options)).text();
  expectCompressed(on, JSON.stringify(chat.body()));
});

test.for([
  ["responses.parse", {}, (client) => client.responses.parse(responses.body())],
  [
    "the debug log",
    { logLevel: "debug", logger: { debug() {}, info() {}, warn() {}, error() {} } },
    (client) => responses.create(client, responses.body()),
  ],
])("%s only looks at the body, which is still compressed", async ([, client, call]) => {
  const on = await stage();
  for (let count = 0; count < 3; count++) await call(on.connect(responses, client));
  expectCompressed(on, JSON.stringify(responses.body()));
});

describe.for([chat, messages])("$name", (target) => {
  const READER = "not compressed: a reader may sign or replace the body";

  test("leaves a small body as it is, with nothing to report", async () => {
    const { mock, reports, connect } = await stage();
    await target.create(connect(target), target.body({}, [{ role: "user", content: "Hello. ".repeat(4000) }]));
    expect(isGzip(mock.requests[0])).toBe(false);
    expect(reports.map(wayOf)).toEqual(["bytes"]);
  });

  test.for([
    ["a hook", (client) => (client.prepareRequest = async () => {}), `bytes: ${READER}`],
    [
      "a wrapper that ends in directFetch",
      (client) => (client.fetch = (...args) => directFetch(...args)),
      `bytes: ${READER}`,
    ],
    [
      "a custom fetch",
      (client) => (client.fetch = (...args) => fetch(...args)),
      `string: fetch is not the runtime's own; ${READER}`,
    ],
  ])("leaves the body as it is under %s, and says why", async ([, add, way]) => {
    const { mock, reports, connect } = await stage();
    const client = connect(target);
    add(client);
    for (let count = 0; count < 3; count++) await target.create(client, target.body());
    expect(mock.requests.some(isGzip)).toBe(false);
    expect([reports[0], reports[2]].map(wayOf)).toEqual([`stock: new content; ${READER}`, way]);
  });

  test("leaves it as it is where the caller has set content-encoding", async () => {
    const { mock, reports, connect } = await stage();
    await target.create(connect(target), target.body(), { headers: { "content-encoding": "identity" } });
    expect(mock.requests[0].body.toString()).toBe(JSON.stringify(target.body()));
    expect(reports.map(wayOf)).toEqual(["bytes: not compressed: content-encoding is set by the caller"]);
  });

  test.for([400, 415, 422])("sends it again as it is after a %i, and never asks that origin again", async (code) => {
    const { mock, reports, connect } = await stage((request, res) =>
      isGzip(request) ? status(code)(request, res) : undefined,
    );
    for (let count = 0; count < 2; count++) await target.create(connect(target), target.body());
    expect(mock.requests.map(isGzip)).toEqual([true, false, false]);
    expect(mock.requests[1].body.toString()).toBe(JSON.stringify(target.body()));
    expect(reports.map(wayOf)).toEqual(["bytes", ...Array(2).fill("bytes: not compressed: the origin has refused it")]);
  });

  test("learns nothing from a request that is wrong either way, and gives the plain request's error", async () => {
    const { mock, connect } = await stage(inTurn(status(415), status(400)));
    expect(await failureOf(target.create(connect(target), target.body()))).toMatchObject({ status: 400 });
    await target.create(connect(target), target.body());
    expect(mock.requests.map(isGzip)).toEqual([true, false, true]);
  });

  test.for([
    ["a 400 from an origin that has taken gzip", [undefined, status(400)], 2],
    ["a 500", [status(500)], 1],
    ["a lost connection", [(_, res) => void res.destroy()], 1],
    ["a 400 behind a 303", [status(303, { location: "/result" }), status(400)], 1],
  ])("does not send it twice after %s, which may have been billed", async ([, answers, posts]) => {
    const { mock, connect } = await stage(inTurn.apply(undefined, answers));
    for (let count = 1; count < posts; count++) await target.create(connect(target), target.body());
    await failureOf(target.create(connect(target), target.body()));
    expect(mock.requests.filter(({ method }) => method === "POST")).toHaveLength(posts);
  });
});
