import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { gate } from "../fixture.ts";
import { Inflation } from "./inflation.ts";

const MB = 2 ** 20;

/** Starts requests that stay in each stage until the test lets them go on. */
function requests() {
  const inflation = new Inflation();
  return (session, bytes) => {
    const request = { stage: "waiting", inflated: gate(), used: gate(), controller: new AbortController() };
    const enter = (stage, end) => ((request.stage = stage), end.opened);
    const inflate = () =>
      enter("inflating", request.inflated).then(() => bytes ?? Promise.reject(new Error("Damaged")));
    inflation
      .run(session, request.controller.signal, inflate, () => enter("used", request.used))
      .catch(() => (request.stage = "failed"));
    return request;
  };
}

const stagesOf = (all) => nextTurn().then(() => all.map(({ stage }) => stage).join(" "));

test("two bodies are decompressed at a time, and one session cannot take both places", async () => {
  const start = requests();
  const [a, b, c] = [{}, {}, {}];
  const all = [start(a), start(a, 1), start(b, 1), start(c, 1)];
  expect(await stagesOf(all)).toBe("inflating waiting inflating waiting");
  all[1].controller.abort();
  await nextTurn();
  all[0].inflated.open();
  expect(await stagesOf(all)).toBe("failed failed inflating inflating");
});

test("a session that holds much waits for its own requests, and all wait once the server holds too much", async () => {
  const start = requests();
  const [a, b, c] = [{}, {}, {}];
  const all = [start(a, 256 * MB), start(a, 1), start(b, 256 * MB)];
  for (const { inflated } of all) inflated.open();
  await nextTurn();
  all.push(start(c, 1));
  expect(await stagesOf(all)).toBe("used waiting used waiting");
  all[2].used.open();
  expect(await stagesOf(all)).toBe("used waiting used inflating");
  all[0].used.open();
  expect(await stagesOf(all)).toBe("used used used inflating");
});
