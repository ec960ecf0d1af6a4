import { createBodyCache } from "@reprise/body-cache";
import OpenAI, { AzureOpenAI } from "openai";
import { describe, expect, test, vi } from "vitest";
import { adaptClient, adaptOpenAI } from "./index.ts";
import { inTurn, startMock, status, wayOf, wireOf } from "./testing/differential.ts";
import { azure, chat, everyTarget, messages } from "./testing/targets.ts";

// A class stays adapted, so each test begins by replacing its options.

function adaptClassOf(client, more) {
  const reports = [];
  const options = { cache: createBodyCache(), onRequest: (report) => reports.push(report), ...more };
  expect(adaptClient(client.constructor, options)).toBe(client.constructor);
  return reports;
}

test.for(everyTarget)("$name: a class covers its clients, old and new, with the same wire", async (target) => {
  const mock = await startMock();
  const older = target.connect(mock.url);
  const expected = await target.create(target.connect(mock.url), target.body());
  const reports = adaptClassOf(older);
  for (const client of [older, target.connect(mock.url), target.connect(mock.url)]) {
    expect(await target.create(client, target.body())).toStrictEqual(expected);
  }
  expect(mock.requests.map(wireOf)).toEqual(Array(4).fill(wireOf(mock.requests[0])));
  expect(reports.map(wayOf)).toEqual(["bytes", "bytes", "bytes"]);
  expect(reports[2].reusedBytes).toBeGreaterThan(40_000);
});

describe.for([chat, messages])("$name", (target) => {
  test("each client keeps its own key and base URL, and shares nothing with another's", async () => {
    const [mock, other] = [await startMock(), await startMock()];
    const reports = adaptClassOf(target.connect(mock.url));
    for (const [url, apiKey] of [
      [mock.url, "mine"],
      [mock.url, "mine"],
      [mock.url, "theirs"],
      [other.url, "mine"],
      [mock.url, "mine"],
    ]) {
      await target.create(target.connect(url, { apiKey }), target.body());
    }
    expect(reports.map(({ reusedBytes }) => reusedBytes > 0)).toEqual([false, false, false, false, true]);
    expect(mock.requests[2].rawHeaders.join()).toContain("theirs");
    expect(other.requests).toHaveLength(1);
  });

  test("a client's own options win, whether they came before or after, and pass to derived clients", async () => {
    const mock = await startMock();
    const before = adaptClient(target.connect(mock.url), { session: "before" });
    const reports = adaptClassOf(before, { session: "class" });
    const after = target.connect(mock.url);
    await target.create(after, target.body());
    adaptClient(after, { session: "after", onRequest: undefined });
    for (const client of [before, after, after.withOptions({})]) await target.create(client, target.body());
    expect(reports.map(({ session }) => session)).toEqual(["class", "before", "after", "after"]);
  });

  test("a second call, also by another copy of the package, replaces the options of clients in use", async () => {
    const mock = await startMock();
    const client = target.connect(mock.url);
    const reports = adaptClassOf(client);
    await target.create(client, target.body());
    vi.resetModules();
    const [onRequest, session] = [vi.fn(), vi.fn()];
    (await import("./index.ts")).adaptClient(client.constructor, { onRequest, session });
    mock.respond = inTurn(status(500));
    await target.create(client, target.body());
    expect(reports).toHaveLength(1);
    expect(onRequest.mock.calls.map(([report]) => wayOf(report))).toEqual(["bytes", "bytes"]);
    expect(session).toHaveBeenCalledOnce();
  });

  test("a subclass is covered, and its hook sees the string", async () => {
    const mock = await startMock();
    const plain = target.connect(mock.url);
    const reports = adaptClassOf(plain);
    const seen = [];
    class Signing extends plain.constructor {
      async prepareRequest(request) {
        seen.push(request.body);
      }
    }
    const client = new Signing({ baseURL: plain.baseURL, apiKey: "made-up" });
    for (let count = 0; count < 3; count++) await target.create(client, target.body());
    expect(seen).toEqual(Array(3).fill(JSON.stringify(target.body())));
    expect(wayOf(reports[2])).toBe("bytes");
  });
});

test("a subclass's options take the place of its base class's, for its clients alone", async () => {
  const mock = await startMock();
  const sessions = [];
  const onRequest = ({ session }) => sessions.push(session);
  adaptOpenAI(OpenAI, { session: "base", onRequest });
  adaptOpenAI(AzureOpenAI, { session: "Azure", onRequest });
  for (const target of [chat, azure]) await target.create(target.connect(mock.url), target.body());
  expect(sessions).toEqual(["base", "Azure"]);
});

test("any other function is a TypeError", () => {
  for (const value of [Map, () => {}]) expect(() => adaptOpenAI(value)).toThrow(/^Expected a client .*got function$/);
});
