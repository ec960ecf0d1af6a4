import { corpusOrSkip } from "@reprise/mock-provider";
import { expect, test } from "vitest";
import { createReplay } from "./index.ts";

const user = (content) => ({ role: "user", content });
const assistant = (content) => ({ role: "assistant", content });
const chat = (...messages) => ({ model: "m", messages });

/** Replays requests that were recorded in this order. `ask` gives the number of the turn that answers, if one does. */
function replayOf(requests, { api = "chat", ...options } = {}) {
  const turns = requests.map((request, at) => ({ api, request, response: { number: at + 1 } }));
  const replay = createReplay(turns, { live: true, ...options });
  const ask = (request, model) => replay.respond(request, { api, model })?.number;
  return { replay, ask, paths: () => replay.drift.map(({ path }) => path) };
}

test("requests that end in the same message do not collide", () => {
  const history = [user("Fix it.")];
  const requests = ["a", "b", "c"].map((word) => (history.push(assistant(word), user("continue")), chat(...history)));
  expect(requests.toReversed().map((request) => replayOf(requests).ask(request))).toEqual([3, 2, 1]);
});

test("a request in which the model wrote something else is a miss", () => {
  const { ask, replay } = replayOf([chat(user("Hi"), assistant("Yes."), user("Go"))]);
  expect(ask(chat(user("Hi"), assistant("No."), user("Go")))).toBeUndefined();
  expect(replay.respond({}, { api: "gemini" })).toBeUndefined();
  expect(replay.misses.map(({ message }) => message)).toEqual([
    expect.stringContaining("the model had written the same"),
    expect.stringContaining("no turn of the gemini API"),
  ]);
});

test("a miss throws where no server refuses it", () => {
  expect(() => replayOf([], { live: false }).ask(chat())).toThrow("No recorded turn answers this request");
});

test.for([
  ["temperature", { temperature: 1 }],
  ["model", { model: "other" }],
  ["tools[1]", { tools: [{ name: "a" }, { name: "b" }] }],
  ["tools", { tools: undefined }],
  ["messages[1]", { messages: [user("Hi"), user("A reminder."), assistant("Yes."), user("Go")] }],
  ["messages[2]", { messages: [user("Hi"), assistant("Yes.")] }],
  ["messages[1].reasoning", { messages: [user("Hi"), { ...assistant("Yes."), reasoning: "Hm." }, user("Go")] }],
])("any other difference is drift: %s", ([path, change]) => {
  const recorded = { ...chat(user("Hi"), assistant("Yes."), user("Go")), tools: [{ name: "a" }] };
  const { ask, paths } = replayOf([recorded]);
  expect([ask({ ...recorded, ...change }), paths()]).toEqual([1, [path]]);
});

test("Gemini's model, which is not in the body, can drift", () => {
  const request = { contents: [{ parts: [{ text: "Hi" }] }] };
  const replay = createReplay([{ api: "gemini", request, response: {}, model: "pro" }]);
  replay.respond(request, { api: "gemini", model: "flash" });
  expect(replay.drift).toEqual([{ turn: 1, path: "model", before: '"pro"', after: '"flash"' }]);
});

test("labels, markers, the billing line and credentials are no drift", () => {
  const request = (run, url) => ({
    metadata: { user_id: run },
    stream: run === 1,
    system: [
      { type: "text", text: `x-anthropic-billing-header: cch=${run}` },
      { type: "text", text: "Be brief." },
    ],
    mcp_servers: [{ url }],
    messages: [user(run === 1 ? "Hi" : [{ type: "text", text: "Hi", cache_control: { type: "ephemeral" } }])],
  });
  const { ask } = replayOf([request(1, "https://example.com/?key=[redacted]")], { api: "anthropic", strict: true });
  expect(ask(request(2, "https://example.com/?key=secret"))).toBe(1);
});

test("a conversation that the provider holds is followed by its id", () => {
  const request = (id, input) => ({ previous_response_id: id, input });
  const { ask } = replayOf([request("a", "Took 1 ms."), request("b", "Took 2 ms.")], { api: "responses" });
  expect(["b", "c", "a"].map((id) => ask(request(id, "Took 1 ms.")))).toEqual([2, undefined, 1]);
});

test("a conversation of references is followed by their ids", () => {
  const request = (id, text) => ({ input: [user("Hi"), { type: "item_reference", id }, user(text)] });
  const { ask } = replayOf([request("a", "One"), request("b", "Two")], { api: "responses" });
  expect(["b", "c"].map((id) => ask(request(id, "One")))).toEqual([2, undefined]);
});

test("a cut answer is skipped if the agent asked again, and is replayed if it did not", () => {
  const turn = (text, number, incomplete) => ({
    api: "chat",
    request: chat(user(text)),
    response: { number },
    incomplete,
  });
  const { respond } = createReplay([turn("a", 1, true), turn("a", 2), turn("b", 3, true)]);
  expect(["a", "b"].map((text) => respond(chat(user(text)), { api: "chat" }).number)).toEqual([2, 3]);
});

test("a request that belongs after `until` does not take an earlier turn's answer", () => {
  const requests = ["Search src.", "Search docs."].map((text) => chat(user(text)));
  const { ask } = replayOf(requests, { until: 1 });
  expect([ask(requests[1]), ask(requests[0])]).toEqual([undefined, 1]);
});

test.for([
  ["in the system prompt", (i, day) => chat({ role: "system", content: `Today is ${day}.` }, user(`Solve task ${i}.`))],
  [
    "in the only message",
    (i, day) => chat(user(`Today is ${day}. Solve task ${i % 20} of set ${Math.floor(i / 20)}.`)),
  ],
  [
    "and each task in twenty folders",
    (i, day) => chat(user(`You work in /tmp/${i % 20}.`), user(`On ${day}, solve task ${Math.floor(i / 20)}.`)),
  ],
  ["in Chinese", (i, day) => chat(user(`今天是${day}请解答第${String.fromCharCode(0x4e00 + i)}题并说明理由`))],
])("among 400 first turns each request finds its own, with a date %s", ([, request]) => {
  const numbers = Array.from({ length: 400 }, (_, i) => i);
  const { ask } = replayOf(numbers.map((i) => request(i, "Monday")));
  const shuffled = numbers.map((i) => (i * 173) % 400);
  expect(shuffled.map((i) => ask(request(i, "Friday")) - 1)).toEqual(shuffled);
});

test("a request that is edited in place is read again", () => {
  const request = chat(user("Search src."));
  const { ask } = replayOf([structuredClone(request), structuredClone(request), chat(user("Search docs."))]);
  ask(request);
  request.messages[0].content = "Search docs.";
  expect(ask(request)).toBe(3);
});

test("real requests each find their own turn, in reverse order and with no drift", (context) => {
  const turns = corpusOrSkip(context, "exchanges").map(({ path, request }) => ({
    api: path.includes("/responses") ? "responses" : path.includes("/messages") ? "anthropic" : "chat",
    request,
    response: {},
  }));
  const replay = createReplay(turns, { strict: true });
  for (const { api, request } of turns.toReversed()) replay.respond(structuredClone(request), { api });
  expect(new Set(replay.replayed).size).toBe(turns.length);
});

test("wrong arguments throw an error that names the cause", () => {
  expect(() => createReplay((async function* () {})())).toThrow(/Collect those of a trace/);
  expect(() => createReplay([{ api: "chat" }])).toThrow(/Expected turn 1 to have/);
  expect(() => createReplay([], { stirct: true })).toThrow(/got stirct/);
  expect(() => createReplay([], { until: -1 })).toThrow(RangeError);
});
