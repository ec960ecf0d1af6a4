import { startServer } from "@reprise/server";
import { expect, onTestFinished, test } from "vitest";
import { runCrowd } from "./crowd.ts";

test("among resets and aborts, no turn is lost, doubled or given to another session", async () => {
  const server = await startServer();
  onTestFinished(() => server.close());
  const sessions = await runCrowd(server, 90);
  await server.close();
  expect(sessions.map((session) => session.turnCount)).toEqual(Array.from({ length: 90 }, () => 4));
});
