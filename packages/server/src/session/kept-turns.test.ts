import { expect, test } from "vitest";
import { answerJson, heldBytes, paths, setUp } from "../fixture.ts";

/** How much memory a session lets go when it is closed and forgotten, after `play` has used it. */
async function heldBy(play, respond) {
  const { server, mock } = await setUp({ respond });
  const sessions = [server.open({ upstream: { anthropic: { baseURL: mock.url } } })];
  // The pool of buffers is emptied when the last session closes, and the fixture's own stays open.
  await play((body) =>
    fetch(sessions[0].url + paths.anthropic, { method: "POST", body: JSON.stringify(body) }).then((answer) =>
      answer.text(),
    ),
  );
  mock.requests.length = 0;
  const held = heldBytes();
  await sessions[0].close();
  const closed = heldBytes();
  sessions.pop();
  return { open: held - heldBytes(), closed: closed - heldBytes() };
}

const MB = 2 ** 20;

test("the forms of a message whose cache marker moves hold its text once", async () => {
  const text = "x".repeat(MB / 2);
  const { closed } = await heldBy(async (send) => {
    for (let ttl = 0; ttl < 20; ttl++) await send({ messages: [{ content: [{ text, cache_control: { ttl } }] }] });
  });
  expect(closed).toBeLessThan(3 * MB);
});

test("failed calls leave nothing in memory", async () => {
  const { open } = await heldBy(
    async (send) => {
      for (let call = 0; call < 20; call++) await send({ messages: [{ content: `${call}`.padEnd(MB / 2) }] });
    },
    (_, res) => answerJson(res, 500, {}),
  );
  expect(open).toBeLessThan(3 * MB);
});

test("the turns of a long conversation are the requests that were sent, whatever was edited", async () => {
  const { post, session, received } = await setUp();
  let messages = Array.from({ length: 700 }, (_, at) => ({
    role: "user",
    content: at % 2 ? "continue" : `line ${at}`,
  }));
  for (const at of [700, 701, 0, 126, 127, 128, 702]) {
    messages = messages.toSpliced(at, at % 2, { role: "user", content: `edit ${at}` });
    await post(paths.chat, { model: "m", messages, seed: at });
  }
  await session.close();
  expect(JSON.stringify(session.turns.map((turn) => turn.request))).toBe(JSON.stringify(received()));
  const [turn] = session.turns;
  expect([turn, turn.request, turn.request.messages].every(Object.isFrozen)).toBe(true);
  expect(turn.request).toBe(turn.request);
});
