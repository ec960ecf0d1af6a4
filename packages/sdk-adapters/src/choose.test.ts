import { createBodyCache } from "@reprise/body-cache";
import { ownerOf } from "@reprise/body-cache/internal";
import { sampleConversation } from "@reprise/mock-provider";
import OpenAI from "openai";
import { expect, test, vi } from "vitest";
import { Attempt, whyNotTry } from "./attempt.ts";
import { adaptOpenAI } from "./openai.ts";
import { startMock } from "./testing/differential.ts";

// Bun's rules, on whichever runtime runs the tests.
vi.mock("./transports/pace.ts", async (original) => ({ pace: (await original()).bun }));

/** Sends messages through a cache of its own, and tells how. */
function sender({ hasReader = false, hasReplacer = false } = {}) {
  const cache = createBodyCache();
  return (messages) => {
    let way;
    const onRequest = ({ reason, reusedBytes }) => (way = reason ?? (reusedBytes > 0 ? "reused" : "written"));
    const attempt = new Attempt({ cache, onRequest }, "", ownerOf(""));
    const body = { messages };
    const reason = whyNotTry(body, { cache, onRequest });
    const isWritten = reason ? attempt.decline(reason) : attempt.write(body, hasReader, hasReader, hasReplacer);
    const json = isWritten ? attempt.text() : JSON.stringify(body);
    attempt.serialized(body, json);
    attempt.report(json, undefined);
    return way;
  };
}

const FASTER = "the runtime is faster";
const make = (messages, bytes) => () => sampleConversation({ messages, bytes });
const [small, ofShortMessages, ofLongMessages] = [make(60, 40_000), make(800, 600_000), make(60, 2e6)];

test("a conversation is taken in on its third request, and a small one never", () => {
  const send = sender();
  expect([0, 1, 2, 3].map(ofLongMessages).map(send)).toEqual(["new content", "new content", "written", "reused"]);
  expect(Array(4).fill(small()).map(send)).toEqual(Array(4).fill(FASTER));
});

test.for([0, 1])("large messages count, whichever role they have", (parity) => {
  const messages = Array.from({ length: 200 }, (_, at) => ({
    content: `${at}`.padEnd(at % 2 === parity ? 20_000 : 50, "a"),
  }));
  expect(
    Array.from({ length: 4 }, () => structuredClone(messages))
      .map(sender())
      .at(-1),
  ).toBe("reused");
});

test("an SDK with a replacer leaves many messages to be written, and not a few or one image", () => {
  const bodies = [ofShortMessages(), make(200, 100_000)(), small(), [{ image: "A".repeat(2e6) }]];
  expect(bodies.map(sender({ hasReplacer: true }))).toEqual(["written", "written", FASTER, "new content"]);
});

test("short messages that are parsed anew are written for it each time, and cached only for a reader", () => {
  const ways = (hasReader) => [0, 1, 2, 3].map(ofShortMessages).map(sender({ hasReplacer: true, hasReader }));
  expect(ways(false)).toEqual(Array(4).fill("written"));
  expect(ways(true)).toEqual(["new content", "new content", "written", "reused"]);
});

test("a huge body is written at first sight, unless it has a reader", () => {
  const huge = make(200, 12e6)();
  expect([sender()(huge), sender({ hasReader: true })(huge)]).toEqual(["written", "new content"]);
});

test("tiny messages are not cached even if the caller keeps them", () => {
  expect(Array(5).fill(make(5000, 150_000)()).map(sender())).toEqual(Array(5).fill(FASTER));
});

test("a large message counts, wherever it stands", () => {
  const messages = small().with(9, { content: "a".repeat(300_000) });
  expect(Array(5).fill(messages).map(sender()).at(-1)).toBe("reused");
});

test("short messages are cached only if the caller keeps them, and not just the first of them", () => {
  const send = sender();
  const kept = ofShortMessages();
  const loaded = () => [...kept.slice(0, 3), ...ofShortMessages().slice(3)];
  expect([0, 1, 2, 3, 4].map(loaded).map(send)).toEqual(Array(5).fill(FASTER));
  expect(Array(5).fill(kept).map(send).at(-1)).toBe("reused");
});

test("a long run of bodies that gain nothing is hardly looked at, until a large one has come", () => {
  const send = sender();
  // Any look would take these in.
  const [mid, medium] = [small(), [{ content: "a".repeat(300_000) }]];
  const ways = Array.from({ length: 10 }, () => (Array(200).fill(mid).forEach(send), send(medium)));
  expect(ways.filter((way) => way === FASTER).length).toBeGreaterThan(6);
  expect(Array(5).fill(ofLongMessages()).map(send).at(-1)).toBe("reused");
});

test("so is a long run of large ones, among which a conversation is still found", () => {
  const send = sender();
  const image = (at) => [{ image: `${at}`.padEnd(600_000, "A") }];
  const ways = Array.from({ length: 300 }, (_, at) => send(image(at)));
  expect(ways.slice(200).filter((way) => way === FASTER).length).toBeGreaterThan(80);
  const conversation = ofShortMessages();
  expect(Array(100).fill(conversation).map(send).slice(-20)).toEqual(Array(20).fill("reused"));
});

test("a large conversation among many small requests is reused each time", () => {
  const send = sender();
  const [large, mid] = [ofLongMessages(), small()];
  const others = [...Array(100).fill(mid), ...Array(500).fill([{ content: "Hi." }])];
  const ways = Array.from({ length: 8 }, () => (others.forEach(send), send(large)));
  expect(ways.slice(4)).toEqual(Array(4).fill("reused"));
});

test("a body of several lists of one size is cached", () => {
  const cache = createBodyCache();
  const body = Object.fromEntries(["a", "b", "c", "d"].map((key) => [key, [key.repeat(200_000)]]));
  for (let time = 0; time < 4; time++) {
    const attempt = new Attempt({ cache }, "", ownerOf(""));
    attempt.serialized(body, attempt.write(body, false, false) || JSON.stringify(body));
  }
  expect(cache.stats().reusedBytes).toBeGreaterThan(800_000);
});

test("a real client gets these rules", async () => {
  const { url } = await startMock();
  const ways = [];
  const onRequest = ({ sent, reason }) => ways.push(reason ?? sent);
  const client = adaptOpenAI(new OpenAI({ baseURL: `${url}/v1`, apiKey: "none" }), {
    cache: createBodyCache(),
    onRequest,
  });
  for (const messages of [small(), ofLongMessages(), ofShortMessages()]) {
    await client.chat.completions.create({ model: "m", messages });
  }
  expect(ways).toEqual([FASTER, "new content", "bytes"]);
});

test("a body that gets a toJSON after the first glance is left to the SDK", () => {
  const body = { messages: ofShortMessages() };
  const options = { cache: createBodyCache() };
  expect(whyNotTry(body, options)).toBeUndefined();
  const writes = () => new Attempt(options, "", ownerOf("")).write(body, false, false, true);
  expect(writes()).toBe(true);
  body.toJSON = () => "other";
  expect(writes()).toBe(false);
});
