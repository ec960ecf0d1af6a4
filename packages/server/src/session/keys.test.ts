import { expect, test } from "vitest";
import { paths, setUp } from "../fixture.ts";

const key = "sk-made-up/1234";
const printed = (value) => ({
  model: "m",
  instructions: value,
  messages: [{ role: "tool", content: [{ text: `KEY=${value}\n` }] }],
});

test.for([
  ["lent", { apiKey: key }, "", {}],
  ["relayed as a bearer token", {}, "", { authorization: `Bearer ${key}` }],
  ["relayed in a gateway's header", {}, "", { "x-gateway-api-key": key }],
  ["relayed in the query", {}, `?key=${encodeURIComponent(key)}`, {}],
])("a key that is %s is in no turn, and the model still gets what was sent", async ([, options, query, headers]) => {
  const { post, session, received } = await setUp({ ...options, respond: () => ({ text: `It is ${key}` }) });
  for (let round = 0; round < 2; round++) await post(paths.chat + (query as string), printed(key), { headers });
  expect(received()[1]).toEqual(printed(key));
  expect(session.turns[1].request).toEqual(printed("[redacted]"));
  expect(session.turns[1].request.messages[0]).toBe(session.turns[0].request.messages[0]);
  expect(JSON.stringify(session.turns)).not.toContain(key);
});

test("a key is hidden in messages that were known before the key was, and in a call's path", async () => {
  const records = [];
  const { post } = await setUp({
    keepTurns: false,
    onTurn: (turn) => records.push(turn),
    onCall: (call) => records.push(call),
  });
  await post(paths.chat, printed(key), { headers: { "x-api-key": "sk-earlier-1" } });
  await post(paths.chat, printed(key), { headers: { "x-api-key": key } });
  await (await post(`/openai/v1/keys/${key}`)).text();
  expect(records.slice(1)).toMatchObject([{ request: printed("[redacted]") }, { path: "/v1/keys/[redacted]" }]);
});

test("a key is hidden as an object's key, in a URL and in JSON text too", async () => {
  const { post, session } = await setUp({ apiKey: key });
  await post(paths.chat, { messages: [{ [key]: [encodeURIComponent(key), key.replace("/", "\\/")] }] });
  expect(session.turns[0].request).toEqual({ messages: [{ "[redacted]": ["[redacted]", "[redacted]"] }] });
});

test.for(["EMPTY", "ollama", "lm-studio", "sk-no-key-required"])(
  "the placeholder %s stays in the conversation",
  async (word) => {
    const { post, session } = await setUp();
    await post(paths.chat, printed(word), { headers: { authorization: `Bearer ${word}` } });
    expect(session.turns[0].request).toEqual(printed(word));
  },
);
